import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'vite';

const folder = join(import.meta.dirname, '../.bench');

/** Bundles a file, to run as the app's own code does. It gives the bundle's path, with its digest and without `.mjs`. */
export async function bundle(file, config = {}) {
  const inOnePiece = { ssr: file, write: false, rollupOptions: { output: { codeSplitting: false } } };
  const [{ code }] = (await build({ configFile: false, logLevel: 'warn', build: inOnePiece, ...config }))
    .output;
  const digest = createHash('sha256').update(code).digest('hex').slice(0, 12);
  const stem = join(folder, `${basename(file, '.ts')}-${digest}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${stem}.mjs`, code);
  return stem;
}
