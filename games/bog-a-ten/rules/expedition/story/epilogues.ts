import { nth, oneOf, type Story } from '../../../../../engine/story';
import { count, listed } from '../../../../../engine/words';
import { crewColours } from '../../entrants';
import type { Season, Standing } from '../../season/standings';
import { summed } from '../../season/tally';
import type { Company, Hand } from '../company';
import type { Books } from '../fold';
import { guineas } from '../purse';
import { causeOfMany, place } from './words';

function placing(crew: Standing, { champions, games }: Season, isAbandoned: boolean): string {
  const { name, wins, idols, points } = crew;
  const haul = idols > 0 ? `${count(idols, 'idol')} brought home` : 'no idol to show';
  const record = `${count(points, 'point')} from ${count(crew.games, 'night')}, and ${haul}`;
  if (isAbandoned) return `${name} had ${record}, when the money stopped.`;
  if (!champions.includes(crew))
    return `${name} finished ${nth(crew.place)}, with ${record}.${wins > 0 && games.length > 1 ? '' : ` ${excuse(crew)}`}`;
  const reward = [
    'The Society has voted a medal, and sent the bill for it.',
    'A lecture tour is booked, and the creatures grow with each telling.',
    'A small, damp island now bears the name.',
  ];
  return `${name} ${champions.length > 1 ? 'shared' : 'took'} the title, with ${record}. ${oneOf(reward, name, points)}`;
}

const excuse = ({ name, points }: Standing) =>
  oneOf(
    [
      'The charts are blamed.',
      'The memoirs will put it differently.',
      'It was, they insist, a botanical survey.',
    ],
    name,
    points,
  );

/** What one man did, to follow his name. */
function deedsOf({ nights, idols, kills }: Hand): string {
  return listed([
    `sailed ${count(nights, 'night')}`,
    ...(kills.length > 0
      ? [`helped to kill ${kills.length > 1 ? count(kills.length, 'creature') : kills.join('')}`]
      : []),
    ...(idols > 0 ? [`laid hands on ${count(idols, 'idol')}`] : []),
  ]);
}

const renown = ({ nights, idols, kills }: Hand) => 2 * nights + 2 * idols + kills.length;

function menLines({ men, graves }: Company, season: number): string[] {
  const [best] = men.filter(({ nights }) => nights > 0).sort((a, b) => renown(b) - renown(a));
  const lost = graves.filter((grave) => grave.season === season);
  const [dead, marooned] = [lost.filter(({ to }) => to !== null), lost.filter(({ to }) => to === null)];
  const [mourned] = dead.toSorted((a, b) => renown(b.man) - renown(a.man));
  const [worst] = summed(dead.map(({ to }) => [to ?? '', 1]));
  const later = [
    'keeps a public house',
    'has moved as far from the sea as he can',
    'will tell you about it for a drink',
  ];
  const marooning = marooned[0];
  return [
    best && `${best.name}, who ${deedsOf(best)}, ${oneOf(later, best.name)}.`,
    marooning &&
      `${listed(marooned.map(({ man }) => man.name))} never came out of ${place(marooning.lagoon)}. Smoke has been seen there since.`,
    mourned &&
      `${dead.length > 1 ? `Of ${count(dead.length, 'grave')}, the best kept` : 'The only grave'} is that of ${mourned.man.name}, who ${deedsOf(mourned.man)}, and fell to ${mourned.to} on night ${mourned.night}.`,
    worst &&
      worst[1] > 2 &&
      oneOf(
        [
          `The headstones blame ${causeOfMany(worst[0])} ${worst[1]} times.`,
          `It is unwise to mention ${causeOfMany(worst[0])}, after ${worst[1]} funerals.`,
        ],
        mourned?.man.name ?? '',
      ),
    best && lost.length === 0 && 'Not a man was lost, which the insurers find suspicious.',
  ].filter((line) => typeof line === 'string');
}

function launchLine({ launch, lostLaunches, purse, nights }: Company, season: number): string {
  const lost = lostLaunches.filter((each) => each.season === season);
  const fates = listed(lost.map(({ name, lagoon }) => `the ${name} at ${place(lagoon)}`));
  const fate = fates
    ? `They left ${fates}.`
    : `The ${launch} is ${nights > 0 ? 'still afloat' : 'as good as new'}.`;
  return `${fate} There ${purse === 1 ? 'is' : 'are'} ${guineas(purse)} in the tin.`;
}

/** B66: one for each crew that sailed, from what it did. */
export const epiloguesOf = (season: Season, books: Books, isAbandoned: boolean): Story['epilogues'] =>
  season.standings
    .filter(({ games }) => games > 0)
    .map((crew) => {
      const company = books.companies.get(crew.id ?? -1);
      const rest = company
        ? [menLines(company, season.season).join(' '), launchLine(company, season.season)]
        : [];
      return {
        ...{ heading: crew.name, colour: crewColours[crew.colour] },
        paragraphs: [placing(crew, season, isAbandoned), ...rest].filter(Boolean),
      };
    });
