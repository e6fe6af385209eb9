import {
  type Card,
  isAceOfSpades,
  leastNeed,
  type Need,
  type Rank,
  ranks,
  type Suit,
  suitOf,
} from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import { cached } from '../../../../engine/lists';
import { assertDefined } from '../../../../engine/refusal';
import { isAboard, isInWater, seatsWhere, terrainOf } from '../crew';
import { testBoiler } from '../gambles/hurry';
import { perkOf } from '../night/crew-perks';
import { whichComes } from '../night/spoils';
import { crewAt, type Play, type StaticData } from '../play';
import type { Crew, State } from '../state';
import { packSizes } from '../wildlife/creatures';
import { type Haunt, speciesOf } from '../wildlife/fauna';

const pictures: Rank[] = ['J', 'Q', 'K'];

/** B55: how many of the pictures, from the jack up, bring nothing to a crew where it is. */
const quietFor = (crew: Crew): number => perkOf(crew, isInWater(crew) ? 'quietAfloat' : 'quietAshore');

/** B10, B12, B55. A crew that is spared what a card would bring is given the rule that says so. */
function hauntFor(
  { fauna, options }: StaticData,
  crew: Crew,
  rank: Rank,
  suit: Suit,
): Haunt | { spared: string } | null {
  const haunt = fauna.table[terrainOf(crew)][`${rank}${suit}`] ?? null;
  if (!haunt) return null;
  const picture = pictures.indexOf(rank);
  if (picture >= 0 && picture < quietFor(crew)) return { spared: 'B55' };
  return haunt.creature === 'shark' && isAboard(crew) && !options.sharksAttackLaunches
    ? { spared: 'B12' }
    : haunt;
}

/** Whether a card brings a creature to a crew where it is. */
export function bringsCreature(staticData: StaticData, crew: Crew, rank: Rank, suit: Suit): boolean {
  const haunt = hauntFor(staticData, crew, rank, suit);
  return haunt !== null && 'creature' in haunt;
}

const knownNeeds = new WeakMap<StaticData['fauna'], Map<string, Partial<Record<Rank, Need>>>>();

/** The ranks whose suit matters to a crew where it is, and how much. */
export function encounterNeeds(staticData: StaticData, crew: Crew): Partial<Record<Rank, Need>> {
  function brings(rank: Rank, suit: Suit): string | undefined {
    if (isAceOfSpades({ rank, suits: suit })) return 'wakes';
    const haunt = hauntFor(staticData, crew, rank, suit);
    return haunt && 'creature' in haunt ? haunt.creature : undefined;
  }
  const known = cached(knownNeeds, staticData.fauna, () => new Map());
  return cached(known, `${terrainOf(crew)}/${isAboard(crew)}/${quietFor(crew)}`, () => {
    const needs = ranks.map((rank) => [rank, leastNeed((suit) => brings(rank, suit))]);
    return Object.fromEntries(needs.filter(([, need]) => need !== 'rank'));
  });
}

/** The place in its chain of the first pack that has no size yet, or -1. */
export const packToSize = (crew: Crew): number => crew.met.findIndex(({ count }) => count === null);

/** Whether a crew has an encounter card to turn, or one for the size of a pack. */
export const hasCardToTurn = (crew: Crew): boolean =>
  crew.status === 'playing' &&
  !crew.done &&
  (crew.closed ? packToSize(crew) >= 0 : crew.place.on !== 'stones');

const rankOf = ({ rank }: Card): Rank => assertDefined(rank === 'joker' ? null : rank, 'a card with a rank');

/** B10 to B14, B48. */
export function turnEncounterCard(play: Play, seat: Seat, card: Card): void {
  if (isAceOfSpades(card)) return wakeBogATen(play, seat, card);
  meet(play, seat, card);
  testBoiler(play, seat, card);
}

function meet(play: Play, seat: Seat, card: Card): void {
  const crew = crewAt(play.state, seat);
  const terrain = terrainOf(crew);
  // Every suit that the card may still be brings the same.
  const haunt = hauntFor(play, crew, rankOf(card), suitOf(card));
  if (haunt && 'creature' in haunt) {
    const [creature, { rule }] = [whichComes(play, haunt.creature), haunt];
    crew.met = [...crew.met, { creature, count: speciesOf(play, creature).comes === 'single' ? 1 : null }];
    play.events.push({ type: 'met', rule, seat, card, terrain, creature });
    return;
  }
  const quiet = crew.met.length === 0;
  crew.closed = true;
  const rule = haunt ? haunt.spared : quiet ? 'B10' : 'B11';
  play.events.push({ type: 'closed', rule, seat, card, terrain, quiet });
  if (packToSize(crew) >= 0) sizePack(play, seat, card, false);
}

/** B13, B31. */
export function sizePack(play: Play, seat: Seat, card: Card, own: boolean): void {
  const crew = crewAt(play.state, seat);
  const pack = packToSize(crew);
  const { creature } = assertDefined(crew.met[pack], 'a pack with no size');
  const doubled = speciesOf(play, creature).comes === 'multitude';
  const count = packSizes[rankOf(card)] * (doubled ? 2 : 1);
  crew.met = crew.met.with(pack, { creature, count });
  play.events.push({ type: 'pack', rule: doubled ? 'B31' : 'B13', seat, card, creature, count, own });
}

/** B14. No more cards are turned, so none is owed for a kept joker (B35) or tests a boiler (B48). */
function wakeBogATen(play: Play, seat: Seat, card: Card): void {
  for (const crew of play.state.crews)
    Object.assign(crew, { met: [], again: 0, hurrying: crew.hurrying && crew.place.on === 'stones' });
  play.state.bogATen = { victim: null };
  play.events.push({ type: 'woke', rule: 'B14', seat, card });
}

/** B15. */
export const withinReachOfBogATen = (state: State): Seat[] =>
  seatsWhere(state, (crew) => crew.status === 'playing' && crew.place.on === 'deep' && isAboard(crew));

/** B15. */
export function chooseVictim(play: Play, seat: Seat, drawn: boolean): void {
  play.state.bogATen = { victim: seat };
  play.events.push({ type: 'victim', rule: 'B15', seat, drawn });
}

/** B16. */
export function drawBall(play: Play, seat: Seat, count: number): void {
  crewAt(play.state, seat).met = [{ creature: 'tentacle', count }];
  play.events.push({ type: 'tentacles', rule: 'B16', seat, count });
}
