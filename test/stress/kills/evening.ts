import assert from 'node:assert/strict';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listBackups } from '../../../db/backups';
import { contentsOf } from '../../../db/contents';
import { inspect } from '../../../db/inspect';
import { databaseIn } from '../../../db/store';
import { catalogue, titleIn } from '../../../host/catalogue';
import { check } from '../../../host/cli/stored';
import { reading } from '../../../host/cli/reading';
import { presetSchema } from '../../../games/derby/rules/presets';
import { presets } from '../../../games/bog-a-ten/rules/options';
import { shippedTeams } from '../../../games/derby/rules/setup';
import { ServedHost } from '../../browser/served';
import { isBackingUp } from '../../db/folder';
import { accepted, anyAnswer, crewsWith } from '../../engine/sitting';
import { sleep, waitFor } from './aim';

const choices = {
  'bog-a-ten': (random) => ({
    crews: crewsWith('real', 'dealt', 'real'),
    options: random.pick([presets.classic, presets['club-night']]).options,
  }),
  derby: (random) => ({
    sides: shippedTeams.slice(0, 2).map((team) => ({ team, cards: 'dealt' })),
    options: { preset: random.pick(presetSchema.options) },
  }),
};
const bundles = ['campaign-1', 'campaign-league-1'].map((name) => {
  const file = JSON.parse(readFileSync(join(import.meta.dirname, `../../fixtures/${name}.turncard`)));
  const { games } = file.content;
  // The bouts replay alike under today's rules, and saying so has the check replay them.
  for (const { kind, entries } of games.filter((game) => game.kind === 'derby'))
    for (const entry of entries) entry.rulesVersion = titleIn(catalogue, kind).game.rulesVersion;
  return { bytes: Buffer.from(JSON.stringify(file)), games: games.length };
});

/** One data folder through several kills, with a ledger of all that its Console has been told. */
export class Evening {
  host = new ServedHost();
  umpire;
  /** By id: the last snapshot that was heard, and the acknowledged answers that stand, by their lines. */
  games = new Map();
  /** How many games each imported campaign has. */
  imports = [];
  /** The same, of one that has had no reply. */
  pendingImport;
  importEnded;
  seenBackups = new Set();

  constructor(
    private readonly random,
    private readonly add,
  ) {}

  async start() {
    this.umpire = await (await this.host.start()).umpire();
    assert.deepEqual(this.umpire.status, { writeFailure: null, backupFailure: null, damage: null });
    assert.deepEqual(
      readdirSync(this.host.folder).filter((name) => name.startsWith('leftover')),
      [],
    );
    const heard = this.games.get(this.umpire.game?.id)?.snapshot;
    if (heard?.revision === this.umpire.snapshot?.revision && heard)
      assert.deepEqual(this.umpire.snapshot, heard, 'The game opened at another question');
    this.note();
  }

  note() {
    const { game, snapshot, lines } = this.umpire;
    if (!game) return;
    const kept = this.games.get(game.id) ?? { kind: game.kind, answers: [] };
    const head = lines.at(-1).number;
    const answers = kept.answers.filter(({ line }) => line <= head);
    this.games.set(game.id, { ...kept, snapshot, head, answers });
  }

  async sitDown(kind) {
    const [id] = [...this.games].find(([, game]) => game.kind === kind && !game.snapshot.outcome) ?? [];
    const seed = String(this.random.below(1e9));
    const order = id
      ? ['open', { game: id }]
      : ['create', { kind, name: kind, seed, choices: choices[kind](this.random) }];
    accepted(await this.umpire.request(...order));
    await this.umpire.settled();
    this.note();
  }

  /** It is sent before this first waits. */
  async answer() {
    const { umpire } = this;
    const { question } = umpire.asking;
    const line = umpire.lines.at(-1).number + 1;
    const value = question.draw ? undefined : anyAnswer(question, this.random);
    if (await (question.draw ? umpire.deal() : umpire.answer(value))) return;
    this.games.get(umpire.game.id).answers.push({ line, key: question.key, value });
    this.add('answers');
    this.note();
  }

  /** A run of answers, with an undo now and then. It leaves a question open, and something to undo. */
  async play(kind, answers) {
    await this.sitDown(kind);
    for (let i = 0; i < answers || !this.umpire.snapshot.canUndo; i++) {
      await (this.umpire.snapshot.canUndo && this.random.below(10) === 0 ? this.undo() : this.answer());
      await this.umpire.settled();
      if (this.umpire.snapshot.outcome) await this.sitDown(kind);
    }
  }

  async undo() {
    accepted(await this.umpire.inGame('undo'));
    this.note();
  }

