import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pretendNetwork, Client } from '../host/client';

const cli = join(import.meta.dirname, '../../out/main/cli.js');

/** The built `turncard serve`, in a process and a data folder of its own. */
export class ServedHost {
  folder = mkdtempSync(join(tmpdir(), 'turncard-'));
  urls = { console: '', table: '' };
  child;

  constructor(
    public pace = 0,
    public flags = [],
  ) {}

  async start() {
    const args = [
      cli,
      'serve',
      '--json',
      '--data',
      this.folder,
      '--pace',
      String(this.pace),
      '--lan-address',
      pretendNetwork,
      ...this.flags,
    ];
    this.child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    for await (const line of createInterface(this.child.stdout)) {
      this.urls = JSON.parse(line);
      return this;
    }
    throw new Error('The host did not start');
  }

  async kill() {
    if (this.child.exitCode !== null || this.child.signalCode !== null) return;
    this.child.kill('SIGKILL');
    await once(this.child, 'exit');
  }

  /** A socket with the Console's token, to arrange a game without clicking. */
  umpire() {
    const { port, searchParams } = new URL(this.urls.console);
    return Client.open(port, searchParams.get('token'));
  }

  /** What `turncard check --json` says of the folder. */
  async check() {
    const child = spawn(process.execPath, [cli, 'check', '--json', '--data', this.folder]);
    return JSON.parse(Buffer.concat(await child.stdout.toArray()).toString());
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** On a phone that has opened a seat's code. */
export async function takeSeat(phone) {
  await phone.getByRole('button', { name: 'Take this seat' }).dispatchEvent('click');
  await phone.getByText(/Take this seat|Connecting/).waitFor({ state: 'hidden' });
  return phone;
}

const consoleSize = { width: 1366, height: 768 };

/** A host, with a Console and a Table open on it. `errors` collects whatever either page complains of. */
export async function openClub(browser, tableSize = { width: 1920, height: 1080 }, pace = 0, flags = []) {
  const host = await new ServedHost(pace, flags).start();
  const errors = [];
  const pages = [];
  async function open(url, viewport, more = {}) {
    const page = await (await browser.newContext({ viewport, ...more })).newPage();
    pages.push(page);
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      // The browser itself reports a host that is down, and a file that the host refuses.
      if (
        message.type() === 'error' &&
        !/WebSocket|ERR_CONNECTION_|ERR_EMPTY_RESPONSE|status of (403|413|422)/.test(message.text())
      )
        errors.push(message.text());
    });
    await page.goto(url);
    return page;
  }
  const table = tableSize && (await open(host.urls.table, tableSize));
  const page = await open(host.urls.console, consoleSize);
  async function close() {
    await Promise.all(pages.map((each) => each.context().close()));
    await host.remove();
  }
  /** A touch screen of 390 by 844 in a seat of the open game, with the network let in for it. */
  async function phone(seat) {
    const { port } = new URL(host.urls.console);
    const umpire = await host.umpire();
    await umpire.request('open-network', { open: true });
    const { token } = await umpire.inGame('grant-seat', { seat });
    await umpire.leave();
    return takeSeat(await openPhone(`http://${pretendNetwork}:${port}/hand?token=${token}`));
  }
  const openPhone = (url) => open(url, { width: 390, height: 844 }, { hasTouch: true, isMobile: true });

  return { host, page, table, errors, open, openPhone, phone, close };
}
