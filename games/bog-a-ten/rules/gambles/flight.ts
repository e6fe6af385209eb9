import { z } from 'zod';
import type { Seat } from '../../../../engine/game';
import type { Refusal } from '../../../../engine/refusal';
import { addTokens, beachOf, canPutToSea, isInWater } from '../crew';
import { crewAt, type Play, type StaticData } from '../play';
import { chanceToStop, proposeAim } from '../proposals/aim';
import { refuse } from '../refusals';
import type { Crew } from '../state';
import { newFight } from '../turn/combat';

/** To fight, to flee, or to throw a token of that colour as bait. */
export const reactionSchema = z.enum(['fight', 'flee', 'red', 'black']);
export type Reaction = z.infer<typeof reactionSchema>;

/** B49: a crew has the choice if its chance of stopping everything is less than this. */
export const safeOdds = 3 / 4;

/** The chance that a crew stops all that it has met, with the best aim and cards from a new shoe. */
export function oddsOfStoppingAll(staticData: StaticData, crew: Crew, seat: Seat): number {
  const fight = newFight(crew, seat);
  const aim = fight.aim ?? proposeAim(staticData, crew, fight);
  return fight.foes.reduce((odds, _, foe) => odds * chanceToStop(staticData, fight, aim, foe), 1);
}

/** B49, once the encounters are known and none is left to pass on. */
export function judgeDangers(play: Play): void {
  if (!play.options.flight) return;
  for (const [seat, crew] of play.state.crews.entries())
    if (crew.status === 'playing' && crew.met.length > 0)
      crew.stance ??= oddsOfStoppingAll(play, crew, seat) < safeOdds ? 'undecided' : 'stands';
}

export const isUndecided = ({ status, stance, met }: Crew): boolean =>
  status === 'playing' && stance === 'undecided' && met.length > 0;

/** B49: where it began the turn. A crew that has been on its island since then runs down to the beach. */
export function retreatOf(staticData: StaticData, crew: Crew): Pick<Crew, 'at' | 'place' | 'course'> {
  const came = { ...crew, ...crew.came };
  // B27: the umpire may have taken its launch since it landed.
  const isStranded = !canPutToSea(staticData, crew);
  const { at, place, course } = isStranded && isInWater(came) ? crew : came;
  const beach = place.on === 'island' && crew.place.on === 'island' ? beachOf(staticData.chart, crew) : null;
  return { at, course: isStranded ? null : course, place: beach === null ? place : { on: 'beach', beach } };
}

/** B49. */
export function react(play: Play, seat: Seat, reaction: Reaction): Refusal | null {
  const { state, events } = play;
  const crew = crewAt(state, seat);
  crew.stance = reaction === 'flee' ? 'fled' : 'stands';
  if (reaction === 'fight') {
    events.push({ type: 'stood', rule: 'B49', seat });
    return null;
  }
  if (reaction === 'flee') {
    const from = crew.at;
    Object.assign(crew, retreatOf(play, crew));
    events.push({ type: 'fled', rule: 'B49', seat, from, to: crew.at, place: crew.place });
  } else {
    if (crew.tokens[reaction] === 0) return refuse('noToken', crew.name, reaction);
    addTokens(crew, reaction, -1);
    events.push({ type: 'baited', rule: 'B49', seat, colour: reaction });
  }
  crew.met = [];
  return null;
}
