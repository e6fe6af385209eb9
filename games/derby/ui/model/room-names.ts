import type { Seat } from '../../../../engine/game';
import type { StaticData } from '../../rules/bout';
import type { Team } from '../../rules/teams/team';
import { shortName } from '../../rules/words/names';
import { briefNames } from '../../../../renderer/kit/board/brief-names';

const longest = { team: 14, shout: 13, skater: 24 };

/** A team's name where there is little room, and it must still differ from the other's. */
export const briefTeamName = (teams: readonly Team[], seat: Seat): string =>
  briefNames(
    teams.map(({ short }) => short),
    longest.team,
  )[seat] ?? '';

/** The teams as the room is told of them. */
export function forTheRoom(staticData: StaticData): StaticData {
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
      // With spaces that do not break, all of it is her first name.
      const name = serves ? whole : brief[member]?.replaceAll(' ', '\u00a0');
      return { ...skater, name: name ?? skater.name };
    });
    return { ...team, short: briefTeamName(staticData.teams, seat), skaters };
  }
  return { ...staticData, teams: [renamed(0), renamed(1)] };
}
