import { z } from 'zod';
import type { Seat } from '../../engine/game';
import { type Refusal, refuse } from '../../engine/refusal';
import { beachAt, type Chart, depthAt, islandAt, isOnChart } from './chart/chart';
import { distance, nearestOf, type Point } from './chart/geometry';
import { Pilot } from './chart/pilot';
import { newFight } from './combat';
import { fullCrew, isAboard, isInWater, isSwimming, sink, soundLaunch, wipeOut } from './crew';
import { crewAt, type Play } from './play';
import type { Place } from './state';

export const maxTokens = 99;

const between = (most: number) =>
  z.int().min(0, `it must be from 0 to ${most}`).max(most, `it must be from 0 to ${most}`).optional();

export const holdingsSchema = z.strictObject({
  men: between(fullCrew),
  integrity: between(soundLaunch),
  red: between(maxTokens),
  black: between(maxTokens),
  idol: z.boolean().optional(),
});
export type Holdings = z.infer<typeof holdingsSchema>;

/** The umpire sets what a crew has. What follows from it, such as a sinking, follows as usual. */
export function override(play: Play, seat: Seat, holdings: Holdings): Refusal | null {
  const crew = crewAt(play.state, seat);
  if (crew.status !== 'playing') return refuse(`${crew.name} is not on the map.`);
  const was = { men: crew.men, integrity: crew.integrity, ...crew.tokens, idol: crew.idol };
  const changed = holdingsSchema
    .keyof()
    .options.filter((what) => (holdings[what] ?? was[what]) !== was[what]);
  if (changed.length === 0) return refuse('That would change nothing.');
  for (const what of changed) {
    play.events.push({
      type: 'overridden',
      rule: null,
      seat,
      what,
      was: Number(was[what]),
      now: Number(holdings[what]),
    });
  }

  const aboard = isAboard(crew);
  crew.men = holdings.men ?? was.men;
  crew.integrity = holdings.integrity ?? was.integrity;
  crew.tokens = { red: holdings.red ?? was.red, black: holdings.black ?? was.black };
  crew.idol = holdings.idol ?? was.idol;
  if (crew.integrity === 0 && !play.options.swimming) crew.course = null;

  if (crew.men === 0) wipeOut(play, seat);
  else if (aboard && crew.integrity === 0) sink(play, seat);
  refitFight(play, seat);
  return null;
}

/** The umpire moves a crew to a point: into water, onto a beach or an island, or onto the nearest stone. */
export function placeCrew(play: Play, seat: Seat, at: Point): Refusal | null {
  const { chart, options } = play;
  const crew = crewAt(play.state, seat);
  if (crew.status !== 'playing') return refuse(`${crew.name} is not on the map.`);
  if (!isOnChart(chart, at)) return refuse('That is off the map.');

  const beach = beachAt(chart, at);
  crew.place = placeAt(chart, at, beach);
  crew.at = beach === null ? at : Pilot.of(chart).landingNear(beach, at);
  crew.course = null;
  crew.boundFor = null;
  if (isInWater(crew) && crew.integrity === 0 && !options.swimming) {
    return refuse(`${crew.name} has no launch, and nobody may swim.`);
  }
  // A chain that is still open ends here, because no encounter cards are turned on the stones (B23).
  if (crew.place.on === 'stones' && !crew.closed && play.state.fight?.seat !== seat) crew.met = [];
  play.events.push({ type: 'placed', rule: null, seat });
  refitFight(play, seat);
  return null;
}

function placeAt(chart: Chart, at: Point, beach: number | null): Place {
  if (beach === null) return { on: depthAt(chart, at) };
  const island = islandAt(chart, at);
  if (island === null) return { on: 'beach', beach };
  if (island !== 'temple') return { on: 'island', island };
  const [index = 0] = nearestOf(chart.temple.stones.entries(), ([, stone]) => distance(stone, at)) ?? [];
  return { on: 'stones', stone: index + 1, passed: index + 1 };
}

/** A crew that has yet to fire fights with the men and weapons that it now has. Cards turned are kept. */
function refitFight({ state }: Play, seat: Seat): void {
  const crew = crewAt(state, seat);
  const { fight } = state;
  if (fight?.seat !== seat || fight.fired || crew.status !== 'playing') return;
  if (fight.shooters === crew.men) fight.knives = isSwimming(crew);
  else state.fight = { ...newFight(crew, seat), cards: fight.cards.slice(0, crew.men) };
}
