import { firepowerOf, shootersAt } from './combat';
import { killChance } from './kill-chance';
import type { Scenery } from './play';
import type { Fight } from './state';
import type { Creature } from './wildlife/creatures';
import { firepowerToStop, speciesOf } from './wildlife/fauna';

/** The chance that an aim kills one foe or drives it off, given the cards turned so far. */
export function chanceToStop(scenery: Scenery, fight: Fight, aim: readonly number[], foe: number): number {
  const shooters = shootersAt(aim, foe);
  const creature = fight.foes[foe]?.creature;
  if (shooters.length === 0 || !creature) return 0;
  const unturned = shooters.filter((shooter) => !fight.cards[shooter]).length;
  const needed = firepowerToStop(speciesOf(scenery, creature), scenery.options);
  return killChance(firepowerOf(fight, shooters).firepower, unturned, needed - 1, scenery.options.jokers);
}

/** Every aim, except those that only swap one creature for another of its kind. */
function* distinctAims(fight: Fight, aim: number[] = []): Generator<number[]> {
  if (aim.length === fight.shooters) return yield aim;
  const offered = new Set<string>();
  for (const [foe, { creature }] of fight.foes.entries()) {
    if (!aim.includes(foe)) {
      if (offered.has(creature)) continue;
      offered.add(creature);
    }
    yield* distinctAims(fight, [...aim, foe]);
  }
}

const proposals = new WeakMap<Fight, number[]>();

/** What stopping it saves, against a creature that kills on any high card. Killing a Neanderthal saves nobody (B34). */
function menaceOf({ simultaneous, killsOnAce }: Creature): number {
  if (simultaneous) return 0.001;
  return killsOnAce ? 0.25 : 1;
}

/** The aim that stops the most deadly attacks, on average. */
export function proposeAim(scenery: Scenery, fight: Fight): number[] {
  let best = proposals.get(fight);
  if (best) return best;
  const menaces = fight.foes.map(({ creature }) => menaceOf(speciesOf(scenery, creature)));
  best = [];
  let most = -1;
  for (const aim of distinctAims(fight)) {
    const kills = [...new Set(aim)].reduce(
      (sum, foe) => sum + (menaces[foe] ?? 0) * chanceToStop(scenery, fight, aim, foe),
      0,
    );
    if (kills > most + 1e-9) [best, most] = [aim, kills];
  }
  proposals.set(fight, best);
  return best;
}
