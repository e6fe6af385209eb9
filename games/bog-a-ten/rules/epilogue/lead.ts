import type { Seat } from '../../../../engine/game';
import type { StaticData } from '../play';
import { raceOf } from '../race';
import type { State } from '../state';

/** The race after one turn's moves, or at the start. `toGo` is by seat, and null for a crew that is out of the game. */
export interface Lap {
  turn: number;
  toGo: (number | null)[];
  /** The last crew to have been ahead by itself. It keeps the lead for as long as nobody is ahead of it. */
  leader: Seat | null;
}

export interface Lead {
  laps: Lap[];
  /** How often the lead went from one crew to another. */
  changes: number;
}

/** How many turns' moves have been made. */
const turnsMade = ({ turn, phase }: State): number => turn - Number(phase === 'movement');

export function leadOf(staticData: StaticData, views: State[]): Lead {
  const lead: Lead = { laps: [], changes: 0 };
  let leader: Seat | null = null;
  let lastLeader: Seat | null = null;
  for (const [turn, view] of new Map(views.map((each) => [turnsMade(each), each]))) {
    const race = raceOf(staticData, view);
    const first = [...race.keys()].filter((seat) => race[seat]?.place === 1 && race[seat].turns < Infinity);
    // The start marks give nobody the lead.
    const holds: boolean = leader !== null && first.includes(leader);
    if (turn > 0 && !holds) leader = first.length === 1 ? (first[0] ?? null) : null;
    if (leader !== null && lastLeader !== null && leader !== lastLeader) lead.changes += 1;
    lastLeader = leader ?? lastLeader;
    const toGo = race.map(({ turns }) => (turns < Infinity ? turns : null));
    lead.laps.push({ turn, toGo, leader });
  }
  return lead;
}
