import type { Hint } from '../../../../engine/loop';
import { count } from '../../../../engine/words';
import { cardLimits, offererOf } from '../../rules/activation/block-terms';
import { activationOf, type Bout, moverOf } from '../../rules/bout';
import { rankName } from '../../rules/cards/cards';
import type { CardPurpose } from '../../rules/questions';
import { attributeOf, isJammer } from '../../rules/skaters';
import { shortName } from '../../rules/words/names';
import { isWorthBlocking } from '../club/contact';
import { best } from '../club/option';
import { thrusts } from '../club/pace';
import { reasonToOffer } from './contact';

function thrustHint(bout: Bout): Hint | null {
  const options = thrusts(bout);
  if (options.length < 2) return null;
  const mover = moverOf(bout.state);
  const reason = isJammer(mover)
    ? 'a jammer needs every step'
    : 'on a middling card that keeps her nearest the pack';
  return {
    answer: null,
    why: `Give ${shortName(bout, mover)} thrust ${best(options).answer} before you show a card, because ${reason}.`,
  };
}

function blockHint(bout: Bout): Hint | null {
  const { block } = activationOf(bout.state);
  if (block.declared) return null;
  const wanted = isWorthBlocking(bout);
  return { answer: wanted ? null : { lot: 'none' }, why: `${reasonToOffer(bout, wanted)}.` };
}

function guardHint(bout: Bout): Hint | null {
  if (activationOf(bout.state).block.guards.length > 0) return null;
  const cards = count(cardLimits(bout).guards, 'card');
  const blocker = shortName(bout, offererOf(bout.state));
  return {
    answer: null,
    why: `Guard with ${cards} of different suits if you can, because each suit that matches dodges a card of ${blocker}'s.`,
  };
}

/** The app cannot see a real hand, so it advises on what it knows. */
export function hintAtRealCard(bout: Bout, purpose: CardPurpose): Hint | null {
  switch (purpose) {
    case 'speed':
      return thrustHint(bout);
    case 'strategy': {
      const mover = moverOf(bout.state);
      if (activationOf(bout.state).fromDeck) return null;
      const strategy = rankName(attributeOf(bout, mover, 'strategy'));
      const why = isJammer(mover)
        ? `Play your highest card up to ${strategy}, because more would confuse ${shortName(bout, mover)} and she needs her laterals.`
        : `Play a card that you can spare, because ${shortName(bout, mover)} needs few laterals and the best cards are for your jammer and for blocks.`;
      return thrustHint(bout) ?? { answer: null, why };
    }
    case 'block-card':
      return blockHint(bout);
    case 'guard-card':
      return guardHint(bout);
    default:
      return null;
  }
}
