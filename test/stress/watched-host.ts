import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import Database from 'better-sqlite3';
import { databaseIn } from '../../db/store';
import { ServedHost } from '../browser/served';
import { Client } from '../host/client';

const megabytesAllowed = 2560;
const hang = 180_000;

export const figure = (count) => count.toLocaleString('en-GB');

export const tallied = (tally) =>
  Object.entries(tally)
    .map(([what, count]) => `${figure(count)} ${what}`)
    .join(', ');

/** A host in its own process, which is ended if it hangs or, on Linux, if it outgrows its memory. */
export class WatchedHost extends ServedHost {
  /** The most that it has had, in megabytes. */
  peak = 0;

  /** Starts one, does some work on it, and has `turncard check` look at what is left. */
  static async during(work) {
    const host = await new WatchedHost().start();
    const db = (host.db = new Database(databaseIn(host.folder), { readonly: true }));
    host.writes = db.prepare('PRAGMA data_version').pluck();
    host.child.once('exit', (code, signal) => host.fail?.(`The host ended (${signal ?? code})`));
    const watch = setInterval(() => host.weigh(), 100);
    try {
      host.console = await host.umpire();
      const result = await work(host);
      host.weigh();
      if (host.peak > megabytesAllowed) throw new Error(`The host took ${host.peak} MB`);
      const { ok, problems, notReplayed } = await host.check();
      if (!ok) throw new Error(`The check failed: ${problems.join(' ')} (${notReplayed} not replayed)`);
      return result;
    } finally {
      clearInterval(watch);
      db.close();
      await host.remove();
    }
  }

  weigh() {
    const status = `/proc/${this.child.pid}/status`;
    const kilobytes = existsSync(status) && readFileSync(status, 'utf8').match(/VmHWM:\s*(\d+)/)?.[1];
    this.peak = Math.max(this.peak, Math.round(Number(kilobytes ?? 0) / 1024));
    if (this.peak > megabytesAllowed) this.fail?.(`The host took ${this.peak} MB`);
  }

  /** One thing at a time. If it goes wrong, `about` says what it was. */
  async watching(about, work, patience = hang) {
    const timer = setTimeout(() => this.fail('The host hangs'), patience);
    try {
      return await new Promise((resolve, reject) => {
        this.fail = (cause) => reject(new Error(cause));
        work().then(resolve, reject);
      });
    } catch (error) {
      throw new Error(`${error.message}, at ${about()}`, { cause: error });
    } finally {
      clearTimeout(timer);
    }
  }

  /** SQLite changes this whenever another connection has committed anything. */
  get version() {
    return this.writes.get();
  }

  /** A digest of every row of every table. */
  get contents() {
    const tables = this.db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    const rows = tables.map((table) => this.db.prepare(`SELECT * FROM ${table}`).raw().all());
    return createHash('sha256').update(JSON.stringify(rows)).digest('hex');
  }

  get port() {
    return new URL(this.urls.console).port;
  }

  token(role) {
    return new URL(this.urls[role]).searchParams.get('token');
  }

  screen(token) {
    return Client.open(this.port, token);
  }

  /** Fetches a file or sends one, and gives the JSON that comes back. `fetch` would give up after five minutes. It sends no more once it has its answer. */
  file(path, body?) {
    // As a browser asks. Otherwise the host hangs up on a file that it refuses, while that is still being sent.
    const headers = { Authorization: `Bearer ${this.token('console')}`, Connection: 'keep-alive' };
    const method = body === undefined ? 'GET' : 'POST';
    return new Promise((resolve, reject) => {
      const sending = request(
        `http://127.0.0.1:${this.port}/files/${path}`,
        { method, headers, agent: false },
        (response) => resolve(json(response).finally(() => sending.destroy())),
      );
      sending.on('error', reject).end(body);
    });
  }
}

/** Sends any frame, and gives the host's reply or refusal. The screen then holds only what came since. */
export function exchange(screen, data, binary = false) {
  screen.messages.length = screen.frames.length = 0;
  screen.socket.send(data, { binary });
  return screen.until(() => screen.messages.find(({ type }) => type === 'reply' || type === 'refusal'));
}

/** A refusal has a sentence for a player, and not the one for a bug. */
export function mustNameCause(reason) {
  if (/Turncard has a fault|\[object |^.{0,8}$/s.test(reason) || reason.length > 1000)
    throw new Error(`It was refused with "${reason.slice(0, 300)}"`);
}
