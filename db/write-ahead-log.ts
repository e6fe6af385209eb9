import { existsSync, readFileSync } from 'node:fs';

// The layout is that of https://sqlite.org/fileformat2.html#the_write_ahead_log.
const [logHeader, frameHeader, pageSize] = [32, 24, 4096];
const frameSize = frameHeader + pageSize;

/** Where the header or the first frame starts that SQLite would not accept. */
function endOfSound(log: DataView): number {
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

/**
 * Whether a database's log is spoilt before its end. SQLite would take that for the end, and write over the answers
 * beyond it without a word. A power cut can tear the last commit, so it takes two beyond the break to show damage.
 */
export function hasBrokenLog(file: string): boolean {
  if (!existsSync(`${file}-wal`)) return false;
  const bytes = readFileSync(`${file}-wal`);
  if (bytes.length < logHeader + frameSize) return false;
  const log = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const end = endOfSound(log);
  // Frames with another salt are left over from before the log was last begun again. The header's own may be spoilt.
  const salt = log.getBigUint64(end === 0 ? logHeader + 8 : 16);
  let commits = 0;
  for (let at = Math.max(end, logHeader); at + frameSize <= bytes.length; at += frameSize)
    if (log.getBigUint64(at + 8) === salt && log.getUint32(at + 4) > 0) commits += 1;
  return commits >= 2;
}
