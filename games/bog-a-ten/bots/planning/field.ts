import type { Seat } from '../../../../engine/game';
import { cached } from '../../../../engine/lists';
import type { Random } from '../../../../engine/random';
import { freshCrew } from '../../rules/gambles/relief';
import { type Charted, crewAt } from '../../rules/play';
import type { Encounter, State } from '../../rules/state';
import { longestRace, type Opening } from './attempt';
import { finishesInOneTry, finishesOf } from './finishes';
import { Luck } from './luck';
import type { Entry } from './race';
import { strategyOfRival } from './strategies';

/** The budget, in samples: for each rival, for a first look at every strategy, and for the best few. */
const budgets = {
  usual: { rival: 400, glance: 200, study: 1200 },
  /** A sample is longer where relief crews play on in it. */
  relief: { rival: 300, glance: 150, study: 600 },
};

export interface Score {
  /** The chance that the crew is first out. */
  wins: number;
  /** How many turns it takes on average. */
  turns: number;
  worth: number;
}

/** B36: an encounter, and the rival that it is sent after. */
export interface Sent {
  to: Seat;
  encounter: Encounter;
}

/** The other crews, and the luck with which one seat's plans are raced against them. With `oneTry`, to start again is to lose. */
export class Field {
  readonly luck: Luck;
  readonly budget: (typeof budgets)['usual'];
  private readonly rivals: Seat[];
  private readonly finishes = new Map<Seat, Float64Array>();
  private readonly chances = new Map<Sent | undefined, number[]>();

  constructor(
    private readonly staticData: Charted,
    private readonly state: State,
    seat: Seat,
    random: Random,
    private readonly oneTry: boolean,
  ) {
    this.rivals = [...state.crews.keys()].filter(
      (other) => other !== seat && ['playing', 'restarting'].includes(crewAt(state, other).status),
    );
    this.luck = new Luck(staticData, 1 + this.rivals.length, random);
    this.budget = budgets[staticData.options.relief ? 'relief' : 'usual'];
  }

  score(entry: Entry, samples: number, sent?: Sent): Score {
    const chances = cached(this.chances, sent, () => this.chancesAgainst(sent));
    const finishes = (this.oneTry ? finishesInOneTry : finishesOf)(
      this.staticData,
      entry,
      this.luck,
      samples,
    );
    let [wins, turns] = [0, longestRace];
    for (const [taken, chance] of finishes.entries()) {
      wins += chance * (chances[taken] ?? 0);
      turns -= chance * (longestRace - taken);
    }
    // Speed decides where there is nobody to beat, or no hope. What cannot be undone must be clearly better.
    return { wins, turns, worth: wins - 0.0005 * turns - (entry.strategy.first ? 0.003 : 0) };
  }

  /** For each number of moves that a crew might take, the chance that it is then first out. */
  private chancesAgainst(sent?: Sent): number[] {
    const chances = Array<number>(longestRace).fill(1);
    for (const seat of this.rivals) {
      const { done, status, met } = crewAt(this.state, seat);
      const facing = (all: readonly Encounter[]) =>
        all.length > 0 ? { foes: this.luck.foesOf(all), stands: false } : undefined;
      const finishes =
        sent?.to === seat
          ? this.finishesOfRival(seat, facing([...met, sent.encounter]))
          : cached(this.finishes, seat, () => this.finishesOfRival(seat, facing(met)));
      // One that has moved before the others, or waits to start again, makes its next move a turn after them.
      const late = Number(this.state.phase === 'movement' && (done || status === 'restarting'));
      let out = 0;
      for (const [turns, chance] of chances.entries()) {
        const level = finishes[turns - late] ?? 0;
        chances[turns] = chance * Math.max(0, 1 - out - level / 2);
        out += level;
      }
    }
    return chances;
  }

  private finishesOfRival(seat: Seat, opening?: Opening): Float64Array {
    const { staticData } = this;
    const rival = crewAt(this.state, seat);
    const crew = rival.status === 'restarting' && rival.landing ? freshCrew(staticData, rival, 0) : rival;
    const entry = { crew, strategy: strategyOfRival(staticData, crew), opening };
    return finishesOf(staticData, entry, this.luck, this.budget.rival);
  }
}
