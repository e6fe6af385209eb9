import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { start } from './child.js';
import { modernNode, packageFolder } from './runtime.js';

export function hasDisplay(platform = process.platform, env = process.env) {
  return platform === 'win32' || platform === 'darwin' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** Electron's executable, if it has been downloaded. */
export function electronBinary(folder = packageFolder('electron')) {
  const pointer = folder && join(folder, 'path.txt');
  if (!pointer || !existsSync(pointer)) return undefined;
  const binary = join(folder, 'dist', readFileSync(pointer, 'utf8'));
  return existsSync(binary) ? binary : undefined;
}

function bytesIn(folder) {
  try {
    return readdirSync(folder, { recursive: true })
      .map((name) => statSync(join(folder, name)))
      .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
  } catch {
    // The folder is not there yet, or the installer has just moved a file.
    return 0;
  }
}

/**
 * Runs Electron's own installer. The time limits are on silence, not on the whole download, so a network that
 * swallows requests costs seconds while a slow one may take as long as it needs.
 */
export async function downloadElectron(
  folder,
  { onStart = () => {}, firstByteMs = 5000, stalledMs = 30_000 } = {},
) {
  const scratch = mkdtempSync(join(tmpdir(), 'turncard-electron-'));
  const progress = () => bytesIn(scratch) + bytesIn(join(folder, 'dist'));
  let bytes = progress();
  let started = false;
  let deadline = Date.now() + firstByteMs;

  const env = { ...process.env, TMPDIR: scratch, TEMP: scratch, TMP: scratch };
  const installer = start(modernNode(), [join(folder, 'install.js')], { env, stdio: 'ignore' });
  const watch = setInterval(() => {
    const now = progress();
    if (now !== bytes) {
      if (!started) onStart();
      started = true;
      bytes = now;
      deadline = Date.now() + stalledMs;
    } else if (Date.now() > deadline) {
      installer.child.kill();
    }
  }, 250);
  installer.child.prependOnceListener('exit', () =>
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }),
  );

  await installer.ended;
  clearInterval(watch);
  return electronBinary(folder);
}
