import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { databaseIn } from '../../db/store';
import { startHost } from '../../host/host';
import { crewsWith } from '../engine/sitting';
import { pretendNetwork, Client } from './client';

const builtWorker = join(import.meta.dirname, '../../out/main/worker.js');

/** A folder that lasts for one test. */
export function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'turncard-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Works on a data folder's file through a connection of its own. */
export function inDatabase(folder, work) {
  const db = new Database(databaseIn(folder));
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** A digest of every row that has to do with games. */
export function storedGames(folder) {
  const tables = ['games', 'positions', 'entries', 'packed_journals'];
  const rows = inDatabase(folder, (db) => tables.map((table) => db.prepare(`SELECT * FROM ${table}`).all()));
  return createHash('sha256').update(JSON.stringify(rows)).digest('hex');
}

/** A real host on loopback that lasts for one test, and a Console on it. */
export class Club {
  static async open(options = {}) {
    const club = new Club();
    club.folder = options.dataFolder ?? tempFolder();
    onTestFinished(() => club.stop());
    // A worker knows only the real games.
    return club.start({ port: 0, workerFile: options.catalogue ? null : builtWorker, ...options });
  }

  /** With a game of Bog-A-Ten open, and one crew for each source of cards. */
  static async playing(...sources) {
    const club = await Club.open();
    await club.umpire.create({ crews: crewsWith(...sources) });
    return club;
  }

  async start(options = {}) {
    const addresses = () => [{ address: pretendNetwork, kind: 'Wi-Fi' }];
    this.options = {
      dataFolder: this.folder,
      pace: 0,
      addresses,
      ...this.options,
      port: undefined,
      ...options,
    };
    this.host = await startHost(this.options);
    this.umpire = await this.screen(this.token('console'));
    return this;
  }

  async stop() {
    await this.host?.close();
    this.host = undefined;
  }

  async restart(options) {
    await this.stop();
    return this.start(options);
  }

  get port() {
    return Number(new URL(this.host.urls.console).port);
  }

  token(role) {
    return new URL(this.host.urls[role]).searchParams.get('token');
  }

  screen(token) {
    return Client.open(this.port, token);
  }

  /** Fetches a file from the shelf, or sends one: bytes, text, or a value as JSON. */
  async file(path, file?, headers = {}) {
    const body = typeof file === 'object' && !Buffer.isBuffer(file) ? JSON.stringify(file) : file;
    const response = await fetch(`http://127.0.0.1:${this.port}/files/${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { Authorization: `Bearer ${this.token('console')}`, ...headers },
      body,
    });
    const reply = await response.json();
    return reply?.refused ? { refused: reply.refused } : reply;
  }

  table() {
    return this.screen(this.token('table'));
  }

  /** A screen that comes by the network. */
  guest(token) {
    return Client.open(this.port, token, {}, pretendNetwork);
  }

  async phone(seat) {
    await this.umpire.request('open-network', { open: true });
    const { token } = await this.umpire.inGame('grant-seat', { seat });
    return Object.assign(await this.guest(token), { token });
  }

  /** Unlike fetch, it sends the path and the headers as they are given. */
  async overNetwork(path, options = {}) {
    const [response] = await once(
      request({ host: pretendNetwork, port: this.port, path, agent: false, ...options }).end(),
      'response',
    );
    return { status: response.statusCode, body: Buffer.concat(await response.toArray()).toString() };
  }

  async askToPair(ticket = '', options = {}) {
    const { body } = await this.overNetwork(`/knock${ticket && `/${ticket}`}`, {
      method: 'POST',
      ...options,
    });
    const reply = JSON.parse(body);
    return reply.refused ? { refused: reply.refused } : reply;
  }

  /** A TV that has asked to be a Table, and been let in. */
  async tv() {
    const { code, ticket } = await this.askToPair();
    await this.umpire.request('answer-pairing', { code, welcome: true });
    const { token } = await this.askToPair(ticket);
    return Object.assign(await this.guest(token), { token });
  }

  async seat(seat) {
    return this.screen((await this.umpire.inGame('grant-seat', { seat })).token);
  }
}
