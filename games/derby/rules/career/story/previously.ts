import { isFinished } from '../../../../../engine/series';
import type { Story } from '../../../../../engine/story';
import { capital, listed } from '../../../../../engine/words';
import type { Club } from '../../league/plan';
import {
  finalSlot,
  type Fixture,
  headlineOf,
  type LeagueRecord,
  type Season,
  seasonOf,
} from '../../league/table';
import { boardOf, isTargetOpen, verdictInWords } from '../board';
import { boutsOf, squadOf } from '../fold';
import { rivalryInWords } from '../matters';
import { featsOf, meetingsOf } from '../records';
import { fielded } from '../squad';
import { coachInWords, styles } from '../styles';
import { closeSeasonInWords } from './chronicle';
import { featsInWords, injuriesInWords, resultInWords, sidesOf, starsInWords } from './report';
import { roundOf, the } from './words';

/** The most that the Table has room for, under each heading. */
const mostLines = 4;

const hasPerson = (clubs: Club[]) => clubs.some(({ player }) => player === 'person');

/** The last bout that a person played, and the rest of its round. */
function lastTime(record: LeagueRecord, season: Season): string[] {
  const bouts = boutsOf(record)
    .filter(isFinished)
    .filter((bout) => bout.season === season.season);
  const people = season.terms.clubs.filter((club) => hasPerson([club])).map(({ id }) => id);
  const isWatched = ({ members }: (typeof bouts)[number]) => members.some((id) => people.includes(id));
  const last = (season.champion ? undefined : bouts.findLast(isWatched)) ?? bouts.at(-1);
  if (!last) {
    if (season.season === 1) return [];
    return [`${headlineOf(seasonOf(record, season.season - 1))}.`, ...closeSeasonInWords(record, season)];
  }
  const sides = sidesOf(record, last);
  const elsewhere = bouts.flatMap((bout) => {
    const theirs = bout !== last && bout.slot === last.slot && sidesOf(record, bout);
    return theirs ? resultInWords(bout, theirs) : [];
  });
  if (!sides) return elsewhere;
  return [
    [resultInWords(last, sides), ...starsInWords(last, sides)].join(' '),
    ...featsInWords(featsOf(record, season.season), last).slice(0, 1),
    ...injuriesInWords(sides).slice(0, 1),
    ...elsewhere,
  ];
}

function teamNews(record: LeagueRecord, club: Club, rivals: Club, season: number): string[] {
  const skaters = fielded(squadOf(record, club.id, season), rivals.id);
  const out = skaters.filter(({ absent }) => absent).map(({ sheet }) => sheet.name);
  const { style, player } = club;
  return [
    ...(style && player !== 'person'
      ? [`${coachInWords(style)}, coaches ${the(club)}. ${styles[style].about}`]
      : []),
    ...skaters.flatMap(({ sheet, grudge, absent }) =>
      grudge && !absent ? `${sheet.name} has a score to settle with ${grudge}.` : [],
    ),
    ...(out.length > 0 ? [capital(`${the(club)} are without ${listed(out)}.`)] : []),
  ];
}

function billOf({ slot, clubs }: Fixture, { table }: Season): string {
  const bill = capital(`${roundOf({ slot })}: ${the(clubs[0])} against ${the(clubs[1])}`);
  if (slot === finalSlot) return `${bill}, for the title.`;
  const pointsOf = (club: Club) => table.find((row) => row.club === club)?.points ?? 0;
  const most = table[0]?.points ?? 0;
  const climbers = clubs.filter((club) => pointsOf(club) + 2 > most && club !== table[0]?.club);
  const [climber] = climbers;
  if (most === 0 || !climber) return `${bill}.`;
  return `${bill}. ${climbers.length > 1 ? 'The winners' : `With a win ${the(climber)}`} could go top.`;
}

function atStake(record: LeagueRecord, season: Season): string[] {
  const board = boardOf(record, season.season);
  const verdict = board ? [verdictInWords(board, season.season)] : [];
  const open = season.fixtures.filter(({ bout }) => !bout?.tally);
  const next = open.find(({ clubs }) => hasPerson(clubs)) ?? open[0];
  if (!next) return verdict;
  const [home, away] = next.clubs;
  const meetings = meetingsOf(record, [home.id, away.id], season.season);
  const rivalry = rivalryInWords([home.team.short, away.team.short], meetings);
  return [
    billOf(next, season),
    ...(isTargetOpen(season) ? verdict : []),
    ...(rivalry ? [rivalry] : []),
    ...teamNews(record, home, away, season.season),
    ...teamNews(record, away, home, season.season),
  ];
}

export const previouslyOf = (record: LeagueRecord, season: Season): Story['previously'] => ({
  standing: `${headlineOf(season)}.`,
  lastTime: lastTime(record, season).slice(0, mostLines),
  atStake: atStake(record, season).slice(0, mostLines),
});
