const width = 30;

/** A bar on standard error, if that is a terminal. It wipes itself at the end, so the report stands alone. */
export function progressBar(
  total: number,
  stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
  things = 'games',
) {
  let drawnAt = -Infinity;
  return (done: number): void => {
    if (!stream.isTTY || (done < total && performance.now() - drawnAt < 100)) return;
    drawnAt = performance.now();
    const bar = '#'.repeat(Math.floor((width * done) / total)).padEnd(width, '-');
    stream.write(`\r\x1b[K${done < total ? `[${bar}] ${done} of ${total} ${things}` : ''}`);
  };
}
