import type { Seat } from '../../../../engine/game';
import type { Hint } from '../../../../engine/loop';
import { count } from '../../../../engine/words';
import { cardLimits, offererOf } from '../../rules/activation/block-terms';
import { proposeFoul } from '../../rules/advice/foul';
import { usualThrust } from '../../rules/advice/pace';
import { jammersNear } from '../../rules/advice/pack-card';
import { gainsAt } from '../../rules/advice/race';
import { paceLimit } from '../../rules/pack/pace';
import { presetOf } from '../../rules/presets';
import { activationOf, type Bout, moverOf } from '../../rules/bout';
import { rankName } from '../../rules/cards/cards';
import type { CardPurpose } from '../../rules/questions';
import { attributeOf, isJammer, poiseOf } from '../../rules/skaters';
import { shortName } from '../../rules/words/names';
import { isWorthBlocking } from '../club/contact';
import { best } from '../club/option';
import { thrusts } from '../club/pace';
import { reasonToFoul, reasonToOffer } from './contact';

const advice = (words: string): Hint => ({ answer: null, why: `${words}.` });

/** D14, where her speed card was laid beforehand. */
function thrustHint(bout: Bout): Hint | null {
  const options = thrusts(bout);
  if (options.length < 2) return null;
  const mover = moverOf(bout.state);
  const reason = isJammer(mover)
    ? 'a jammer needs every step'
    : 'on a middling card that keeps her nearest the pack';
  return advice(
    `Give ${shortName(bout, mover)} thrust ${best(options).answer} before you show a card, because ${reason}`,
  );
}

/** D38, D42: her coach chooses the speed card too. */
function speedHint(bout: Bout): Hint {
  const mover = moverOf(bout.state);
  const [thrust, speed] = [usualThrust(bout, mover), attributeOf(bout, mover, 'speed')];
  const give = `Give ${shortName(bout, mover)} thrust ${thrust} and the card nearest ${rankName(speed)} for speed, because`;
  if (!isJammer(mover)) return advice(`${give} their jammer scores by passing her`);
  const { points, lead } = gainsAt(bout, mover, mover.distance + thrust * speed);
  const prize = points > 0 ? count(points, 'point') : lead ? 'the lead' : null;
  return advice(
    `${give} ${prize ? `${count(thrust * speed, 'step')} would be enough for ${prize}` : 'a jammer needs every step'}`,
  );
}

function strategyHint(bout: Bout): Hint | null {
  const mover = moverOf(bout.state);
  const [name, strategy] = [shortName(bout, mover), rankName(attributeOf(bout, mover, 'strategy'))];
  if (activationOf(bout.state).fromDeck) return null;
  const { stress, speedCard } = presetOf(bout);
  const thrust = speedCard === 'laid' ? thrustHint(bout) : null;
  if (thrust) return thrust;
  if (!stress)
    return advice(
      `Play her other card, because its rank is how often ${name} can change lane, up to ${strategy}`,
    );
  return advice(
    isJammer(mover)
      ? `Play your highest card up to ${strategy}, because more would confuse ${name} and she needs her laterals`
      : `Play a card that you can spare, because ${name} needs few laterals and the best cards are for your jammer and for blocks`,
  );
}

/** D37. */
function paceHint(bout: Bout, seat: Seat): Hint {
  const { ours, theirs } = jammersNear(bout, seat);
  const limit = rankName(Math.max(1, paceLimit(bout, seat)));
  if (theirs)
    return advice(
      `Play a spade or a club as near ${limit} as you can without going over, because their jammer is coming and only the black suits block`,
    );
  return advice(
    ours
      ? `Play a heart as near ${limit} as you can without going over, because only your jammer is near and a Screen takes a block away from them`
      : 'Play a card that you can spare, because neither jammer is near the pack',
  );
}

function foulHint(bout: Bout): Hint {
  const wanted = proposeFoul(bout);
  return { answer: wanted ? null : { lot: 'none' }, why: `${reasonToFoul(bout, wanted)}.` };
}

function blockHint(bout: Bout): Hint | null {
  const { block } = activationOf(bout.state);
  if (block.declared) return null;
  const wanted = isWorthBlocking(bout);
  return { answer: wanted ? null : { lot: 'none' }, why: `${reasonToOffer(bout, wanted)}.` };
}

function guardHint(bout: Bout): Hint | null {
  if (activationOf(bout.state).block.guards.length > 0) return null;
  const poise = rankName(poiseOf(bout, moverOf(bout.state)));
  if (!presetOf(bout).fullBlocks)
    return advice(
      `Guard with your highest card up to ${poise}, because one above her poise loses to any within the blocker’s Strength`,
    );
  const cards = count(cardLimits(bout).guards, 'card');
  const blocker = shortName(bout, offererOf(bout.state));
  return advice(
    `Guard with ${cards} of different suits if you can, because each suit that matches dodges a card of ${blocker}'s`,
  );
}

/** The app cannot see a real hand, so it advises on what it knows. */
export function hintAtRealCard(bout: Bout, purpose: CardPurpose, seat: Seat): Hint | null {
  switch (purpose) {
    case 'pace-card':
      return paceHint(bout, seat);
    case 'speed':
      return presetOf(bout).speedCard === 'laid' ? thrustHint(bout) : speedHint(bout);
    case 'strategy':
      return strategyHint(bout);
    case 'block-card':
      return blockHint(bout);
    case 'guard-card':
      return guardHint(bout);
    case 'foul-card':
      return foulHint(bout);
    default:
      return null;
  }
}
