import { isRefusal, type Refusal } from '../../../engine/refusal';
import { holdingPress } from '../input/presses';
import { refuse } from '../refusals';
import { token } from './connection';

const notConnected = refuse('notConnected');

const request = (path: string, body?: BodyInit, more?: RequestInit) =>
  fetch(`/files/${path}`, {
    method: body === undefined ? 'GET' : 'POST',
    body,
    ...more,
    headers: { Authorization: `Bearer ${token}` },
  });

/** Fetches a file from the host, or sends it one, and gives the JSON that comes back. */
export async function send<Reply = unknown>(
  path: string,
  body?: BodyInit,
  more?: RequestInit,
): Promise<Reply | Refusal> {
  try {
    return await holdingPress(request(path, body, more).then((response) => response.json()));
  } catch {
    return notConnected;
  }
}

/** Fetches a file from the host byte for byte. */
export async function fetchFile(path: string): Promise<Blob | Refusal> {
  try {
    const response = await request(path);
    if (response.ok) return await response.blob();
    const reply: unknown = await response.json();
    return isRefusal(reply) ? reply : notConnected;
  } catch {
    return notConnected;
  }
}

/** Hands the user a file to keep. Only letters and digits of what they typed go into its name. */
export function saveFile(name: string, extension: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = `${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim() || 'Turncard'}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
