import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { say, start } from './child.js';
import { downloadElectron, electronBinary, hasDisplay } from './electron.js';
import { packageFolder, root, runCommand } from './runtime.js';

/** main/starting.ts has the app exit with this after showing its reason in a dialog. */
const refusedToStart = 3;
const startingMs = 10_000;

/** Gives the exit status, or why Electron cannot run here. */
async function tryElectron() {
  if (!hasDisplay()) return { obstacle: 'There is no display for a desktop window' };
  const folder = packageFolder('electron');
  if (!folder) return { obstacle: 'Electron is not installed' };
  const onStart = () => say('Downloading Electron, which happens once…');
  const binary = electronBinary(folder) ?? (await downloadElectron(folder, { onStart }));
  if (!binary) return { obstacle: "Electron's binary could not be downloaded" };

  // Editors built on Electron leave this in their terminals, and it turns Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const electron = start(binary, [root], { env, stdio: ['ignore', 'inherit', 'pipe'] });
  // Its complaints are held back while it starts, so that a failure takes one line.
  let complaints = '';
  let starting = true;
  electron.child.stderr.setEncoding('utf8').on('data', (text) => {
    if (starting) complaints += text;
    else process.stderr.write(text);
  });
  const started = setTimeout(() => {
    starting = false;
    process.stderr.write(complaints);
  }, startingMs);
  const status = await electron.ended;
  clearTimeout(started);

  if (!starting || status === 0 || status === refusedToStart) return { status };
  // Its last words may still be in the pipe, which a process that it started may hold open.
  await Promise.race([finished(electron.child.stderr), sleep(500, null, { ref: false })]);
  const lines = complaints.trim().split(/\r?\n/);
  const reason = lines.find((line) => line.includes('FATAL')) ?? lines[0];
  return { obstacle: `Electron could not start (${reason.replace(/^\[.*?\] /, '') || `status ${status}`})` };
}

/** Opens the desktop app, or else serves the same app to a browser. Gives the exit status. */
export async function openApp() {
  const { status, obstacle } = await tryElectron();
  if (!obstacle) return status;
  say(`${obstacle}, so Turncard is served to your browser instead.`);
  return runCommand(hasDisplay() ? ['serve', '--open'] : ['serve']);
}
