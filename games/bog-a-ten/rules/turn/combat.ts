import { z } from 'zod';
import type { Card } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import { type Refusal, assertDefined } from '../../../../engine/refusal';
import {
  fullCrew,
  heroless,
  isAboard,
  isInWater,
  isSwimming,
  killMan,
  sink,
  veteransOf,
  wipeOut,
} from '../crew';
import { launchOf, perkOf } from '../night/crew-perks';
import { handsOf } from '../night/men';
import { claimBounty } from '../night/spoils';
import type { Options } from '../options';
import { crewAt, type Play, type StaticData } from '../play';
import { refuse } from '../refusals';
import type { Crew, Fight, Foe } from '../state';
import { aceValue, isHigh, jokerValue, lowestValue, valueOf, weaponOf } from '../values';
import type { Creature } from '../wildlife/creatures';
import { outcomeOfFire, speciesOf } from '../wildlife/fauna';

export const aimSchema = z.strictObject({ aim: z.array(z.int().min(0)).max(fullCrew) });
export type Aim = z.infer<typeof aimSchema>;

/** B11: the whole chain is fought together. */
export function newFight(crew: Crew, seat: Seat): Fight {
  const foes: Foe[] = [];
  for (const { creature, count } of crew.met)
    for (let i = 0; i < (count ?? 0); i++) foes.push({ creature, fate: 'alive', card: null });
  // B17. A lone shooter has no more to declare when the creatures are all alike.
  const allAlike = foes.every(({ creature }) => creature === foes[0]?.creature);
  const settled = foes.length === 1 || (crew.men === 1 && allAlike);
  const aim = settled ? Array<number>(crew.men).fill(0) : null;
  return {
    seat,
    shooters: crew.men,
    hero: crew.hero !== 'dead',
    knives: isSwimming(crew),
    ...veteransOf(crew),
    ...handsOf(crew),
    foes,
    aim,
    cards: [],
    fired: false,
  };
}

/** B17, B20: what a fight waits for. `volley` and `over` need nobody's answer. */
export function stageOf(options: Options, fight: Fight): 'aim' | 'fire' | 'volley' | 'attack' | 'over' {
  if (fight.fired) return nextAttacker(fight) < 0 ? 'over' : 'attack';
  const allTurned = fight.skipped || fight.cards.length === fight.shooters;
  if (!fight.aim && (allTurned || !options.aimAfterCards)) return 'aim';
  return allTurned ? 'volley' : 'fire';
}

/** B20: in the order they were met. */
export const nextAttacker = (fight: Fight): number => fight.foes.findIndex(isYetToAttack);

export const isYetToAttack = ({ fate }: Foe): boolean => fate === 'alive' || fate === 'dying';

/** Which man a shooter is. The hero is 0, so a crew that has lost him counts from 1. */
export const manOf = ({ hero }: Fight, shooter: number): number => shooter + Number(!hero);

/** B47. */
export const isVeteran = ({ veterans = 0 }: { veterans?: number }, man: number): boolean =>
  man > 0 && man <= veterans;

/** B18, B27, B47, B55: what a man adds to his card. A rifle always adds something. */
export function armsOf(fight: Fight, man: number): number {
  const weapon = weaponOf(man, fight.knives);
  const arms = fight.hands && !fight.knives ? Math.max(1, weapon + (fight.hands[man]?.rifle ?? 0)) : weapon;
  return arms + Number(isVeteran(fight, man));
}

/** B58. */
export const namedIn = ({ hands }: Fight, man: number) => hands?.[man]?.man ?? null;

const oddRifles = ({ hands, knives }: Fight): { rifles?: true } => (hands && !knives ? { rifles: true } : {});

export function shootersAt(aim: readonly number[], foe: number): number[] {
  const shooters: number[] = [];
  for (let shooter = 0; shooter < aim.length; shooter++) if (aim[shooter] === foe) shooters.push(shooter);
  return shooters;
}

/** B17. */
export function declareAim(play: Play, fight: Fight, { aim }: Aim): Refusal | null {
  if (aim.length !== fight.shooters) return refuse('aimIncomplete', fight.shooters);
  if (aim.some((foe) => foe >= fight.foes.length)) return refuse('aimAtNothing', fight.foes.length);
  fight.aim = aim;
  const groups = fight.foes
    .map(({ creature }, foe) => ({ creature, shooters: shootersAt(aim, foe) }))
    .filter(({ shooters }) => shooters.length > 0);
  play.events.push({ type: 'aimed', rule: 'B17', seat: fight.seat, groups });
  return null;
}

export function turnFireCard(play: Play, fight: Fight, card: Card): void {
  const shooter = manOf(fight, fight.cards.push(card) - 1);
  const weapon = armsOf(fight, shooter);
  const rule =
    card.rank === 'joker' ? 'B37' : isVeteran(fight, shooter) ? 'B47' : fight.knives ? 'B27' : 'B18';
  const man = namedIn(fight, shooter);
  play.events.push({
    type: 'shot',
    rule,
    seat: fight.seat,
    shooter,
    card,
    weapon,
    ...(man && { man }),
    ...oddRifles(fight),
  });
}

