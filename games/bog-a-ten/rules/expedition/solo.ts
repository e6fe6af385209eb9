import type { BotLevel, Source } from '../../../../engine/game';
import { seeded } from '../../../../engine/random';
import { count } from '../../../../engine/words';
import type { Entrant } from '../entrants';
import type { Beginning } from '../season';
import { type Plan, usualPoints } from '../season/plan';
import { type SeasonRecord, seasonOf } from '../season/standings';
import type { Night } from './choices';
import { usualNights } from './points';

const rivals: Pick<Entrant, 'name' | 'colour' | 'style'>[] = [
  { name: 'Major Rashleigh', colour: 'orange', style: 'reckless' },
  { name: 'Miss Prudence', colour: 'blue', style: 'cautious' },
  { name: 'Baron Grabbe', colour: 'yellow', style: 'greedy' },
  { name: 'Doctor Vetch', colour: 'purple', style: 'spiteful' },
];
const rivalsAtOnce = 3;

/** B68: how the rivals play on a night, and the guineas that they draw beyond the wage. */
export function oppositionOn({ season, night }: Night): { level: BotLevel; pay: number } {
  if (season > 1 || night > 4) return { level: 'expert', pay: season + 2 };
  return night > 2 ? { level: 'club', pay: 2 } : { level: 'novice', pay: 1 };
}

export function rivalsPay({ expedition }: Plan, crew: number, night: Night): number {
  return expedition?.solo === undefined || expedition.solo === crew ? 0 : oppositionOn(night).pay;
}

/** B68: backers stand so many nights running without a place as good as this. */
export const backing = { nights: 3, place: 2 };

export interface Backers {
  member: number;
  /** How many more poor nights running would be the end. At 0 they have withdrawn. */
  patience: number;
}

/** B68. Null unless this is a solo expedition. Only the latest nights count, so no correction undoes a played game. */
export function backersOf(record: SeasonRecord, season = record.plan.seasons.length): Backers | null {
  const member = record.plan.expedition?.solo;
  if (member === undefined) return null;
  const { standings, champions } = seasonOf(record, season);
  const own = standings.find(({ id }) => id === member);
  if (!own) return null;
  const pleased = own.voyages.findLastIndex(([best]) => best && best.place <= backing.place);
  const isForgiven = champions.includes(own) || season < record.plan.seasons.length;
  const poor = isForgiven ? 0 : own.voyages.length - 1 - pleased;
  return { member, patience: Math.max(0, backing.nights - poor) };
}

export const isAbandoned = (record: SeasonRecord, season?: number): boolean =>
  backersOf(record, season)?.patience === 0;

export function backersInWords({ patience }: Backers): string {
  if (patience === 0) return 'Your backers have withdrawn, and the expedition is over.';
  if (patience === 1) return 'Come first or second tonight, or your backers withdraw.';
  return `Your backers withdraw unless you come first or second within ${count(patience, 'night')}.`;
}

/** B68: the seed says which rivals sail. */
export function soloExpedition(cards: Source, seed: string): { name: string; choices: Beginning } {
  const { level: player } = oppositionOn({ season: 1, night: 1 });
  const others = seeded(seed, 'rivals').shuffled(rivals).slice(0, rivalsAtOnce);
  return {
    name: 'A solo expedition',
    choices: {
      crews: [
        { name: 'Your crew', colour: 'red', player: 'person', cards },
        ...others.map((rival): Entrant => ({ ...rival, player, cards: 'dealt' })),
      ],
      terms: { points: usualPoints, length: usualNights, veterans: false },
      expedition: { seed, solo: 0 },
    },
  };
}
