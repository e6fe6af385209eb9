import { existsSync, readFileSync } from 'node:fs';
import { endianness } from 'node:os';

// SQLite applies any log that it finds, and takes a spoilt frame for the end of it, so what a crash has left is read
// here first. The layouts are those of https://sqlite.org/fileformat2.html and https://sqlite.org/walformat.html.
export const pageSize = 4096;
const [logHeader, frameHeader, indexHeader] = [32, 24, 48];
const frameSize = frameHeader + pageSize;

export interface Commit {
  /** The pages that it wrote, by their places in the file, from 0. */
  pages: Map<number, Buffer>;
  /** The size of the database after it, in bytes. */
  size: number;
}

export interface Log {
  /** The commits that SQLite would apply. */
  commits: Commit[];
  /** Whether its index shows that all of it had been copied into its database. */
  wasCopied: boolean;
  /** `lost` if it is known to have had more commits, and `ragged` if it stops within a page and nothing says why. */
  end: 'whole' | 'lost' | 'ragged';
}

const bytesOf = (file: string): Buffer => (existsSync(file) ? readFileSync(file) : Buffer.alloc(0));

/** Where the header or the first frame starts that SQLite would not accept. */
function endOfValidFrames(bytes: Buffer): number {
  if (bytes.length < logHeader) return 0;
  const log = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const littleEndian = (log.getUint32(0) & 1) === 0;
  let [first, second] = [0, 0];
  function add(from: number, length: number): void {
    for (let at = from; at < from + length; at += 8) {
      first = (first + log.getUint32(at, littleEndian) + second) >>> 0;
      second = (second + log.getUint32(at + 4, littleEndian) + first) >>> 0;
    }
  }
  const agrees = (at: number) => log.getUint32(at) === first && log.getUint32(at + 4) === second;
  add(0, 24);
  if (!agrees(24)) return 0;
  let at = logHeader;
  for (; at + frameSize <= log.byteLength; at += frameSize) {
    add(at, 8);
    add(at + frameHeader, pageSize);
    if (log.getBigUint64(at + 8) !== log.getBigUint64(16) || !agrees(at + 16)) break;
  }
  return at;
}

function commitsIn(log: Buffer): { commits: Commit[]; frames: number } {
  const commits: Commit[] = [];
  let pages = new Map<number, Buffer>();
  let frames = 0;
  for (let at = logHeader, frame = 1; at < log.length; at += frameSize, frame++) {
    pages.set(log.readUint32BE(at) - 1, log.subarray(at + frameHeader, at + frameSize));
    const size = log.readUint32BE(at + 4) * pageSize;
    if (size === 0) continue;
    commits.push({ pages, size });
    [pages, frames] = [new Map(), frame];
  }
  return { commits, frames };
}

/** A power cut can tear the last commit, so it takes two beyond a break to show damage. */
function goesOnBeyond(log: Buffer, end: number): boolean {
  if (log.length < logHeader + frameSize) return false;
  // Frames with another salt are left over from before the log was last begun again. The header's own may be spoilt.
  const salt = log.readBigUint64BE(end === 0 ? logHeader + 8 : 16);
  let commits = 0;
  for (let at = Math.max(end, logHeader); at + frameSize <= log.length; at += frameSize)
    if (log.readBigUint64BE(at + 8) === salt && log.readUint32BE(at + 4) > 0) commits += 1;
  return commits >= 2;
}

/** How many frames the log had, and how many had been copied. Null if the index is not whole, or is another log's. */
function readIndex(file: string, salt: Buffer | null): { frames: number; copied: number } | null {
  const index = bytesOf(`${file}-shm`);
  const header = index.subarray(0, indexHeader);
  if (index.length < 100 || header[12] !== 1) return null;
  if (!header.equals(index.subarray(indexHeader, 2 * indexHeader))) return null;
  if (salt && !salt.equals(header.subarray(32, 40))) return null;
  const numberAt = (at: number) => (endianness() === 'LE' ? index.readUint32LE(at) : index.readUint32BE(at));
  return { frames: numberAt(16), copied: numberAt(96) };
}

/** Reads the log beside a database that nothing is writing to. */
export function readLog(file: string): Log {
  const log = bytesOf(`${file}-wal`);
  const end = endOfValidFrames(log);
  const { commits, frames } = commitsIn(log.subarray(0, end));
  const index = readIndex(file, end > 0 ? log.subarray(16, 24) : null);
  const wasCopied = index !== null && index.copied > 0 && index.copied >= Math.max(index.frames, frames);
  if (wasCopied) return { commits, wasCopied, end: 'whole' };
  if ((index && index.frames > frames) || goesOnBeyond(log, end)) return { commits, wasCopied, end: 'lost' };
  // A frame's header is written apart from its page, so a kill can fall between them.
  const isRagged =
    !index && log.length > 0 && ![0, frameHeader].includes((log.length - logHeader) % frameSize);
  return { commits, wasCopied, end: isRagged ? 'ragged' : 'whole' };
}
