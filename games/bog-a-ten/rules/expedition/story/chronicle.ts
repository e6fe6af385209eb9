import type { StoryChapter } from '../../../../../engine/story';
import { count, listed } from '../../../../../engine/words';
import type { Season } from '../../season/standings';
import type { NightLog } from '../fold';
import { crewLine, headingOf, relicLines, resultOf } from './night';

/** Who was new, who was away, and who led when it was over. */
function clubLines({ games, standings }: Season, log: NightLog): string[] {
  const index = games.indexOf(log.game);
  const namesOf = (crews: typeof standings) => listed(crews.map(({ name }) => name));
  const first = ({ scores }: (typeof standings)[number]) => scores.findIndex((score) => score !== null);
  const fresh = standings.filter((crew) => index > 0 && first(crew) === index);
  const away = standings.filter(
    (crew) => crew.scores[index] === null && (crew.scores[index - 1] ?? null) !== null && crew.id !== null,
  );
  const most = Math.max(...standings.map(({ totals }) => totals[index] ?? 0));
  const leaders = standings.filter(({ totals }) => totals[index] === most);
  return [
    fresh.length > 0 && `${namesOf(fresh)} sailed for the first time this season.`,
    away.length > 0 && `${namesOf(away)} stayed ashore.`,
    most > 0 &&
      `That left ${namesOf(leaders)} ${leaders.length > 1 ? 'level at the top' : 'in front'}, with ${count(most, 'point')}.`,
  ].filter((line) => line !== false);
}

export const chronicleOf = (season: Season, logs: NightLog[]): StoryChapter[] =>
  logs.map((log) => ({
    heading: headingOf(log),
    paragraphs: [
      [resultOf(log), ...relicLines(log)].join(' '),
      ...[...log.game.tally.crews.entries()]
        .sort(([, a], [, b]) => a.place - b.place)
        .map(([seat]) => crewLine(log, seat)),
      clubLines(season, log).join(' '),
    ].filter(Boolean),
  }));