/** B18: what some shooters bring, from the cards turned so far. */
export function firepowerOf(fight: Fight, shooters: readonly number[]) {
  let weapons = 0;
  let cards = 0;
  for (const shooter of shooters) {
    const card = fight.cards[shooter];
    weapons += armsOf(fight, manOf(fight, shooter));
    cards += card ? valueOf(card) : fight.skipped ? lowestValue : 0;
  }
  return { weapons, cards, firepower: weapons + cards };
}

/** B17: whether the cards that are yet to be turned could not change what the volley does. */
export function isCertain(staticData: StaticData, fight: Fight, holdsJoker = false): boolean {
  const { aim, foes, cards } = fight;
  if (!aim) return false;
  const highest = holdsJoker || staticData.options.jokers > 0 ? jokerValue : aceValue;
  return foes.every(({ creature }, foe) => {
    const shooters = shootersAt(aim, foe);
    const unturned = shooters.filter((shooter) => !cards[shooter]).length;
    const { firepower } = firepowerOf(fight, shooters);
    const outcomeWith = (each: number) =>
      outcomeOfFire(speciesOf(staticData, creature), firepower + unturned * each, staticData.options);
    return outcomeWith(lowestValue) === outcomeWith(highest);
  });
}

/** B17. The cards stay in the shoe, so its count does not change. */
export function skipCards({ events }: Play, fight: Fight): void {
  fight.skipped = true;
  events.push({ type: 'skipped', rule: 'B17', seat: fight.seat, cards: fight.shooters - fight.cards.length });
}

/** B18, B31, B32, B34. Surplus does not pass on. */
export function fireVolley(play: Play, fight: Fight): void {
  fight.fired = true;
  for (const [index, foe] of fight.foes.entries()) {
    const shooters = shootersAt(assertDefined(fight.aim, 'an aim'), index);
    if (shooters.length === 0) continue;
    const { creature } = foe;
    const species = speciesOf(play, creature);
    const sums = firepowerOf(fight, shooters);
    const outcome = outcomeOfFire(species, sums.firepower, play.options);
    if (outcome !== 'unharmed') foe.fate = outcome === 'killed' && species.simultaneous ? 'dying' : outcome;
    const rule = species.undying ? 'B31' : outcome === 'driven-off' ? 'B32' : 'B18';
    const { hits } = species;
    const by = fight.hands ? shooters.flatMap((shooter) => namedIn(fight, manOf(fight, shooter)) ?? []) : [];
    play.events.push({
      type: 'fired',
      rule,
      seat: fight.seat,
      creature,
      ...sums,
      hits,
      outcome,
      ...(fight.skipped && { atLeast: true }),
      ...(by.length > 0 && { by }),
      ...oddRifles(fight),
    });
    if (outcome === 'killed') claimBounty(play, fight.seat, creature);
  }
}

/** B19, B31, B34, B40: what a creature's card does to a crew where it is. */
export function biteOf(creature: Creature, card: Card, crew: Crew): { kills: boolean; damages: boolean } {
  const deadly = isHigh(card) || (card.rank === 'joker' && isInWater(crew) && !creature.simultaneous);
  return {
    kills: creature.killsOnAce ? card.rank === 'A' : deadly,
    damages: !isHigh(card) && isAboard(crew) && !creature.simultaneous,
  };
}

/** B19, B55: the integrity that a card which damages a launch takes from it. */
export const damageOf = (card: Card, crew: Crew): number =>
  Math.max(1, valueOf(card) - perkOf(crew, 'armour'));

function ruleOfAttack({ simultaneous, killsOnAce }: Creature, card: Card): string {
  if (simultaneous) return 'B34';
  return card.rank === 'joker' ? 'B40' : killsOnAce ? 'B31' : 'B19';
}

/** B19, B20, B27. */
export function turnAttackCard(play: Play, fight: Fight, card: Card): void {
  const { seat } = fight;
  const crew = crewAt(play.state, seat);
  const foe = assertDefined(fight.foes[nextAttacker(fight)], 'an attacker');
  foe.fate = foe.fate === 'dying' ? 'killed' : 'attacked';
  foe.card = card;

  const { creature } = foe;
  const species = speciesOf(play, creature);
  const { kills, damages } = biteOf(species, card, crew);
  const [damage, launch] = damages ? [damageOf(card, crew), launchOf(crew)] : [0, null];
  const told = {
    ...heroless(crew),
    ...(kills && killMan(crew)),
    ...(damages && damage !== valueOf(card) && { damage }),
    ...(launch !== null && { launch }),
  };
  crew.integrity = Math.max(0, crew.integrity - damage);
  const result = kills ? (damages ? 'mauled' : 'killed') : damages ? 'damaged' : 'missed';
  const rule = ruleOfAttack(species, card);
  const { men, integrity } = crew;
  play.events.push({ type: 'attacked', rule, seat, creature, card, result, men, integrity, ...told });

  if (men === 0) wipeOut(play, seat);
  else if (damages && integrity === 0) sink(play, seat);
}
