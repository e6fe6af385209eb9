import type { Format } from '../../../../engine/format';
import { readFiled } from '../../../../engine/refusal';
import { type Team, teamSchema } from './team';

/** A team on the shelf need not be legal: which league it may play in is asked when it does. */
export const teamFormat: Format<Team> = {
  id: 'team',
  noun: 'a team',
  // Version 1 is the same, with no skaters' numbers.
  version: 2,
  mostBytes: 2 ** 20,
  read: (content) => readFiled(teamSchema, content, 'a team'),
  nameOf: ({ name }) => name,
  withName: (team, name) => ({ ...team, name }),
};
