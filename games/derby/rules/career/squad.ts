import { seeded } from '../../../../engine/random';
import { alike } from '../../../../engine/words';
import type { Club } from '../league/plan';
import type { Outing } from '../league/tally';
import type { Position } from '../teams/made-up-team';
import { type Member, squadSize } from '../teams/team';
import type { Act } from './choices';
import { inOrderOfAge, retiringEachSeason, rookie, seasonsOfRookie } from './recruits';
import {
  asSheSkates,
  canGain,
  type CareerSkater,
  experience,
  experienceFrom,
  heal,
  isOut,
  newSkater,
  weeksHurt,
  withGain,
} from './skater';

/** A team at one moment of its career. The functions here change it in place, so each fold has its own. */
export interface Squad {
  club: Club;
  /** The career's seed, made its own by the sheet that it began with. A merge may change its id, and a coach its name. */
  seed: string;
  season: number;
  /** The week that it is in. */
  week: number;
  skaters: CareerSkater[];
  /** Those who have retired, or were let go. */
  former: CareerSkater[];
  /** D47: whether it has scouted its next opponents, and whether it lost its last bout of this season. */
  scouted: boolean;
  beaten: boolean;
}

export const named = ({ skaters }: Squad, name: string): CareerSkater | undefined =>
  skaters.find(({ sheet }) => alike(sheet.name, name));

export const namesIn = ({ skaters, former }: Squad): string[] =>
  [...skaters, ...former].map(({ sheet }) => sheet.name.toLowerCase());

export function founded(club: Club, season: number, careerSeed: string): Squad {
  const seed = [careerSeed, ...club.team.skaters.map(({ name }) => name)].join('/');
  const byAge = inOrderOfAge(club.team.skaters, seed);
  const skaters = club.team.skaters.map((her) =>
    newSkater(her, 'founder', season, season + Math.floor(byAge.indexOf(her) / retiringEachSeason)),
  );
  return { club, seed, season, week: 1, skaters, former: [], scouted: false, beaten: false };
}

function join(squad: Squad, sheet: Member, arrival: CareerSkater['arrival'], draftedAs?: Position): void {
  const { season, skaters } = squad;
  const lastSeason = arrival === 'signing' ? season : season + seasonsOfRookie - 1;
  if (!named(squad, sheet.name) && skaters.length < squadSize.most)
    skaters.push({ ...newSkater(sheet, arrival, season, lastSeason), ...(draftedAs && { draftedAs }) });
}

function leave(squad: Squad, her: CareerSkater): void {
  squad.skaters = squad.skaters.filter((each) => each !== her);
  squad.former.push(her);
}

/** D48: walk-ons make up the numbers. `reserved` are names that they must not have. */
export function fillTo(size: number, squad: Squad, reserved: string[]): void {
  const taken = new Set([...reserved, ...namesIn(squad)]);
  const random = seeded(squad.seed, 'walk-ons', squad.season);
  while (squad.skaters.length < size) join(squad, rookie('blocker', 1, taken, random), 'walk-on');
}

/** D48: the veterans go, and everyone else is fit again. */
export function turnOfSeason(squad: Squad, club: Club, season: number): void {
  for (const her of squad.skaters.filter(({ lastSeason }) => lastSeason < season)) leave(squad, her);
  for (const her of squad.skaters) Object.assign(her, { sore: 0, injuries: [] });
  Object.assign(squad, { club, season, week: 1, scouted: false, beaten: false });
}

/** D45, D47, D48. An act stands even if she could no longer afford it, and lapses only if she is not in the team. */
export function carryOut(squad: Squad, act: Act): void {
  const her = 'name' in act ? named(squad, act.name) : undefined;
  switch (act.kind) {
    case 'draft':
      return join(squad, act.skater, 'draft', act.position);
    case 'rest':
      return squad.skaters.forEach(heal);
    case 'scout':
      squad.scouted = true;
      return;
    case 'train':
      if (her)
        Object.assign(her, { sore: her.sore + 1, experience: her.experience + experience.fromTraining });
      return;
    case 'sign': {
      const replaced = named(squad, act.replaces);
      if (replaced && !named(squad, act.skater.name))
        leave(squad, Object.assign(replaced, { lastSeason: squad.season, released: true }));
      return join(squad, act.skater, 'signing');
    }
    case 'grow':
      if (!her || !canGain(her, act.gain)) return;
      her.sheet = withGain(her.sheet, act.gain);
      her.gains.push(act.gain);
      her.experience = Math.max(0, her.experience - act.cost);
      return;
    case 'ready':
      return;
  }
}

/** D45, D46, D49: what a bout against the team `rivals` leaves behind it. */
export function afterBout(squad: Squad, outings: Outing[], rivals: number, beaten: boolean): void {
  squad.skaters.forEach(heal);
  for (const outing of outings) {
    const her = named(squad, outing.name);
    if (!her) continue;
    her.bouts += 1;
    her.points += outing.points;
    her.hits += outing.hits;
    const earned = experienceFrom(outing);
    her.sore = Number(earned >= experience.leavesSore);
    if (her.arrival !== 'signing') her.experience += squad.scouted ? Math.floor(earned / 2) : earned;
    for (const { attribute, grave } of outing.hurts)
      her.injuries.push({ attribute, weeks: grave ? weeksHurt.grave : weeksHurt.usual });
    const against = outing.hurts.at(-1)?.by;
    her.grudges = her.grudges.filter(({ club }) => club !== rivals);
    if (against) her.grudges.push({ club: rivals, against });
  }
  Object.assign(squad, { scouted: false, beaten });
}

/** D46: so many are always fit to skate. If more are out, they skate hurt. */
export const fewestFit = 8;

/** The team as it would skate against `rivals`, in the order of its sheet. */
export function fielded({ skaters, scouted }: Squad, rivals: number) {
  const out = skaters.filter(isOut).slice(0, Math.max(0, skaters.length - fewestFit));
  return skaters.map((her) => {
    const grudge = her.grudges.find(({ club }) => club === rivals)?.against;
    const sheet = asSheSkates(her, { scouted, grudge: grudge !== undefined });
    return { her, sheet, grudge, absent: out.includes(her) };
  });
}
