import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, openSync, readSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf } from '../../../db/problems';
import type { Refusal } from '../../../engine/refusal';
import { reasonOf } from '../../reason';
import { refuse } from '../../refusals';

/** A file's bytes, or an open file that has them. Either can be sent to another thread. */
export type FileBytes = Uint8Array | { descriptor: number; length: number };

export interface Place {
  from: number;
  to: number;
}

/**
 * Makes a reader of a file's bytes. What it gives is good only until it is next called: buffers that are left for the
 * garbage collector would take more memory than all the rest of an import.
 */
export function readerOf(file: FileBytes): (place: Place) => Buffer {
  if (file instanceof Uint8Array) {
    const whole = Buffer.from(file.buffer, file.byteOffset, file.length);
    return ({ from, to }) => whole.subarray(from, to);
  }
  let room = Buffer.alloc(0);
  return ({ from, to }) => {
    if (room.length < to - from) room = Buffer.allocUnsafeSlow(2 * (to - from));
    return room.subarray(0, readSync(file.descriptor, room, 0, to - from, from));
  };
}

const partLength = 2 ** 18;

/** Each part is good only until the next is taken. */
export function* partsOf(file: FileBytes): Generator<Buffer> {
  const read = readerOf(file);
  for (let from = 0; from < file.length; from += partLength) yield read({ from, to: from + partLength });
}

/** A file of up to so many bytes needs no room on the disk, so a full one does not stop a game from being rescued. */
const mostInMemory = 8 * 2 ** 20;

/** It has no name, so nobody else can open it, and not even a crash leaves it behind. */
function openTemporary(): number {
  const path = join(tmpdir(), `turncard-${randomUUID()}`);
  const descriptor = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return descriptor;
}

export class NoRoom extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.refused);
  }
}

/** Holds a file while it is checked. A big one is held on the disk. */
export class Spool {
  length = 0;
  /** The system gives it memory only as it is filled. */
  private readonly held = Buffer.allocUnsafeSlow(mostInMemory);
  private descriptor: number | undefined;

  /** The caller may use `bytes` again afterwards. */
  add(bytes: Uint8Array): void {
    const before = this.length;
    this.length += bytes.length;
    if (this.length <= mostInMemory) return this.held.set(bytes, before);
    try {
      if (this.descriptor === undefined)
        appendFileSync((this.descriptor = openTemporary()), this.held.subarray(0, before));
      appendFileSync(this.descriptor, bytes);
    } catch (error) {
      throw new NoRoom(refuse('noRoomForFile', tmpdir(), causeOf(error) ?? reasonOf(error)));
    }
  }

  get bytes(): FileBytes {
    const { descriptor, length } = this;
    return descriptor === undefined ? new Uint8Array(this.held.subarray(0, length)) : { descriptor, length };
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}
