import { z } from 'zod';
import type { Card } from '../../engine/cards';
import type { Seat } from '../../engine/game';
import { type Refusal, refuse, sure } from '../../engine/refusal';
import { creatures } from './creatures';
import { fullCrew, isAboard, isSwimming, sink, wipeOut } from './crew';
import { crewAt, type Play } from './play';
import type { Options } from './setup';
import type { Crew, Fight, Foe } from './state';
import { isHigh, valueOf, weaponOf } from './values';

export const aimSchema = z.strictObject({ aim: z.array(z.int().min(0)).max(fullCrew) });
export type Aim = z.infer<typeof aimSchema>;

/** B11: the whole chain is fought together. */
export function newFight(crew: Crew, seat: Seat): Fight {
  const foes = crew.met.flatMap(({ creature, count }) =>
    Array.from({ length: count ?? 0 }, (): Foe => ({ creature, fate: 'alive', card: null })),
  );
  // B17. A lone shooter has no more to declare when the creatures are all alike.
  const allAlike = foes.every(({ creature }) => creature === foes[0]?.creature);
  const settled = foes.length === 1 || (crew.men === 1 && allAlike);
  const aim = settled ? Array.from({ length: crew.men }, () => 0) : null;
  return { seat, shooters: crew.men, knives: isSwimming(crew), foes, aim, cards: [], fired: false };
}

/** B17, B20: what a fight waits for. `volley` and `over` need nobody's answer. */
export function stageOf(options: Options, fight: Fight): 'aim' | 'fire' | 'volley' | 'attack' | 'over' {
  if (fight.fired) return nextAttacker(fight) < 0 ? 'over' : 'attack';
  const allTurned = fight.cards.length === fight.shooters;
  if (!fight.aim && (allTurned || !options.aimAfterCards)) return 'aim';
  return allTurned ? 'volley' : 'fire';
}

/** B20: in the order they were met. */
export const nextAttacker = (fight: Fight): number => fight.foes.findIndex(({ fate }) => fate === 'alive');

export const shootersAt = (aim: readonly number[], foe: number): number[] =>
  aim.flatMap((target, shooter) => (target === foe ? [shooter] : []));

/** B17. */
export function declareAim(play: Play, fight: Fight, { aim }: Aim): Refusal | null {
  if (aim.length !== fight.shooters) return refuse(`Each of the ${fight.shooters} must aim at one creature.`);
  if (aim.some((foe) => foe >= fight.foes.length))
    return refuse(`There are only ${fight.foes.length} creatures.`);
  fight.aim = aim;
  const groups = fight.foes
    .map(({ creature }, foe) => ({ creature, shooters: shootersAt(aim, foe) }))
    .filter(({ shooters }) => shooters.length > 0);
  play.events.push({ type: 'aimed', rule: 'B17', seat: fight.seat, groups });
  return null;
}

export function turnFireCard(play: Play, fight: Fight, card: Card): void {
  const shooter = fight.cards.push(card) - 1;
  const weapon = weaponOf(shooter, fight.knives);
  play.events.push({
    type: 'shot',
    rule: fight.knives ? 'B27' : 'B18',
    seat: fight.seat,
    shooter,
    card,
    weapon,
  });
}

/** B18: what some shooters bring, from the cards turned so far. */
export function firepowerOf(fight: Fight, shooters: readonly number[]) {
  let weapons = 0;
  let cards = 0;
  for (const shooter of shooters) {
    const card = fight.cards[shooter];
    weapons += weaponOf(shooter, fight.knives);
    cards += card ? valueOf(card) : 0;
  }
  return { weapons, cards, firepower: weapons + cards };
}

/** B18: equal is not enough, and surplus does not pass on. */
export function fireVolley(play: Play, fight: Fight): void {
  fight.fired = true;
  for (const [index, foe] of fight.foes.entries()) {
    const shooters = shootersAt(sure(fight.aim, 'an aim'), index);
    if (shooters.length === 0) continue;
    const { creature } = foe;
    const { hits } = creatures[creature];
    const sums = firepowerOf(fight, shooters);
    const outcome = sums.firepower > hits ? 'killed' : 'unharmed';
    if (outcome === 'killed') foe.fate = 'killed';
    play.events.push({ type: 'fired', rule: 'B18', seat: fight.seat, creature, ...sums, hits, outcome });
  }
}

/** B19, B20, B27. */
export function turnAttackCard(play: Play, fight: Fight, card: Card): void {
  const { seat } = fight;
  const crew = crewAt(play.state, seat);
  const foe = sure(fight.foes[nextAttacker(fight)], 'an attacker');
  foe.fate = 'attacked';
  foe.card = card;

  const result = isHigh(card) ? 'killed' : isAboard(crew) ? 'damaged' : 'missed';
  if (result === 'killed') crew.men -= 1;
  if (result === 'damaged') crew.integrity = Math.max(0, crew.integrity - valueOf(card));
  const { men, integrity } = crew;
  play.events.push({
    type: 'attacked',
    rule: 'B19',
    seat,
    creature: foe.creature,
    card,
    result,
    men,
    integrity,
  });

  if (men === 0) wipeOut(play, seat);
  else if (result === 'damaged' && integrity === 0) sink(play, seat);
}
