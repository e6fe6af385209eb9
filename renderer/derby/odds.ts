import type { Derby } from '../../rules/derby';
import { skaterAt } from '../../rules/derby/bout';
import { king } from '../../rules/derby/cards';
import type { Question } from '../../rules/derby/questions';
import { attributeOf } from '../../rules/derby/skaters';
import { trialOf } from '../../rules/derby/trials';
import type { Odds, Seen } from '../app/game-screens';
import { boutOf } from './telling';

/** D25, D26. The rest of a bout turns on hidden hands, for which no odds are exact. */
export function oddsAt(seen: Seen<Derby>, question: Question): Odds[] {
  if (question.for !== 'trial') return [];
  const { kind, skater } = trialOf(seen.view);
  const soul = attributeOf(boutOf(seen), skaterAt(seen.view, skater), 'soul');
  return [{ what: kind === 'soul' ? 'An injury' : 'A penalty', chance: (king - soul) / king }];
}
