import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { causeOf, codeOf } from '../../db/problems';
import { fail } from './flags';

/**
 * Reads a file or a pipe, into one buffer that is used for each part. It stops just beyond the limit, which is enough to
 * refuse a file however big it is. A pipe's `size` is 0.
 */
export async function readParts(
  file: string,
  mostBytes: number,
  take: (part: Buffer, size: number) => void,
): Promise<void> {
  const room = Buffer.alloc(2 ** 18);
  let opened: FileHandle | undefined;
  try {
    opened = await open(file);
    const { size } = await opened.stat();
    for (let left = mostBytes + 1; left > 0;) {
      const { bytesRead } = await opened.read(room, 0, Math.min(room.length, left));
      if (bytesRead === 0) break;
      take(room.subarray(0, bytesRead), size);
      left -= bytesRead;
    }
  } catch (error) {
    const code = codeOf(error);
    if (!code) throw error;
    if (code === 'EISDIR') fail(`${file} is a folder, and not a file.`);
    fail(code === 'ENOENT' ? `There is no file ${file}.` : `${file} cannot be read (${code}).`);
  } finally {
    await opened?.close();
  }
}

export async function readFile(file: string, mostBytes: number): Promise<Uint8Array> {
  const parts: Buffer[] = [];
  await readParts(file, mostBytes, (part) => parts.push(Buffer.from(part)));
  return Buffer.concat(parts);
}

/** Fails unless a file can be written at this path. */
export function checkTarget(file: string, force = false): void {
  const folder = dirname(file);
  if (!existsSync(folder) || !statSync(folder).isDirectory()) fail(`There is no folder ${folder}.`);
  const found = statSync(file, { throwIfNoEntry: false });
  if (found && !found.isFile()) fail(`${file} is not a file. Name one, such as season.turncard.`);
  if (found && !force) fail(`${file} already exists. Give --force to write over it.`);
}

function notWritten(file: string, error: unknown): never {
  const cause = causeOf(error);
  if (!cause) throw error;
  fail(`${file} was not written: ${cause}.`);
}

/** `fill` writes the file in parts, and may read it back. The file appears whole, or not at all if that throws. */
export async function writeFile<T>(
  file: string,
  fill: (write: (bytes: Uint8Array) => void, descriptor: number) => Promise<T>,
): Promise<T> {
  const draft = join(dirname(file), `.${randomUUID()}.part`);
  try {
    const opened = await open(draft, 'wx+');
    const write = (bytes: Uint8Array) => {
      try {
        appendFileSync(opened.fd, bytes);
      } catch (error) {
        notWritten(file, error);
      }
    };
    const result = await fill(write, opened.fd)
      .then((filled) => opened.sync().then(() => filled))
      .finally(() => opened.close());
    renameSync(draft, file);
    return result;
  } catch (error) {
    rmSync(draft, { force: true });
    notWritten(file, error);
  }
}
