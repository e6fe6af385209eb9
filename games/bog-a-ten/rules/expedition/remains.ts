import { type Beast, beastNames, mostRelics, type Relics, type Wreck } from '../night/relics';
import type { NightTally } from '../season/tally';
import type { Night } from './choices';
import type { Occasion } from './homecoming';
import { freshName } from './names';

/** B64: what earlier nights have left. Named creatures follow the club, and a wreck lies in its own lagoon. */
export interface Remains {
  beasts: (Night & { beast: Beast; victims: string[] })[];
  wrecks: (Night & { wreck: Wreck; lagoon: string })[];
}

export const wrecksIn = ({ wrecks }: Remains, lagoon: string): Wreck[] =>
  wrecks.flatMap((each) => (each.lagoon === lagoon ? each.wreck : [])).slice(-mostRelics.wrecks);

export const relicsIn = (remains: Remains, lagoon: string): Relics => ({
  beasts: remains.beasts.map(({ beast }) => beast),
  wrecks: wrecksIn(remains, lagoon),
});

/** B64: at most one creature earns a name in a night, and a wreck is richer for having had fittings. */
export function remainsAfter(
  before: Remains,
  { relics, outfits, report }: NightTally,
  { season, night, lagoon, taken, random }: Occasion,
): Remains {
  const slain = report.beastsSlain.map((index) => relics.beasts[index]?.name);
  const beasts = before.beasts.filter(({ beast }) => !slain.includes(beast.name));
  const escaped = report.gotAway.find(({ creature }) =>
    beasts.every(({ beast }) => beast.creature !== creature),
  );
  if (escaped && beasts.length < mostRelics.beasts) {
    const beast = { name: freshName(beastNames, taken, random), creature: escaped.creature, bounty: 1 };
    beasts.push({ season, night, beast, victims: escaped.victims });
  }

  const looted = report.wrecksLooted.map((index) => relics.wrecks[index]?.name);
  // A correction may have sunk a launch that has sailed since.
  const gone = [...looted, ...outfits.map((outfit) => outfit?.launch)];
  const sunk = report.wrecksMade.flatMap(({ seat, name, at }) => {
    const loot = outfits[seat]?.fittings.length ? 2 : 1;
    return at ? { season, night, lagoon, wreck: { name, at, red: loot, black: loot } } : [];
  });
  return { beasts, wrecks: [...before.wrecks.filter(({ wreck }) => !gone.includes(wreck.name)), ...sunk] };
}
