import { cached, sumOf } from '../../../../engine/lists';
import { perkOf } from '../../rules/night/crew-perks';
import { oddsOfTemple } from '../../rules/odds/odds';
import type { Options } from '../../rules/options';
import type { Crew } from '../../rules/state';
import { searchesPerIsland } from '../../rules/turn/search';
import { lastStone } from '../../rules/turn/temple';

/** What a crew takes into the temple. */
export interface Holdings {
  men: number;
  red: number;
  black: number;
}

/** An encounter takes the place of a search about one time in three. */
export const turnsToSearch = 1.5;

/** About what it adds to a voyage to call at one more island. */
const turnsToCall = 2.5;

/** In turns: the fights that so many men must flee or lose on the way from the temple to the exit. */
export const costOfMen = [0, 1.2, 0.7, 0.3, 0];

/** In turns: each of the first two tokens that are left over for bait. */
export const worthOfBait = 0.25;

/** B53, in turns: what a death costs besides when it leaves the relief crew no tokens, and how much less for each one found. */
const poverty = { most: 12, forToken: 2.2 };

/** What one search finds: the chance, the tokens of one colour, and those of the other. Digging is an estimate. */
const finds = {
  plain: [
    [9 / 13, 1, 0],
    [3 / 13, 2, 0],
    [1 / 13, 3, 0],
  ],
  dug: [
    [0.15, 0, 0],
    [0.28, 1, 0],
    [0.26, 2, 0],
    [0.06, 1, 1],
    [0.13, 3, 0],
    [0.12, 2, 1],
  ],
} as const;

/** More tokens of a colour than this are worth no more. */
const mostTokens = lastStone + 1;

const indexOf = (men: number, red: number, black: number): number =>
  (men * (mostTokens + 1) + Math.min(red, mostTokens)) * (mostTokens + 1) + Math.min(black, mostTokens);

const known = new Map<string, Costs>();

/** The turns that a crew can expect the temple to cost it, with those that it loses by dying there. */
export class Costs {
  /** From the death of the last man until another crew is through the temple. */
  readonly death: number;
  private readonly afterStraws = new Map<number, number>();
  private readonly afterSearches = new Map<number, number>();

  /** B55: it has so many `stones` to cross, and finds `extra` tokens on each search. */
  private constructor(
    private readonly options: Options,
    private readonly stones: number,
    private readonly extra: number,
  ) {
    this.death = options.elimination ? 60 : options.relief ? 5 + stones / options.stonesPerTurn : 22;
  }

  static of(options: Options, crew: Crew): Costs {
    const [stones, extra] = [lastStone - perkOf(crew, 'shortcut'), perkOf(crew, 'finds')];
    const { stonesPerTurn, templeRun, digging, flight, relief, elimination } = options;
    const key = [stonesPerTurn, templeRun, digging, flight, relief, elimination, stones, extra].join();
    return cached(known, key, () => new Costs(options, stones, extra));
  }

  /** B51, with so many stones left. */
  runs({ men, red, black }: Holdings, left: number): boolean {
    if (!this.options.templeRun || left <= this.options.stonesPerTurn) return false;
    return this.pace(true, men, red, black, left) < this.pace(false, men, red, black, left);
  }

  /** After so many searches, whose own turns are not counted. */
  after({ men, red, black }: Holdings, searches: number): number {
    return this.search(false, men, red, black, searches);
  }

  /** With as many of its searches as are worth their turns, and counting those. */
  ahead({ men, red, black }: Holdings, searchesLeft: number): number {
    return this.search(true, men, red, black, searchesLeft);
  }

  private search(isCounted: boolean, men: number, red: number, black: number, searches: number): number {
    const ofPoverty = this.options.relief ? Math.max(0, poverty.most - poverty.forToken * (red + black)) : 0;
    const atOnce =
      this.draw(0, men, red, black, this.stones) +
      (1 - oddsOfTemple(men, red, black, this.stones)) * ofPoverty;
    if (searches <= 0) return atOnce;
    return cached(
      this.afterSearches,
      (indexOf(men, red, black) * 16 + searches) * 2 + Number(isCounted),
      () => {
        const then = (r: number, b: number) => this.search(isCounted, men, red + r, black + b, searches - 1);
        const found = sumOf<readonly [number, number, number]>(
          finds[this.options.digging ? 'dug' : 'plain'],
          ([chance, one, other]) =>
            (chance * (then(one + this.extra, other) + then(other, one + this.extra))) / 2,
        );
        const turns = turnsToSearch + (searches % searchesPerIsland === 0 ? turnsToCall : 0);
        return Math.min(atOnce, found + (isCounted ? turns : 0));
      },
    );
  }

  private pace(runs: boolean, men: number, red: number, black: number, left: number): number {
    const stones = Math.min(left, this.options.stonesPerTurn * (runs ? 2 : 1));
    return 1 + this.draw(stones + Number(runs), men, red, black, left - stones);
  }

  /** B24: so many straws now, and then the stones that are left at the best pace. */
  private draw(straws: number, men: number, red: number, black: number, left: number): number {
    if (men === 0) return this.death;
    const key = (indexOf(men, red, black) * 12 + straws) * 12 + left;
    let cost = this.afterStraws.get(key);
    if (cost !== undefined) return cost;
    if (straws > 0) {
      const then = (m: number, r: number, b: number) => this.draw(straws - 1, m, r, b, left);
      const onRed = red > 0 ? then(men, red - 1, black) : then(men - 1, red, black);
      const onBlack = black > 0 ? then(men, red, black - 1) : then(men - 1, red, black);
      cost = (then(men, red, black) + onRed + onBlack) / 3;
    } else if (left > 0) cost = this.pace(this.runs({ men, red, black }, left), men, red, black, left);
    else cost = (costOfMen[men] ?? 0) - (this.options.flight ? worthOfBait * Math.min(2, red + black) : 0);
    this.afterStraws.set(key, cost);
    return cost;
  }
}
