import { same } from '../../../../engine/json';
import { sumOf } from '../../../../engine/lists';
import { listed, possessive } from '../../../../engine/words';
import { traits } from '../night/gear';
import type { Outfit } from '../night/outfit';
import type { Relics } from '../night/relics';
import { type Choice, purchasesIn } from './choices';
import { afterPort, type Company } from './company';
import { guineas } from './purse';
import type { Remains } from './remains';
import { wareInWords } from './wares';

/* B67: where the games as they now stand differ from what a later choice or game was made with. */

/** How much more a crew came into port with than it had when it chose. */
const purseGap = ({ purse }: Company, choices: Choice[]): number =>
  purse - (choices.find((choice) => choice.purse !== purse)?.purse ?? purse);

/** As much of that as is left when it has paid. The next port need not tell of it again. */
export const gapLeft = (company: Company, choices: Choice[]): number =>
  afterPort(company, choices).purse -
  afterPort({ ...company, purse: company.purse - purseGap(company, choices) }, choices).purse;

/** `told` is the gap that an earlier port has already accounted for. */
export function purseChanges(company: Company, choices: Choice[], night: number, told: number): string[] {
  const { name, purse } = company;
  const gap = purseGap(company, choices);
  const bought = purchasesIn(choices);
  const things = listed(bought.map(({ ware }) => wareInWords(ware)));
  const isOverspent = sumOf(bought, ({ price }) => price) > purse;
  if (gap === 0 || (gap === told && !isOverspent))
    return isOverspent
      ? [
          `${name} bought more before night ${night} than ${guineas(purse)} would pay for, and keeps it all: ${things}.`,
        ]
      : [];
  const kept = bought.length > 0 ? ` What it bought stands: ${things}.` : '';
  const owed = isOverspent ? ' It owes nothing.' : '';
  return [
    `${name} came into port before night ${night} with ${guineas(purse)}, not ${purse - gap}.${kept}${owed}`,
  ];
}

export function outfitChanges(company: Company, outfit: Outfit, night: number): string[] {
  const whose = possessive(company.name);
  const aboard = (name: string) => outfit.men.find((man) => man.name === name);
  const risen = company.graves.filter(({ man }) => aboard(man.name)).map(({ man }) => man.name);
  const left = company.men.filter(({ name, nights }) => nights > 0 && !aboard(name)).map(({ name }) => name);
  const remade = company.men.flatMap((man) => {
    const own = aboard(man.name)?.traits;
    if (!own || same(own, man.traits)) return [];
    return `${man.name} (${own.map((id) => traits[id].name).join(', ') || 'no trait'})`;
  });
  const isRaised = company.lostLaunches.some(({ name }) => name === outfit.launch);
  const isSwapped = company.launch !== outfit.launch && !isRaised;
  return [
    risen.length > 0 &&
      `${whose} ${listed(risen)} would now have been lost before night ${night}, but sailed on it, and so lived.`,
    left.length > 0 &&
      `${whose} ${listed(left)} would now have sailed on night ${night}, but had been replaced, and so retired ashore.`,
    remade.length > 0 && `${whose} men keep the traits that they had on night ${night}: ${listed(remade)}.`,
    isRaised &&
      `${whose} ${outfit.launch} would now have been lost before night ${night}, but sailed on it all the same.`,
    isSwapped &&
      `${company.name} would now have had the ${company.launch} on night ${night}, but sailed in the ${outfit.launch}.`,
  ].filter((line) => line !== false);
}

export function relicChanges({ beasts, wrecks }: Remains, played: Relics, night: number): string[] {
  const known = [...beasts.map(({ beast }) => beast.name), ...wrecks.map(({ wreck }) => wreck.name)];
  const strays = [...played.beasts, ...played.wrecks].filter(({ name }) => !known.includes(name));
  const names = listed(strays.map(({ name }) => `the ${name}`));
  return names
    ? [`Night ${night} was played with ${names}, which the earlier nights no longer leave behind.`]
    : [];
}
