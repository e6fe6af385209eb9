import { z } from 'zod';
import { isContainer } from './json';
import { isRefusal, readFiled, type Refusal, refuse } from './refusal';

/** A kind of versioned JSON file. */
export interface FileFormat<Content = unknown> {
  /** Names the format in its files, so it never changes. */
  id: string;
  /** With its article: "a lagoon". */
  noun: string;
  /** Goes up when the content changes shape. */
  version: number;
  mostBytes: number;
  /** Checks what was written under this or an earlier version. */
  read(content: unknown, version: number): Content | Refusal;
}

/** A kind of thing that a club makes and keeps, such as a map. It is stored, exported and imported as one file. */
export interface Format<Content = unknown> extends FileFormat<Content> {
  nameOf(content: Content): string;
  withName(content: Content, name: string): Content;
  /** The part that a game keeps, if not the whole. It is compared to find which shelf item a game was played with. */
  inPlay?(content: Content): unknown;
  /** Without the defaults that later versions fill in, so that an item that nobody has edited keeps its digest. */
  asFirstStored?(content: Content): unknown;
}

const fileSchema = z.object({ turncard: z.string().max(60), version: z.int().min(1), content: z.unknown() });

export const toFile = <Content>({ id, version }: FileFormat<Content>, content: Content) => ({
  turncard: id,
  version,
  content,
});

export function fromFile<Content>(format: FileFormat<Content>, json: unknown): Content | Refusal {
  if (!isContainer(json) || !('turncard' in json)) return refuse('notOurFile');
  const file = readFiled(fileSchema, json, 'a sound Turncard file');
  if (isRefusal(file)) return file;
  if (file.turncard !== format.id) return refuse('wrongFile', file.turncard, format.noun);
  if (file.version > format.version) {
    return refuse('fileTooNew', file.version, format.version);
  }
  return format.read(file.content, file.version);
}

export function refuseSize({ noun, mostBytes }: Pick<Format, 'noun' | 'mostBytes'>): Refusal {
  return refuse('fileTooBig', noun, mostBytes);
}
