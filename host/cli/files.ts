import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { causeOf, codeOf } from '../../db/problems';
import { type Refusal, refuse } from '../../engine/refusal';

/** It stops one byte beyond the limit, which is enough to refuse a file however big it is. A pipe will do. */
export async function readFile(file: string, mostBytes: number): Promise<Uint8Array | Refusal> {
  try {
    return await buffer(createReadStream(file, { end: mostBytes }));
  } catch (error) {
    const code = codeOf(error);
    if (code === 'EISDIR') return refuse(`${file} is a folder, and not a file.`);
    return refuse(code === 'ENOENT' ? `There is no file ${file}.` : `${file} cannot be read (${code}).`);
  }
}

export function refuseTarget(file: string, force: boolean): Refusal | null {
  const folder = dirname(file);
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return refuse(`There is no folder ${folder}.`);
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) return null;
  if (!found.isFile()) return refuse(`${file} is not a file. Name one, such as season.turncard.`);
  return force ? null : refuse(`${file} already exists. Give --force to write over it.`);
}

/** The file appears whole or not at all. */
export function writeFile(file: string, bytes: Uint8Array): Refusal | null {
  const draft = join(dirname(file), `.${randomUUID()}.part`);
  try {
    writeFileSync(draft, bytes, { flush: true });
    renameSync(draft, file);
    return null;
  } catch (error) {
    rmSync(draft, { force: true });
    const cause = causeOf(error);
    if (!cause) throw error;
    return refuse(`${file} was not written: ${cause}.`);
  }
}
