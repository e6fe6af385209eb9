import type { Seat } from '../../../../engine/game';
import { type Her, of, type StaticData, sheetOf } from '../bout';

export const teamName = ({ teams }: StaticData, seat: Seat): string => of(teams, seat).short;

export const fullName = (staticData: StaticData, skater: Her): string => sheetOf(staticData, skater).name;

/** What the crowd would shout: her first name, unless that is too short to carry or a team-mate has it too. */
export function shortName(staticData: StaticData, skater: Her): string {
  const words = fullName(staticData, skater).split(' ');
  const shared =
    of(staticData.teams, skater.seat).skaters.filter(({ name }) => name.split(' ')[0] === words[0]).length >
    1;
  return words.slice(0, shared || (words[0]?.length ?? 0) <= 3 ? 2 : 1).join(' ');
}
