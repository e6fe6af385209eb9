import { randomBytes, randomUUID } from 'node:crypto';
import { guided } from '../../db/games';
import type { Bookmark, Journal, StoredEntry } from '../../db/journal';
import type { Store } from '../../db/store';
import type { GameModule } from '../../engine/bots';
import type { Challenge } from '../../engine/challenge';
import type { Question, Referee, Seat, SeatHolder } from '../../engine/game';
import { type Guide, guideFor } from '../../engine/guide';
import { Loop, type Seeds } from '../../engine/loop';
import { patched } from '../../engine/patch';
import { type Author, begin, type Position, type Progress } from '../../engine/position';
import { isRefusal, type Refusal, assertDefined } from '../../engine/refusal';
import type { Line, Snapshot } from '../../protocol/messages';
import type { Catalogue } from '../catalogue';
import { refuse } from '../refusals';
import { unreadable } from '../unreadable';
import { type Askings, noAskings, readProposals, renumber } from './askings';
import { isCatchingUp, struckLines } from './catch-up';
import { lineOf, logPage } from './showing';
import { isOver, type NumberedEntry, readEntry, readGame, readPosition } from './stored';
import { upgrade } from './upgrade';

/** Who is acting. The umpire may answer for any person. */
export type Actor = 'umpire' | Seat;

/** Either play went on by some entries, or the screens need the whole game again. */
export type Change = 'step' | 'rewritten';

/** Both seeds come from one, which a player can type to have the same deal again. */
export function seedsFrom(seed = randomBytes(8).toString('hex')): Seeds {
  return { dealer: `${seed}/dealer`, bots: `${seed}/bots` };
}

export interface NewMatch {
  name: string;
  setup: unknown;
  seeds?: Seeds;
  challenge?: string | null;
}

interface Now extends Bookmark {
  askings: Askings;
  position: Position;
  /** The lines whose answers were dropped while catching up after a correction. They show until a person plays on. */
  setAside?: Line[];
}

/** One stored game being played. Each change is written to the journal before it is made in memory. */
export class Match {
  readonly loop: Loop;
  readonly challenge: Challenge | undefined;
  readonly guide: Guide | undefined;
  /** Whether the last thing stored was one of the game's big moments, which the bots leave time for. */
  needsLongPause = false;
  /** The answer or command that the rules have been given since the last checkpoint, for the log of a fault. */
  tried: unknown;
  /** The entries stored since the last checkpoint. */
  written: StoredEntry[] = [];

  private constructor(
    readonly id: string,
    readonly title: GameModule,
    readonly referee: Referee,
    readonly journal: Journal,
    private readonly seeds: Seeds,
    { setup, challenge }: { setup: unknown; challenge: string | null },
    private now: Now,
  ) {
    this.loop = new Loop(referee, seeds, title.bots.levels);
    this.challenge = title.game.challenges?.find(({ id }) => id === challenge);
    this.guide = challenge === guided ? guideFor(title.game.guide, setup) : undefined;
  }

  static begin(
    store: Store,
    title: GameModule,
    { name, setup, seeds = seedsFrom(), challenge = null }: NewMatch,
  ): Match {
    const { game } = title;
    const id = randomUUID();
    const referee = game.referee(setup);
    const start = begin(referee);
    const now = { revision: 0, head: 0, askings: noAskings, position: start.position };
    const match = new Match(id, title, referee, store.journal(id), seeds, { setup, challenge }, now);
    store.atomically(() => {
      store.games.add({ id, kind: game.id, name, stateVersion: game.stateVersion, seeds, setup, challenge });
      match.commit(start);
      for (const command of match.challenge?.opening ?? []) {
        const done = match.command('umpire', command, 'start');
        if (isRefusal(done)) throw new Error(`The opening of ${challenge} was refused: ${done.refused}`);
      }
    });
    return match;
  }

  static open(store: Store, catalogue: Catalogue, id: string): Match | Refusal {
    const stored = readGame({ store, catalogue }, id);
    if (isRefusal(stored)) return stored;
    const { row, title, setup, referee, seeds, position } = stored;
    const outdated = row.stateVersion < title.game.stateVersion;
    if (outdated && store.whyNoBackup) return refuse('upgradeNeedsBackup', row.name, store.whyNoBackup);
    try {
      if (outdated) upgrade(store, stored);
      // Under corrected rules, the state may ask another question than it did when it was stored.
      const questions = readProposals(referee.questions(position.state));
      const askings = renumber(stored.askings, questions, questions);
      const now = { revision: row.revision, head: row.head, askings, position };
      const { challenge } = row;
      const match = new Match(id, title, referee, store.journal(id), seeds, { setup, challenge }, now);
      // A log that cannot be read is found out here, and not by each screen in turn.
      for (const entry of match.entries(0, row.head, logPage)) lineOf(match, entry, { seats: [] });
      return match;
    } catch (error) {
      return unreadable(row, error);
    }
  }

  get position(): Position {
    return this.now.position;
  }

  get head(): number {
    return this.now.head;
  }

  get revision(): number {
    return this.now.revision;
  }

  get catchUp(): Snapshot['catchUp'] {
    const [isOn, { setAside }] = [isCatchingUp(this.position), this.now];
    return isOn || setAside ? { isOn, setAside: setAside ?? [] } : undefined;
  }

  get seats(): SeatHolder[] {
    return this.referee.seats(this.position.state);
  }

  get hasBots(): boolean {
    return this.seats.some(({ player, inGame }) => inGame && player !== 'person');
  }

  get isOver(): boolean {
    return isOver(this);
  }

