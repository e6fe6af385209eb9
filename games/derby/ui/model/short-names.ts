import type { Seat } from '../../../../engine/game';
import type { Derby } from '../../rules';
import type { StaticData } from '../../rules/bout';
import type { Team } from '../../rules/teams/team';
import { shortName } from '../../rules/words/names';
import { briefNames } from '../../../../renderer/kit/board/brief-names';
import type { ShortNames } from '../../../../renderer/kit/table/short-names';

const longest = { team: 14, shout: 13, skater: 24 };

/** A team's name, shortened in a way that keeps it different from the other team's. */
export const briefTeamName = (teams: readonly Team[], seat: Seat): string =>
  briefNames(
    teams.map(({ short }) => short),
    longest.team,
  )[seat] ?? '';

function withBriefTeams(staticData: StaticData): StaticData {
  function renamed(seat: 0 | 1): Team {
    const team = staticData.teams[seat];
    const shouts = team.skaters.map((_, member) => shortName(staticData, { seat, member }));
    const brief = briefNames(
      team.skaters.map(({ name }) => name),
      longest.shout,
    );
    const skaters = team.skaters.map((skater, member) => {
      const shout = shouts[member] ?? '';
      const serves = shout.length <= longest.shout && shouts.indexOf(shout) === shouts.lastIndexOf(shout);
      const whole = skater.name.length <= longest.skater ? skater.name : shout;
      // A skater is called by her first word, so non-breaking spaces make all of the brief name count.
      const name = serves ? whole : brief[member]?.replaceAll(' ', '\u00a0');
      return { ...skater, name: name ?? skater.name };
    });
    return { ...team, short: briefTeamName(staticData.teams, seat), skaters };
  }
  return { ...staticData, teams: [renamed(0), renamed(1)] };
}

export const shortNames: ShortNames<Derby> = { inStaticData: withBriefTeams };
