import { sumOf } from '../../../../engine/lists';
import type { Colour } from '../entrants';
import { fittings, hirelings, rumours } from '../night/gear';
import type { Man, Outfit } from '../night/outfit';
import type { Member } from '../season/plan';
import { type Choice, type Night, purchasesIn } from './choices';
import { foundingNames } from './names';
import { money } from './purse';
import { among, type WareId } from './wares';

/** A named man, and his deeds. `kills` are what he had a hand in killing: "a Tylosaur". */
export interface Hand extends Man {
  nights: number;
  idols: number;
  kills: string[];
}

export interface Grave extends Night {
  man: Hand;
  lagoon: string;
  /** "a Tylosaur". Null for a man who was shut in on a last night. */
  to: string | null;
}

/** B61: all that a crew of an expedition has and remembers, between two nights. */
export interface Company {
  id: number;
  name: string;
  colour: Colour;
  launch: string;
  /** The launch's fittings, and the hirelings and rumours that wait for its next night. */
  gear: WareId[];
  /** The hero, and then the retainers by seniority. */
  men: Hand[];
  graves: Grave[];
  lostLaunches: (Night & { name: string; lagoon: string })[];
  purse: number;
  /** How many its named men have sailed. */
  nights: number;
}

export const recruit = (name: string): Hand => ({ name, traits: [], nights: 0, idols: 0, kills: [] });

export function founded(seed: string, { id, name, colour }: Member): Company {
  const { launch, men } = foundingNames(seed, id);
  return {
    ...{ id, name, colour, launch, men: men.map(recruit) },
    ...{ gear: [], graves: [], lostLaunches: [], purse: money.atFirst, nights: 0 },
  };
}

/** B63, B67: a purchase stands even if it could no longer be afforded. */
export function afterPort(company: Company, choices: Choice[]): Company {
  const bought = purchasesIn(choices);
  return {
    ...company,
    gear: [...new Set([...company.gear, ...bought.map(({ ware }) => ware)])],
    purse: Math.max(0, company.purse - sumOf(bought, ({ price }) => price)),
  };
}

export const paid = (company: Company, sum: number): Company => ({
  ...company,
  purse: Math.min(money.most, company.purse + sum),
});

export const outfitOf = ({ launch, gear, men }: Company): Outfit => ({
  launch,
  fittings: among(fittings, gear),
  men: men.map(({ name, traits }) => ({ name, traits })),
  hirelings: among(hirelings, gear),
  rumours: among(rumours, gear),
});

/** B67: the crew as it really sailed, whatever the games before now say. A man who sailed has no grave. */
export function asItSailed(company: Company, { launch, men }: Outfit): Company {
  const known = [...company.men, ...company.graves.map(({ man }) => man)];
  return {
    ...company,
    launch,
    men: men.map((man) => ({
      ...(known.find(({ name }) => name === man.name) ?? recruit(man.name)),
      ...man,
    })),
    graves: company.graves.filter(({ man }) => men.every(({ name }) => name !== man.name)),
    lostLaunches: company.lostLaunches.filter(({ name }) => name !== launch),
  };
}
