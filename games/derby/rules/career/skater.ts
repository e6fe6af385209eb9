import { isAmong } from '../../../../engine/lists';
import { capital, count, listed } from '../../../../engine/words';
import type { Outing } from '../league/tally';
import type { Position } from '../teams/made-up-team';
import {
  abilities,
  type Attribute,
  attributes,
  canBeBought,
  dearAttributes,
  type Member,
} from '../teams/team';
import { type Gain, gainInWords } from './choices';

/** A skater in a career. */
export interface CareerSkater {
  /** With all that she has gained, and nothing that ails her. */
  sheet: Member;
  /** What she has yet to spend. */
  experience: number;
  gains: Gain[];
  arrival: 'founder' | 'draft' | 'walk-on' | 'signing';
  /** Beside veterans, a rookie's sheet would pass for a blocker's. */
  draftedAs?: Position;
  firstSeason: number;
  lastSeason: number;
  /** Whether she was let go before her time. */
  released?: true;
  /** What she loses from Speed and Strength in her next bout. */
  sore: number;
  injuries: { attribute: Attribute; weeks: number }[];
  /** Who injured her, and for which team. */
  grudges: { club: number; against: string }[];
  bouts: number;
  points: number;
  hits: number;
}

export const newSkater = (
  sheet: Member,
  arrival: CareerSkater['arrival'],
  firstSeason: number,
  lastSeason: number,
): CareerSkater => ({
  ...{ sheet, arrival, firstSeason, lastSeason, experience: 0, gains: [] },
  ...{ sore: 0, injuries: [], grudges: [], bouts: 0, points: 0, hits: 0 },
});

/** D45 to D47. */
export const experience = { mostInBout: 5, leavesSore: 4, fromTraining: 8, cheap: 5, dear: 8, eachGain: 3 };

/** D45. */
export const experienceFrom = ({ points, hits }: Pick<Outing, 'points' | 'hits'>): number =>
  Math.min(experience.mostInBout, 1 + Math.floor(points / 2) + hits);

/** D2, D45. */
export const canGain = ({ sheet }: CareerSkater, gain: Gain): boolean =>
  isAmong(attributes, gain)
    ? canBeBought(sheet[gain] + 1)
    : sheet.abilities.length < 2 && !sheet.abilities.includes(gain);

/** D45: what is dear on a team sheet is dear here too. */
export function costOfGain({ sheet, gains }: CareerSkater, gain: Gain): number {
  const isDear = isAmong(attributes, gain)
    ? dearAttributes.includes(gain) && sheet[gain] >= 8
    : abilities[gain].cost > 2;
  return (isDear ? experience.dear : experience.cheap) + experience.eachGain * gains.length;
}

export const withGain = (sheet: Member, gain: Gain): Member =>
  isAmong(attributes, gain)
    ? { ...sheet, [gain]: sheet[gain] + 1 }
    : { ...sheet, abilities: [...sheet.abilities, gain] };

/** D46: how many weeks an injury lasts. She is out for those beyond a usual one's. */
export const weeksHurt = { usual: 2, grave: 3 };

export const isOut = ({ injuries }: CareerSkater): boolean =>
  injuries.some(({ weeks }) => weeks > weeksHurt.usual);

export const isAiling = ({ sore, injuries }: CareerSkater): boolean => sore > 0 || injuries.length > 0;

/** D46: a week goes by. */
export function heal(her: CareerSkater): void {
  her.sore = 0;
  her.injuries = her.injuries.flatMap((each) => (each.weeks > 1 ? { ...each, weeks: each.weeks - 1 } : []));
}

/** D46, D47, D49: her sheet for one bout. */
export function asSheSkates(her: CareerSkater, has: { scouted: boolean; grudge: boolean }): Member {
  const { sore } = her;
  const change = { soul: Number(has.grudge), speed: -sore, strategy: Number(has.scouted), strength: -sore };
  const sheet = { ...her.sheet };
  for (const name of attributes) {
    const hurt = her.injuries.filter(({ attribute }) => attribute === name).length;
    sheet[name] = Math.min(11, Math.max(5, sheet[name] + change[name] - hurt));
  }
  return sheet;
}

export const sheetInWords = (sheet: Member): string =>
  [...attributes.map((name) => `${capital(name)} ${sheet[name]}`), ...sheet.abilities].join(', ');

/** "+2 Strength and Long Reach". */
export function gainsInWords({ gains }: CareerSkater): string {
  const times = (gain: Gain) => gains.filter((each) => each === gain).length;
  return listed([...new Set(gains)].map((gain) => gainInWords(gain).replace('+1', `+${times(gain)}`)));
}

/** What her card says beyond her sheet. */
export const notesOn = (her: CareerSkater, season: number): string[] =>
  [
    her.gains.length > 0 && `Gained ${gainsInWords(her)}`,
    isOut(her) && 'Misses the next bout',
    ...her.injuries.map(
      ({ attribute, weeks }) => `Hurt: −1 ${capital(attribute)} for ${count(weeks, 'week')}`,
    ),
    her.sore > 0 && `Sore: −${her.sore} Speed and Strength`,
    her.firstSeason === season && (her.arrival === 'draft' || her.arrival === 'walk-on') && 'Rookie',
    her.lastSeason === season && 'Retires after this season',
  ].filter((note) => note !== false);
