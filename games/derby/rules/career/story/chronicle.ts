import type { Played } from '../../../../../engine/series';
import type { StoryChapter } from '../../../../../engine/story';
import { capital, listed } from '../../../../../engine/words';
import type { Club } from '../../league/plan';
import type { LeagueRecord, Season } from '../../league/table';
import type { Tally } from '../../league/tally';
import { type Act, actInWords, gainInWords } from '../choices';
import { squadOf, weekOf } from '../fold';
import { featsOf } from '../records';
import { featsInWords, injuriesInWords, resultInWords, sidesOf, starsInWords } from './report';
import { roundOf, the } from './words';

/** What a team chose before each of its bouts. */
function actsBefore(record: LeagueRecord, { id }: Club, season: number): Map<Played<Tally>, Act[]> {
  const byBout = new Map<Played<Tally>, Act[]>();
  let acts: Act[] = [];
  weekOf(record, id, season, {
    choice: (squad, { act }) => squad.season === season && acts.push(act),
    bout(_, bout) {
      byBout.set(bout, acts);
      acts = [];
    },
  });
  return byBout;
}

function weekInWords(club: Club, acts: Act[]): string[] {
  const doings = acts.filter(({ kind }) => !['draft', 'grow', 'ready'].includes(kind)).map(actInWords);
  const gains = acts.flatMap((act) => (act.kind === 'grow' ? `${act.name} (${gainInWords(act.gain)})` : []));
  return [
    ...(doings.length > 0 ? [capital(`${the(club)} ${listed(doings)}.`)] : []),
    ...(gains.length > 0 ? [`${listed(gains)} came back the better for the week.`] : []),
  ];
}

/** Who has gone and who has come, team by team. */
export function closeSeasonInWords(record: LeagueRecord, { season, terms }: Season): string[] {
  return terms.clubs.flatMap((club) => {
    const { skaters, former } = squadOf(record, club.id, season);
    const gone = former.filter((her) => her.lastSeason === season - 1 && !her.released);
    const come = (arrival: string) =>
      skaters.filter((her) => her.firstSeason === season && her.arrival === arrival);
    const sentence = (start: string, who: typeof skaters) =>
      who.length > 0 ? `${start} ${listed(who.map(({ sheet }) => sheet.name))}` : [];
    const news = [
      sentence('said goodbye to', gone),
      sentence('drafted', come('draft')),
      sentence('found a spare helmet for', come('walk-on')),
    ].flat();
    return news.length > 0 ? capital(`${the(club)} ${news.join('; they ')}.`) : [];
  });
}

export function chronicleOf(record: LeagueRecord, season: Season): StoryChapter[] {
  const feats = featsOf(record, season.season);
  const weeks = new Map(season.terms.clubs.map((club) => [club.id, actsBefore(record, club, season.season)]));
  function paragraphsOn(bout: Played<Tally> | null): string[] {
    const sides = bout && sidesOf(record, bout);
    if (!sides) return [];
    const before = sides.flatMap(({ club }) => weekInWords(club, weeks.get(club.id)?.get(bout) ?? []));
    const during = [
      resultInWords(bout, sides),
      ...starsInWords(bout, sides),
      ...featsInWords(feats, bout),
      ...injuriesInWords(sides),
    ];
    return [before.join(' '), during.join(' ')].filter(Boolean);
  }
  const slots = [...new Set(season.fixtures.map(({ slot }) => slot))];
  return [
    { heading: 'The close season', paragraphs: closeSeasonInWords(record, season) },
    ...slots.map((slot) => ({
      heading: capital(roundOf({ slot })),
      paragraphs: season.fixtures
        .filter((each) => each.slot === slot)
        .flatMap(({ bout }) => paragraphsOn(bout)),
    })),
  ].filter(({ paragraphs }) => paragraphs.length > 0);
}
