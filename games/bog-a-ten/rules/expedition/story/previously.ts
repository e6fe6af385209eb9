import type { Story } from '../../../../../engine/story';
import { capital, count, listed } from '../../../../../engine/words';
import { styles } from '../../night/styles';
import { crewsOf, type Plan } from '../../season/plan';
import { headlineOf, type Season, type SeasonRecord } from '../../season/standings';
import { chartOf, passageInWords } from '../chart';
import type { Books, NightLog } from '../fold';
import { comingNight } from '../nights';
import { lastNightCounts } from '../points';
import { backersInWords, backersOf, isAbandoned, oppositionOn } from '../solo';
import { crewLine, relicLines, resultOf, tollOf } from './night';
import { kindOf } from './words';

const mostLines = 4;

function opening(plan: Plan): string[] {
  const rivals = crewsOf(plan).flatMap(({ name, style }) => (style ? `${name}: ${styles[style].about}` : []));
  return ['The launches are coaled, and nobody has been eaten yet.', ...rivals];
}

/** Who could be in front when the night is over. */
function raceLine({ standings, terms, games, leaders }: Season, isLast: boolean): string[] {
  const [leader] = leaders;
  if (!leader || games.length === 0) return [];
  const sailing = standings.filter((crew) => crew.games > 0 && crew.id !== null);
  const swing =
    ((terms.points[0] ?? 0) - (terms.points[sailing.length - 1] ?? 0)) * (isLast ? lastNightCounts : 1);
  const near = sailing.filter(({ points }) => leader.points - points <= swing);
  const names = near.length > 4 ? count(near.length, 'crew') : listed(near.map(({ name }) => name));
  if (near.length < 2) return [`Nobody can catch ${leader.name} tonight.`];
  return [isLast ? `${names} can still take the title.` : `${names} could each be in front tonight.`];
}

function beastLine({ remains }: Books): string[] {
  const names = remains.beasts.map(({ beast }) => `the ${beast.name} (${kindOf(beast)})`);
  return names.length > 0
    ? [`${capital(listed(names))} ${names.length > 1 ? 'are' : 'is'} still at large.`]
    : [];
}

function courseLine(record: SeasonRecord): string[] {
  const { offers, favourite } = chartOf(record);
  const offer = offers[favourite];
  const lead = backersOf(record) ? 'You are bound for' : 'The vote is for';
  return offer?.voters.length ? [`${lead} ${passageInWords(offer)}.`] : [];
}

function stakesOf(record: SeasonRecord, season: Season, books: Books): string[] {
  const backers = backersOf(record, season.season);
  if (backers && isAbandoned(record, season.season)) return [backersInWords(backers)];
  if (season.isClosed) return beastLine(books);
  const night = comingNight(record);
  const { level } = oppositionOn(night);
  const isHarder = night.night > 1 && level !== oppositionOn({ ...night, night: night.night - 1 }).level;
  return [
    ...(night.isLast
      ? ['The last night: points count double, and a crew that is shut in loses its men and launch.']
      : []),
    ...(backers && (!night.isLast || backers.patience === 1) ? [backersInWords(backers)] : []),
    ...(backers && isHarder ? [`Your rivals have been practising, and now play at ${level} level.`] : []),
    ...raceLine(season, night.isLast),
    ...beastLine(books),
    ...courseLine(record),
    ...(season.games.length === 0
      ? ['Whatever gets away tonight comes back, and whatever sinks stays sunk.']
      : []),
  ];
}

export function standingOf(record: SeasonRecord, season: Season): string {
  return isAbandoned(record, season.season)
    ? `The backers withdrew after ${count(season.games.length, 'night')} of season ${season.season}`
    : headlineOf(season);
}

/** A solo player hears of their own men, and a club of its worst loss. */
function fortunesOf({ plan }: SeasonRecord, log: NightLog): string[] {
  const seat = log.crews.findIndex(({ member }) => member === plan.expedition?.solo);
  const own = crewLine(log, seat);
  return own ? [own] : tollOf(log);
}

export function previouslyOf(record: SeasonRecord, season: Season, books: Books): Story['previously'] {
  const last = books.logs.at(-1);
  const lastTime = last
    ? [resultOf(last), ...fortunesOf(record, last), ...relicLines(last)]
    : opening(record.plan);
  return {
    standing: standingOf(record, season),
    lastTime: lastTime.slice(0, mostLines),
    atStake: stakesOf(record, season, books).slice(0, mostLines),
  };
}
