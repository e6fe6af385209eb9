import { type Card, isAceOfSpades } from '../../engine/cards';
import type { Seat } from '../../engine/game';
import { sure } from '../../engine/refusal';
import { type CreatureId, creatures, encounterTable, packSizes } from './creatures';
import { isAboard, isSwimming, seatsWhere, terrainOf } from './crew';
import { crewAt, type Play } from './play';
import type { Options } from './setup';
import type { Crew, State } from './state';

/** B10, B12. */
export function creatureFor(options: Options, crew: Crew, rank: Card['rank']): CreatureId | null {
  const creature = encounterTable[terrainOf(crew)][rank] ?? null;
  return creature === 'shark' && !isSwimming(crew) && !options.sharksAttackLaunches ? null : creature;
}

/** The place in its chain of the first pack that has no size yet, or -1. */
export const packToSize = (crew: Crew): number => crew.met.findIndex(({ count }) => count === null);

/** B10 to B14. */
export function turnEncounterCard(play: Play, seat: Seat, card: Card): void {
  if (isAceOfSpades(card)) return wakeBogATen(play, seat, card);
  const crew = crewAt(play.state, seat);
  const terrain = terrainOf(crew);
  const creature = creatureFor(play.options, crew, card.rank);
  if (creature) {
    crew.met.push({ creature, count: creatures[creature].comes === 'pack' ? null : 1 });
    play.events.push({ type: 'met', rule: 'B10', seat, card, terrain, creature });
    return;
  }
  const quiet = crew.met.length === 0;
  const spared = encounterTable[terrain][card.rank] === 'shark';
  crew.closed = true;
  play.events.push({
    type: 'closed',
    rule: spared ? 'B12' : quiet ? 'B10' : 'B11',
    seat,
    card,
    terrain,
    quiet,
  });
  if (packToSize(crew) >= 0) sizePack(play, seat, card, false);
}

/** B13. */
export function sizePack(play: Play, seat: Seat, card: Card, own: boolean): void {
  const crew = crewAt(play.state, seat);
  const pack = sure(crew.met[packToSize(crew)], 'a pack with no size');
  pack.count = sure(card.rank === 'joker' ? null : packSizes[card.rank], 'a card with a rank');
  play.events.push({
    type: 'pack',
    rule: 'B13',
    seat,
    card,
    creature: pack.creature,
    count: pack.count,
    own,
  });
}

/** B14. */
function wakeBogATen(play: Play, seat: Seat, card: Card): void {
  for (const crew of play.state.crews) crew.met = [];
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
