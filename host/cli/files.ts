import { randomUUID } from 'node:crypto';
import { appendFileSync, createReadStream, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { causeOf, codeOf } from '../../db/problems';
import { fail } from './flags';

/** Reads a file or a pipe. It stops one byte beyond the limit, which is enough to refuse a file however big it is. */
export async function readFile(file: string, mostBytes: number): Promise<Uint8Array> {
  try {
    return Buffer.concat(await createReadStream(file, { end: mostBytes }).toArray());
  } catch (error) {
    const code = codeOf(error);
    if (code === 'EISDIR') fail(`${file} is a folder, and not a file.`);
    fail(code === 'ENOENT' ? `There is no file ${file}.` : `${file} cannot be read (${code}).`);
  }
}

/** Fails unless a file can be written at this path. */
export function checkTarget(file: string, force = false): void {
  const folder = dirname(file);
  if (!existsSync(folder) || !statSync(folder).isDirectory()) fail(`There is no folder ${folder}.`);
  const found = statSync(file, { throwIfNoEntry: false });
  if (found && !found.isFile()) fail(`${file} is not a file. Name one, such as season.turncard.`);
  if (found && !force) fail(`${file} already exists. Give --force to write over it.`);
}

/** `fill` writes the file in parts. It appears whole, or not at all if that throws. */
export function writeFile<T>(file: string, fill: (write: (bytes: Uint8Array) => void) => T): T {
  const draft = join(dirname(file), `.${randomUUID()}.part`);
  try {
    const result = fill((bytes) => appendFileSync(draft, bytes));
    appendFileSync(draft, '', { flush: true });
    renameSync(draft, file);
    return result;
  } catch (error) {
    rmSync(draft, { force: true });
    const cause = causeOf(error);
    if (!cause) throw error;
    fail(`${file} was not written: ${cause}.`);
  }
}
