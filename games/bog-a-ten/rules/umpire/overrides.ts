import { z } from 'zod';
import type { Seat } from '../../../../engine/game';
import type { Refusal } from '../../../../engine/refusal';
import { beachAt, type Chart, depthAt, islandAt, isChart, isOnChart } from '../chart/chart';
import { distance, nearestOf, type Point } from '../chart/geometry';
import { Pilot } from '../chart/pilot';
import { refuse } from '../refusals';
import { newFight } from '../turn/combat';
import {
  countVeterans,
  fullCrew,
  isAboard,
  isSwimming,
  retainersOf,
  sink,
  soundLaunch,
  strand,
  wipeOut,
} from '../crew';
import { noteLanding } from '../gambles/relief';
import { handsOf, recount } from '../night/men';
import { maxJokers } from '../options';
import { crewAt, type Play } from '../play';
import { refitClash } from '../rivalry/phase';
import { heroSchema, type Place } from '../state';
import { reviewOrder } from '../turn/orders';
import { lastStone } from '../turn/temple';

export const maxTokens = 99;

const between = (most: number) =>
  z.int().min(0, `it must be from 0 to ${most}`).max(most, `it must be from 0 to ${most}`).optional();

export const holdingsSchema = z.strictObject({
  men: between(fullCrew),
  integrity: between(soundLaunch),
  red: between(maxTokens),
  black: between(maxTokens),
  idol: z.boolean().optional(),
  /** Real and dealt seats have a shoe each. */
  jokers: between(2 * maxJokers),
  hero: heroSchema.optional(),
  wounded: z.boolean().optional(),
});
type Holdings = z.infer<typeof holdingsSchema>;

/** As an event has it: a flag is 0 or 1, and the hero is the hits that he can still take. */
const numberOf = (held: Holdings[keyof Holdings]): number =>
  typeof held === 'string' ? heroSchema.options.indexOf(held) : Number(held);

/** The umpire sets what a crew has. What follows from it, such as a sinking, follows as usual. */
export function override(play: Play, seat: Seat, holdings: Holdings): Refusal | null {
  const crew = crewAt(play.state, seat);
  if (crew.status !== 'playing') return refuse('notOnMap', crew.name);
  const { men, integrity, tokens, idol, hero, wounded } = crew;
  const was = { men, integrity, ...tokens, idol, jokers: crew.jokers.length, hero, wounded };
  const changed = holdingsSchema
    .keyof()
    .options.filter((what) => (holdings[what] ?? was[what]) !== was[what]);
  if (changed.length === 0) return refuse('noChange');

  const [aboard, retainers] = [isAboard(crew), retainersOf(crew)];
  crew.men = holdings.men ?? men;
  crew.hero = holdings.hero ?? hero;
  crew.wounded = (holdings.wounded ?? wounded) && retainersOf(crew) > 0;
  if (retainersOf(crew) >= fullCrew) return refuse('tooManyMen', fullCrew - 1);
  if (holdings.wounded && !crew.wounded) return refuse('noRetainer', crew.name);
  countVeterans(crew);
  recount(crew, Math.max(0, retainersOf(crew)), retainersOf(crew) - retainers);
  for (const what of changed) {
    const [before, now] = [numberOf(was[what]), numberOf(holdings[what])];
    const dead = crew.outfit && { dead: [...crew.outfit.fallen] };
    play.events.push({ type: 'overridden', rule: null, seat, what, was: before, now, ...dead });
  }
  crew.integrity = holdings.integrity ?? integrity;
  crew.tokens = { red: holdings.red ?? was.red, black: holdings.black ?? was.black };
  crew.idol = holdings.idol ?? idol;
  // A joker that the umpire gives was missed some time ago, so it can be fired at once.
  crew.jokers = Array.from(
    { length: holdings.jokers ?? was.jokers },
    (_, i) => crew.jokers[i] ?? { from: crew.cards, turn: 0 },
  );
  strand(play, crew);
  reviewOrder(play, crew);

  if (crew.men === 0) wipeOut(play, seat);
  else if (aboard && crew.integrity === 0) sink(play, seat);
  refitFight(play, seat);
  refitClash(play);
  return null;
}

/** The umpire moves a crew to a point: into water, onto a beach or an island, or onto the nearest stone. */
export function placeCrew(play: Play, seat: Seat, at: Point): Refusal | null {
  const { chart } = play;
  if (!isChart(chart)) return refuse('noMap');
  if (!isOnChart(chart, at)) return refuse('offMap');
  const beach = beachAt(chart, at);
  crewAt(play.state, seat).at = beach === null ? at : Pilot.of(chart).landingNear(beach, at);
  return put(play, seat, placeAt(chart, at, beach));
}

/** The umpire moves a crew in a game with no map. */
export function placeModel(play: Play, seat: Seat, place: Place): Refusal | null {
  if (isChart(play.chart)) return refuse('placeNeedsPoint');
  const exists =
    place.on === 'stones'
      ? place.stone >= 1 && place.stone <= lastStone && place.passed === place.stone
      : place.on === 'island'
        ? play.chart.islands[place.island]
        : place.on !== 'beach' || place.beach === 0;
  return exists ? put(play, seat, place) : refuse('noSuch', 'place');
}

function put(play: Play, seat: Seat, place: Place): Refusal | null {
  const crew = crewAt(play.state, seat);
  if (crew.status !== 'playing') return refuse('notOnMap', crew.name);
  Object.assign(crew, { place, course: null, boundFor: null, order: null, came: null, hurrying: false });
  if (isSwimming(crew) && !play.options.swimming) return refuse('stranded', crew.name);
  noteLanding(play, crew);
  // A chain that is still open ends here, because no encounter cards are turned on the stones (B23).
  if (place.on === 'stones' && !crew.closed && play.state.fight?.seat !== seat) crew.met = [];
  const onTabletop = !isChart(play.chart) && { place: { ...place } };
  play.events.push({ type: 'placed', rule: null, seat, ...onTabletop });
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
  if (fight.shooters === crew.men)
    Object.assign(
      fight,
      { knives: isSwimming(crew), hero: crew.hero !== 'dead' },
      fight.veterans && { veterans: crew.veterans ?? 0 },
      fight.hands && { hands: handsOf(crew).hands },
    );
  else state.fight = { ...newFight(crew, seat), cards: fight.cards.slice(0, crew.men) };
}
