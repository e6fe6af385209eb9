import type { Played } from '../../../../../engine/series';
import { nth } from '../../../../../engine/story';
import { alike, capital, listed } from '../../../../../engine/words';
import type { Club } from '../../league/plan';
import { type LeagueRecord, resultFor, type Season, seasonOf } from '../../league/table';
import type { Tally } from '../../league/tally';
import { attributes } from '../../teams/team';
import { boardOf, placeOf } from '../board';
import { type Choice, gainInWords } from '../choices';
import { weekOf } from '../fold';
import { fielded, named, type Squad } from '../squad';
import { roundOf, the } from './words';

/** How a team was for a bout, where it would now be otherwise. `about` is the same for as long as a difference lasts. */
function differences(squad: Squad, bout: Played<Tally>): { about: string; words: string }[] {
  const then = resultFor(bout, squad.club)?.fielded?.skaters ?? [];
  const now = fielded(squad, bout.members.find((id) => id !== squad.club.id) ?? squad.club.id);
  return then.flatMap(({ sheet, experience, absent }) => {
    const { name } = sheet;
    const she = now.find((each) => alike(each.sheet.name, name));
    const differs = (what: string, words: string) => [
      { about: `${name}/${what}`, words: `${name} ${words}` },
    ];
    if (!she) return differs('place', 'was in the team, and now would not be');
    if (absent !== she.absent)
      return differs(
        'fitness',
        absent ? 'missed it, and now would be fit' : 'was fit, and now would miss it',
      );
    return [
      ...attributes.flatMap((each) =>
        sheet[each] === she.sheet[each]
          ? []
          : differs(each, `had ${capital(each)} ${sheet[each]}, and now would have ${she.sheet[each]}`),
      ),
      ...(experience === she.her.experience
        ? []
        : differs('experience', `had ${experience} experience, and now would have ${she.her.experience}`)),
    ];
  });
}

function whatStands(record: LeagueRecord, squad: Squad, { act, slot, week }: Choice): string | null {
  const team = capital(the(squad.club));
  if (slot === 'second choice' && !squad.beaten)
    return `${team} had two choices in week ${week}, for a defeat that no longer stands. They keep both.`;
  if (act.kind === 'draft') {
    const place = placeOf(seasonOf(record, squad.season - 1), squad.club.id);
    if (place === act.place) return null;
    return `${team} drafted for ${nth(act.place)} place, and now stand ${nth(place)} in that season. They keep ${act.skater.name}.`;
  }
  const her = act.kind === 'grow' && named(squad, act.name);
  if (!her || her.experience >= act.cost) return null;
  return `${act.name} now has ${her.experience} experience for the ${gainInWords(act.gain)} that cost her ${act.cost}. She keeps it, and owes nothing.`;
}

const mostTold = 3;

function changesFor(record: LeagueRecord, club: Club, season: number): string[] {
  const lines: string[] = [];
  const told = new Set<string>();
  weekOf(record, club.id, season, {
    choice(squad, choice) {
      const line = squad.season === season && whatStands(record, squad, choice);
      if (line) lines.push(line);
    },
    bout(squad, bout) {
      const fresh =
        squad.season === season ? differences(squad, bout).filter(({ about }) => !told.has(about)) : [];
      if (fresh.length === 0) return;
      for (const { about } of fresh) told.add(about);
      const some = fresh.slice(0, mostTold).map(({ words }) => `${words}.`);
      const rest = new Set(fresh.slice(mostTold).map(({ about }) => about.slice(0, about.lastIndexOf('/'))));
      const more = rest.size > 0 ? ` It also touches ${listed([...rest])}.` : '';
      lines.push(
        `An earlier result or choice has changed since ${the(club)} skated ${roundOf(bout)}, which stands as it was played. ${some.join(' ')}${more}`,
      );
    },
  });
  return lines;
}

/** Where the results as they now stand differ from those that a season's bouts and choices were made with. */
export function changesOf(record: LeagueRecord, { season, terms }: Season): string[] {
  const isReprieved = season > 1 && boardOf(record, season - 1)?.verdict === 'sacked';
  return [
    ...(isReprieved ? [`Season ${season - 1} now falls short of the board’s target. You keep the job.`] : []),
    ...terms.clubs.flatMap((club) => changesFor(record, club, season)),
  ];
}
