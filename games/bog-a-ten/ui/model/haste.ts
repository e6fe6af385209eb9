import { count, percent } from '../../../../engine/words';
import { rangeOf } from '../../rules/crew';
import { checkHurry, fullSteam } from '../../rules/gambles/hurry';
import { oddsOfBurst, oddsOfRunning } from '../../rules/odds/gambles';
import { templeOddsOf } from '../../rules/odds/odds';
import type { StaticData } from '../../rules/play';
import type { Crew } from '../../rules/state';
import type { Move } from '../../rules/turn/move-schema';
import { stonesLeft } from '../../rules/turn/temple';
import { measure } from '../../rules/words/phrases';

/** What hurrying a move would gain, and what it would cost. */
export interface Haste {
  label: string;
  gain: string;
  price: string;
  /** Left out where odds are turned off. */
  odds: string;
}

/** B48, B51: the same move at full steam or at a run, or null if it cannot be made so. */
export function hurried(staticData: StaticData, crew: Crew, move: Move): Move | null {
  const canHurry =
    move.move === 'sail' || move.move === 'keep' || move.move === 'climb' || move.move === 'report';
  return canHurry && !checkHurry(staticData, crew, move) ? { ...move, hurry: true } : null;
}

export function unhurried(move: Move): Move {
  const plain = { ...move };
  if ('hurry' in plain) delete plain.hurry;
  return plain;
}

/** The turns that a route takes, if this turn's move goes `further` than the rest. */
export const turnsOver = (length: number, range: number, further = 0): number =>
  1 + Math.max(0, Math.ceil((length - range - further) / range - 1e-9));

/** B51: how many stones a crew would cross this turn. */
export function stonesAhead({ options }: StaticData, crew: Crew, runs: boolean): number {
  return Math.min(stonesLeft(crew), options.stonesPerTurn * (runs ? 2 : 1));
}

export function running(staticData: StaticData, crew: Crew): Haste {
  const stones = count(stonesAhead(staticData, crew, true), 'stone');
  return {
    label: 'Run',
    gain: `${stones}, not ${stonesAhead(staticData, crew, false)}: saves a turn.`,
    price: 'One extra straw.',
    odds: `Survive: ${percent(oddsOfRunning(crew))}, or ${percent(templeOddsOf(crew))} creeping.`,
  };
}

/** How many moves at full steam it takes to arrive a turn sooner, in words. */
function savingOver(length: number, range: number): string {
  const { further } = fullSteam;
  const turns = turnsOver(length, range);
  const moves = Math.ceil((length - (turns - 1) * range) / further - 1e-9);
  if (moves >= turns) return ', but saves no turn.';
  return moves === 1 ? ': saves a turn.' : `: ${moves} in a row save a turn.`;
}

/** `length` is that of the whole route. With models the app does not know it. */
export function steaming({ chart }: StaticData, crew: Crew, length?: number): Haste {
  const { further, burstsOn, damage } = fullSteam;
  const range = rangeOf(crew);
  const arrives = length !== undefined && turnsOver(length, range) === 1;
  const saving = length === undefined ? '.' : savingOver(length, range);
  const gain = arrives ? 'You get there without it.' : `${measure(chart, further)} further${saving}`;
  return {
    label: 'Full steam',
    gain,
    price: `A card of 2 to ${burstsOn} does ${damage} damage.`,
    odds: `${percent(oddsOfBurst())} risk.`,
  };
}
