import type { Crew, Fight } from '../state';
import { launchOf, perkOf, perkOfMan } from './crew-perks';
import type { Named } from './outfit';

/* B58: which of a crew's men have names. A castaway has none, and stands after those who have. */

const retainerPlaces = [1, 2, 3];

/** The man who is the hero (0), or so far down the retainers who are left. */
export function manAt({ outfit }: Crew, man: number): Named | null {
  if (!outfit) return null;
  const place = man === 0 ? 0 : retainerPlaces.filter((each) => !outfit.fallen.includes(each))[man - 1];
  const name = outfit.men[place ?? -1]?.name;
  return place === undefined || name === undefined ? null : { place, name };
}

/** For the event that tells of his death. */
export function bury(crew: Crew, man: number): { fallen?: Named } {
  const fallen = manAt(crew, man);
  if (!crew.outfit || !fallen) return {};
  crew.outfit = { ...crew.outfit, fallen: [...crew.outfit.fallen, fallen.place] };
  return { fallen };
}

/** After the umpire has added or taken away so many retainers. Those who fell last come back first. */
export function recount(crew: Crew, retainers: number, added: number): void {
  const { outfit } = crew;
  if (!outfit) return;
  const dead = outfit.fallen.filter((place) => place > 0);
  const stillDead = dead.slice(0, Math.max(0, dead.length - Math.max(0, added)));
  const struckOff = retainerPlaces.filter((place) => !stillDead.includes(place)).slice(retainers);
  const hero = crew.hero === 'dead' || crew.men === 0 ? [0] : [];
  crew.outfit = { ...outfit, fallen: [...hero, ...stillDead, ...struckOff.reverse()] };
}

/** B55, B58: each man as he goes into a fight. Nothing, for a crew with no names and plain rifles. */
export function handsOf(crew: Crew): Pick<Fight, 'hands'> {
  const rifles = perkOf(crew, 'rifles');
  if (!crew.outfit && rifles === 0) return {};
  const hands = [0, ...retainerPlaces].map((each) => {
    const man = manAt(crew, each);
    return { man, rifle: rifles + (man ? perkOfMan(crew, man.place, 'ownRifle') : 0) };
  });
  return { hands };
}

/** B57: the fittings do not go with a crew to a raft, or to a rival's launch. */
export function replaceLaunch(crew: Crew): void {
  if (crew.outfit) crew.outfit = { ...crew.outfit, isReplaced: true };
}

/** B59, for the event that tells of a launch's loss. It is asked while the launch is still there. */
export function wreckOf(crew: Crew): { wreck?: { name: string; at: Crew['at'] } } {
  const name = launchOf(crew);
  return name === null ? {} : { wreck: { name, at: crew.at } };
}

/** B57, for an event. */
export function launchNamed(crew: Crew): { launch?: string } {
  const launch = launchOf(crew);
  return launch === null ? {} : { launch };
}
