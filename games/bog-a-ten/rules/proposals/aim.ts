import { cached } from '../../../../engine/lists';
import { biteOf, damageOf, firepowerOf, shootersAt } from '../turn/combat';
import { chancesOfRanks, killChance } from '../odds/kill-chance';
import type { StaticData } from '../play';
import type { Crew, Fight } from '../state';
import type { Creature } from '../wildlife/creatures';
import { firepowerToStop, speciesOf } from '../wildlife/fauna';

/** The chance that an aim kills one foe or drives it off, given the cards turned so far. */
export function chanceToStop(
  staticData: StaticData,
  fight: Fight,
  aim: readonly number[],
  foe: number,
): number {
  const shooters = shootersAt(aim, foe);
  const creature = fight.foes[foe]?.creature;
  if (shooters.length === 0 || !creature) return 0;
  const unturned = shooters.filter((shooter) => !fight.cards[shooter]).length;
  const needed = firepowerToStop(speciesOf(staticData, creature), staticData.options);
  return killChance(firepowerOf(fight, shooters).firepower, unturned, needed - 1, staticData.options.jokers);
}

/** Every aim, except those that only swap one creature for another of its kind. */
function distinctAims({ shooters, foes }: Fight): number[][] {
  const aims: number[][] = [];
  function extend(aim: number[]): void {
    if (aim.length === shooters) return void aims.push(aim);
    const offered: string[] = [];
    foes.forEach(({ creature }, foe) => {
      if (!aim.includes(foe)) {
        if (offered.includes(creature)) return;
        offered.push(creature);
      }
      extend([...aim, foe]);
    });
  }
  extend([]);
  return aims;
}

const proposals = new WeakMap<Fight, number[]>();

type Threat = { kills: number; damage: number } & Pick<Creature, 'simultaneous'>;

/** What one creature's attack does on average, from a new shoe: the chance of a death, and the damage. */
function threatOf(staticData: StaticData, creature: Creature, crew: Crew): Threat {
  const threat = { kills: 0, damage: 0, simultaneous: creature.simultaneous };
  for (const [card, chance] of chancesOfRanks(staticData.options.jokers)) {
    const { kills, damages } = biteOf(creature, card, crew);
    if (kills) threat.kills += chance;
    if (damages) threat.damage += chance * damageOf(card, crew);
  }
  return threat;
}

/** The men and the integrity that an aim is expected to cost, taking the creatures' cards one by one from a new shoe. */
export function expectedLosses(
  staticData: StaticData,
  crew: Crew,
  fight: Fight,
  aim: readonly number[],
  threats = threatsIn(staticData, crew, fight),
) {
  // The chance of each number of deaths, up to the whole crew.
  const deaths = [1];
  while (deaths.length <= crew.men) deaths.push(0);
  let [damage, stopped] = [0, 0];
  threats.forEach((threat, foe) => {
    const stop = aim.includes(foe) ? chanceToStop(staticData, fight, aim, foe) : 0;
    const attacks = threat.simultaneous ? 1 : 1 - stop;
    stopped += stop;
    damage += attacks * threat.damage;
    for (let n = crew.men - 1; n >= 0; n--) {
      const falls = (deaths[n] ?? 0) * attacks * threat.kills;
      deaths[n] = (deaths[n] ?? 0) - falls;
      deaths[n + 1] = (deaths[n + 1] ?? 0) + falls;
    }
  });
  return { men: deaths.reduce((sum, chance, n) => sum + chance * n, 0), damage, stopped };
}

function threatsIn(staticData: StaticData, crew: Crew, { foes }: Fight) {
  const known = new Map<string, Threat>();
  return foes.map(({ creature }) =>
    cached(known, creature, () => threatOf(staticData, speciesOf(staticData, creature), crew)),
  );
}

/** So much damage to a launch is counted as the loss of one man. */
const damageOfMan = 15;

/** The aim that minimises expected losses. Where nothing can be saved, as against Neanderthals, it kills the most. */
export function proposeAim(staticData: StaticData, crew: Crew, fight: Fight): number[] {
  let best = proposals.get(fight);
  if (best) return best;
  const threats = threatsIn(staticData, crew, fight);
  best = [];
  let least = Infinity;
  for (const aim of distinctAims(fight)) {
    const { men, damage, stopped } = expectedLosses(staticData, crew, fight, aim, threats);
    const cost = men + damage / damageOfMan - stopped / 1e6;
    if (cost < least - 1e-12) [best, least] = [aim, cost];
  }
  proposals.set(fight, best);
  return best;
}
