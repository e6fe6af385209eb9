import type { Derby } from '../../rules';
import { skaterAt } from '../../rules/bout';
import { king } from '../../rules/cards/cards';
import type { Question } from '../../rules/questions';
import { attributeOf } from '../../rules/skaters';
import { trialOf } from '../../rules/activation/trials';
import type { Odds, Seen } from '../../../../renderer/kit/game/game-screens';
import { boutOf } from './telling';

/** D25, D26. The rest of a bout turns on hidden hands, for which no odds are exact. */
export function oddsAt(seen: Seen<Derby>, question: Question): Odds[] {
  if (question.for !== 'trial') return [];
  const { kind, skater } = trialOf(seen.view);
  const soul = attributeOf(boutOf(seen), skaterAt(seen.view, skater), 'soul');
  return [{ what: kind === 'soul' ? 'An injury' : 'A penalty', chance: (king - soul) / king }];
}
