import { sumOf } from '../../../../../engine/lists';
import { nth, oneOf, type Story } from '../../../../../engine/story';
import { capital, count, listed } from '../../../../../engine/words';
import { type LeagueRecord, resultFor, type Row, type Season } from '../../league/table';
import { lightened } from '../../teams/colours';
import { recordNames } from '../billing';
import { boardOf, placeOf, verdictInWords } from '../board';
import { squadOf } from '../fold';
import { recordsOf } from '../records';
import { type CareerSkater, gainsInWords } from '../skater';
import { the } from './words';

function finishInWords(season: Season, { club, won, played }: Row): string {
  const place = placeOf(season, club.id);
  const team = capital(the(club));
  const form = `${team} won ${won} of their ${count(played, 'league bout')}`;
  const say = (...ways: string[]) => `${form}, ${oneOf(ways, season.season, team)}.`;
  if (place === 1)
    return say(
      'and then the one that mattered',
      'and took the title. The cup has already been used for soup',
    );
  if (place === 2)
    return say(
      'and lost the final, which they do not wish to discuss',
      'and came within one bout of the title',
    );
  if (place === season.table.length)
    return say(
      'and came last. The best of the draft is theirs',
      'and finished bottom, where the best rookies are kept',
    );
  return say(`and finished ${nth(place)}`, `and watched the final from ${nth(place)} place, with opinions`);
}

function bestOfSeason({ fixtures }: Season, { club }: Row): string[] {
  const outings = fixtures.flatMap(({ bout }) => resultFor(bout, club)?.skaters ?? []);
  function leader(what: 'points' | 'hits') {
    const totalOf = (name: string) => sumOf(outings, (each) => (each.name === name ? each[what] : 0));
    const [best] = outings
      .map(({ name }) => ({ name, total: totalOf(name) }))
      .sort((a, b) => b.total - a.total);
    return best && best.total > 0 ? [best] : [];
  }
  return [
    ...leader('points').map(({ name, total }) => `${name} led the scoring with ${total}.`),
    ...leader('hits').map(
      ({ name, total }) => `${name} did most of the damage, with ${count(total, 'hit')}.`,
    ),
  ];
}

function farewell({ sheet: { name }, bouts, points, hits }: CareerSkater): string {
  if (bouts === 0) return `${name} retires without a scratch, having kept the bench warm to the last.`;
  const deeds = [count(bouts, 'bout'), points > 0 && count(points, 'point'), hits > 0 && count(hits, 'hit')];
  const way = oneOf(['hangs up her skates', 'retires', 'hands in her gumshield', 'rolls off for good'], name);
  return `${name} ${way}, after ${listed(deeds.filter((deed) => deed !== false))}.`;
}

export function epiloguesOf(record: LeagueRecord, season: Season): Story['epilogues'] {
  if (!season.champion) return [];
  const board = boardOf(record, season.season);
  const records = recordsOf(record, season.season);
  const rows = season.table.toSorted((a, b) => placeOf(season, a.club.id) - placeOf(season, b.club.id));
  return rows.map((row) => {
    const { id, team } = row.club;
    const { skaters } = squadOf(record, id, season.season);
    const [grown] = skaters
      .filter(({ gains }) => gains.length > 0)
      .sort((a, b) => b.gains.length - a.gains.length);
    const held = records
      .filter(({ club }) => club.id === id)
      .map(
        ({ kind, value, holder }) =>
          `${recordNames[kind]} (${value}${kind === 'score' ? '' : `, ${holder}`})`,
      );
    const paragraphs = [
      [finishInWords(season, row), ...bestOfSeason(season, row)],
      [
        ...(grown ? [`${grown.sheet.name} has come on most, with ${gainsInWords(grown)}.`] : []),
        ...(held.length > 0 ? [`They hold the league’s record for ${listed(held)}.`] : []),
      ],
      skaters.filter(({ lastSeason }) => lastSeason === season.season).map(farewell),
      board?.member === id ? [verdictInWords(board, season.season)] : [],
    ];
    return {
      heading: team.name,
      colour: lightened(team.colour),
      paragraphs: paragraphs.map((sentences) => sentences.join(' ')).filter(Boolean),
    };
  });
}