  /** Null for a game whose two seeds were made apart. */
  get seed(): string | null {
    const seed = this.seeds.dealer.match(/^(.+)\/dealer$/s)?.[1];
    return seed !== undefined && seedsFrom(seed).bots === this.seeds.bots ? seed : null;
  }

  /** The newest entries of a range that no correction has replaced, oldest first. */
  entries(after: number, upTo: number, most?: number): NumberedEntry[] {
    return this.journal.standing(after, upTo, most).map((entry) => readEntry(this.title, entry));
  }

  openQuestions(): { number: number; question: Question }[] {
    return this.referee.questions(this.position.state).map((question) => ({
      number: assertDefined(this.now.askings.open[question.key], 'a numbered question'),
      question,
    }));
  }

  answer(actor: Actor, asking: number, value: unknown): Change | Refusal {
    this.tried = { actor, asking, answer: value };
    const question = this.asked(actor, asking);
    return isRefusal(question) ? question : this.commit(this.loop.answer(this.position, question, value));
  }

  deal(actor: Actor, asking: number): Change | Refusal {
    this.tried = { actor, asking, deal: true };
    const question = this.asked(actor, asking);
    return isRefusal(question) ? question : this.commit(this.loop.deal(this.position, question));
  }

  command(actor: Actor, command: unknown, author?: Author): Change | Refusal {
    this.tried = { actor, command };
    return this.commit(this.loop.command(this.position, command, actor, author));
  }

  /** Has a bot or the dealer answer one question. Null when every open question waits for a person. */
  playUnattended(decided?: { answer: unknown }): Change | Refusal | null {
    this.tried = { actor: decided ? 'bot' : 'dealer', ...decided };
    const question = this.loop.unattended(this.position.state);
    return question ? this.commit(this.loop.playUnattended(this.position, question, decided)) : null;
  }

  /** Goes back to just before the last thing that a person did. */
  undo(): Change | Refusal {
    const last = this.journal.lastByPerson(this.head);
    return last ? this.moveTo(last.number - 1) : refuse('nothingToUndo');
  }

  /** Redoes the next thing that a person did, with all that followed from it. */
  redo(): Change | Refusal {
    const tip = this.journal.tip();
    if (tip === this.head) return refuse('nothingToRedo');
    return this.moveTo((this.journal.nextByPerson(this.head + 1) ?? tip + 1) - 1);
  }

  /** The position just after an entry, from patches alone: history never runs the rules. */
  positionAfter(number: number): Position {
    const stored =
      number < this.head
        ? patched(this.position, this.journal.patches(number, this.head).reverse(), 'was')
        : patched(this.position, this.journal.patches(this.head, number), 'now');
    return readPosition(this.title, stored, this.title.game.stateVersion);
  }

  /** Begins a change. It gives a function that restores the game in memory, for when the transaction is rolled back. */
  checkpoint(): () => void {
    const { now } = this;
    this.tried = undefined;
    this.written = [];
    return () => void (this.now = now);
  }

  /** Stores the rules' progress. A correction gives `rewindsTo`, the last entry that it leaves standing. */
  commit(progress: Progress | Refusal, rewindsTo?: number): Change | Refusal {
    if (isRefusal(progress)) return progress;
    const { head } = this;
    const answered = progress.entries.flatMap(({ input }) => (input?.kind === 'answer' ? [input.key] : []));
    const open = rewindsTo === undefined ? this.referee.questions(this.position.state) : [];
    const untouched = open.filter(({ key }) => !answered.includes(key));
    const next = this.bookmark(head + progress.entries.length, progress.position, untouched);
    const entries = progress.entries.map((entry, i) => ({
      ...entry,
      rulesVersion: this.title.game.rulesVersion,
      rewindsTo: i === 0 ? (rewindsTo ?? null) : null,
    }));
    const setAside = rewindsTo === undefined ? this.setAsideAfter(progress) : undefined;
    this.journal.append(head, entries, next);
    this.now = { ...next, setAside };
    for (const [i, entry] of entries.entries()) this.written.push({ ...entry, number: head + 1 + i });
    this.needsLongPause = entries.some(({ events }) =>
      events.some(({ type }) => this.title.game.pauseAfter?.includes(type)),
    );
    return rewindsTo === undefined ? 'step' : 'rewritten';
  }

  private setAsideAfter({ entries, setAside = [] }: Progress): Line[] | undefined {
    const lines = struckLines(this, setAside);
    const wasOn = isCatchingUp(this.position);
    const earlier = wasOn || entries[0]?.by !== 'person' ? this.now.setAside : undefined;
    return wasOn || earlier || lines.length > 0 ? [...(earlier ?? []), ...lines] : undefined;
  }

  private moveTo(head: number): Change {
    const next = this.bookmark(head, this.positionAfter(head), []);
    this.journal.moveHead(this.head, next);
    this.now = next;
    return 'rewritten';
  }

  private bookmark(head: number, position: Position, untouched: Question[]) {
    const askings = renumber(
      this.now.askings,
      untouched,
      readProposals(this.referee.questions(position.state)),
    );
    return { revision: this.revision + 1, head, askings, position };
  }

  /** The open question with that number, if it is this actor's to answer. */
  asked(actor: Actor, asking: number): Question | Refusal {
    const question = this.openQuestions().find(({ number }) => number === asking)?.question;
    if (!question) return refuse('questionClosed');
    if (actor !== 'umpire' && actor !== question.seat) return refuse('anotherSeats');
    // The rules' refusal of an answer given for a bot could tell what the bot holds.
    return this.loop.isUnattended(this.position.state, question) ? refuse('unattended') : question;
  }
}