  /** Gives the way to send a campaign, over a connection that is open already. */
  async readyImport() {
    const { bytes, games } = this.random.pick(bundles);
    const { origin, searchParams } = new URL(this.host.urls.console);
    const headers = { Authorization: `Bearer ${searchParams.get('token')}`, 'Content-Length': bytes.length };
    const post = request(`${origin}/files/campaign/keep-both`, { method: 'POST', headers, agent: false });
    await new Promise((sent) => post.write(bytes.subarray(0, -1), sent));
    const replied = once(
      post.on('error', () => undefined),
      'response',
    );
    this.importEnded = replied.catch(() => undefined);
    return async () => {
      post.end(bytes.subarray(-1));
      this.pendingImport = games;
      const [response] = await replied.catch(() => []);
      if (!response) return new Promise(() => undefined);
      assert.equal(response.on('error', () => undefined).resume().statusCode, 200);
      this.imports.push(games);
      this.pendingImport = undefined;
    };
  }

  /** Begins some work, and kills the host after a delay. It gives whether that came before the reply. */
  async killDuring(work, delay, hasBegun = () => true) {
    let replied = false;
    const done = work().then(() => (replied = true));
    // What a request has written leaves only once this turn of the event loop has ended.
    await new Promise(setImmediate);
    waitFor(hasBegun);
    sleep(delay);
    await this.host.kill();
    // A reply that left before the kill counts as heard.
    await Promise.all([this.umpire.closed, this.importEnded]);
    await Promise.race([done, new Promise(setImmediate)]);
    return !replied;
  }

  /** The half-written file that the kill leaves is the proof that it fell inside. */
  async killBackup(delay) {
    const { folder } = this.host;
    const isUnderWay = () => isBackingUp(folder);
    const newest = () => listBackups(folder)[0]?.takenAt;
    const before = newest();
    const work = async () => accepted(await this.umpire.request('back-up'));
    await this.killDuring(work, delay, () => isUnderWay() || newest() !== before);
    return isUnderWay();
  }

  /** Holds the folder, just as the kill left it, against the ledger. */
  verify() {
    const { folder } = this.host;
    this.verifyFileAlone();
    reading(folder, null, (store) => {
      for (const [id, game] of this.games) this.verifyGame(store, id, game);
      const open = this.umpire.game.id;
      if (store.games.find(open).revision > this.games.get(open).snapshot.revision) this.add('unheard');
      const stored = store.campaigns.list(false).map(({ id }) => store.campaigns.gamesOf(id, 0).length);
      if (this.pendingImport && stored.length > this.imports.length) {
        this.imports.push(this.pendingImport);
        this.add('unheard');
      }
      this.pendingImport = undefined;
      assert.deepEqual(stored.toSorted(), this.imports.toSorted(), 'An import is lost, or is there in part');
    });
    this.verifyCheck(check(folder));
    for (const { file } of listBackups(folder).filter(({ file }) => !this.seenBackups.has(file))) {
      assert.ok(inspect(file) === 'sound' && contentsOf(file).games > 0, `${file} is not whole`);
      this.seenBackups.add(file);
      this.add('backups');
    }
  }

  /** Without its log the file must have every acknowledged answer too, or else fail the check. */
  verifyFileAlone() {
    const stick = mkdtempSync(join(tmpdir(), 'turncard-'));
    try {
      copyFileSync(databaseIn(this.host.folder), databaseIn(stick));
      if (!check(stick).ok) return this.add('torn');
      reading(stick, null, (store) => this.games.forEach((game, id) => this.verifyGame(store, id, game)));
    } finally {
      rmSync(stick, { recursive: true });
    }
  }

  verifyGame(store, id, { snapshot, head, answers }) {
    const row = store.games.find(id);
    assert.ok(row?.revision >= snapshot.revision, `Game ${id} has lost an acknowledged change`);
    if (row.revision === snapshot.revision) assert.equal(row.head, head);
    const entries = store.journal(id).everything();
    for (const { line, key, value } of answers) {
      const input = entries[line - 1]?.input;
      assert.equal(input?.key, key, `Game ${id} has lost the answer of line ${line}`);
      if (value !== undefined) assert.deepEqual(input.value, value);
    }
  }

  verifyCheck({ problems, games, notReplayed }) {
    const olderGames = reading(this.host.folder, null, ({ campaigns }) =>
      campaigns.list(false).flatMap(({ id, kind }) => (kind === 'bog-a-ten' ? campaigns.gamesOf(id, 0) : [])),
    ).length;
    const expected = this.imports.reduce((sum, each) => sum + each, this.games.size);
    assert.deepEqual(
      { problems, games, notReplayed },
      { problems: [], games: expected, notReplayed: olderGames },
    );
  }
}
