import { refuse } from '../../engine/refusal';
import { token } from './host';

/** Fetches a file from the host, or sends it one, and gives the JSON that comes back. */
export async function send(path: string, body?: BodyInit): Promise<unknown> {
  try {
    const method = body === undefined ? 'GET' : 'POST';
    const response = await fetch(`/files/${path}`, {
      method,
      body,
      headers: { Authorization: `Bearer ${token}` },
    });
    return await response.json();
  } catch {
    return refuse('Turncard is not connected. Try again in a moment.');
  }
}

/** Hands the user a file to keep. Only letters and digits of what they typed go into its name. */
export function saveFile(name: string, extension: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, ' ').trim() || 'Turncard'}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
