import { capital } from '../../../../../engine/words';
import type { Bout } from '../../bout';
import { rankName } from '../../cards/cards';
import { attributeOf } from '../../skaters';
import type { Skater } from '../../state';
import type { Attribute } from '../../teams/team';

export type Words = [action: string, why: string, rule: string];

/** "Speed 8", as it stands now. */
export const rated = (bout: Bout, skater: Skater, attribute: Attribute): string =>
  `${capital(attribute)} ${rankName(attributeOf(bout, skater, attribute))}`;
