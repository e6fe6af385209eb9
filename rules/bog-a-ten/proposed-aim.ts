import { firepowerOf, shootersAt } from './combat';
import { creatures } from './creatures';
import { killChance } from './kill-chance';
import type { Fight } from './state';

/** The chance that an aim kills one foe, given the cards turned so far. */
export function chanceToKill(fight: Fight, aim: readonly number[], foe: number): number {
  const shooters = shootersAt(aim, foe);
  const creature = fight.foes[foe]?.creature;
  if (shooters.length === 0 || !creature) return 0;
  const unturned = shooters.filter((shooter) => !fight.cards[shooter]).length;
  return killChance(firepowerOf(fight, shooters).firepower, unturned, creatures[creature].hits);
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

/** Every survivor attacks alike (B19), so the best aim is the one that kills the most on average. */
export function proposeAim(fight: Fight): number[] {
  let best = proposals.get(fight);
  if (best) return best;
  best = [];
  let most = -1;
  for (const aim of distinctAims(fight)) {
    const kills = [...new Set(aim)].reduce((sum, foe) => sum + chanceToKill(fight, aim, foe), 0);
    if (kills > most + 1e-9) [best, most] = [aim, kills];
  }
  proposals.set(fight, best);
  return best;
}
