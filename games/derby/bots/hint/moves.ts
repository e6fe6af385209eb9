import type { Seat } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { count } from '../../../../engine/words';
import { type Bout, jamOf, moverOf } from '../../rules/bout';
import { type Held, rankName, valueOfHeld } from '../../rules/cards/cards';
import { withoutSpeedCard } from '../../rules/cards/chores';
import type { StrategyPlay } from '../../rules/activation/from-hand';
import { attributeOf, blockersOn, has, isJammer } from '../../rules/skaters';
import { countedSpeed } from '../../rules/activation/stride';
import { lanes, segmentOf } from '../../rules/track';
import { shortName } from '../../rules/words/names';
import { gainsAt } from '../../rules/advice/race';
import { mostThrust, thrustChoices } from '../../rules/activation/thrust';
import { effectOfPlay, effectOfRoute } from '../../rules/advice/move-reasons';
import { reasonForPackCard } from '../../rules/advice/reasons';
import { presetOf } from '../../rules/presets';
import { named } from './contact';

export function reasonToLay(bout: Bout, seat: Seat, cards: Held[]): string {
  const bare = withoutSpeedCard(bout, seat);
  const first = Math.max(0, bare.findIndex(isJammer));
  const [skater, card] = [assertDefined(bare[first], 'a skater'), assertDefined(cards[first], 'a card')];
  const [name, speed] = [shortName(bout, skater), attributeOf(bout, skater, 'speed')];
  const lay = `Lay ${named(cards)} ${bare.length > 1 ? 'in that order' : `on ${name}`}, because`;
  const steps = `${count(countedSpeed(valueOfHeld(card), speed), 'step')} for each thrust`;
  if (valueOfHeld(card) > speed) return `${lay} it gives ${name} ${steps}, which is worth the strain`;
  return `${lay} it gives ${name} ${steps} ${isJammer(skater) ? 'and does not strain her' : 'to stay with the pack'}`;
}

/** What a play is for, beyond its steps and laterals. */
function aimOfPlay(bout: Bout, play: StrategyPlay): string {
  const mover = moverOf(bout.state);
  const { steps, strains } = effectOfPlay(bout, play);
  if (!isJammer(mover))
    return presetOf(bout).outOfPlay ? ' to find her place in the pack' : ' to keep ahead of their jammer';
  const { points, lead } = gainsAt(bout, mover, mover.distance + steps);
  if (points > 0 || lead) return `, enough for ${points > 0 ? count(points, 'point') : 'the lead'}`;
  const couldSprint = thrustChoices(bout, mover).includes(mostThrust) && !has(bout, mover, 'Slippery');
  if (couldSprint && play.thrust < mostThrust) return ', and a sprint would cost her a guarding card';
  return strains && play.speed !== undefined ? ', which is worth the strain' : ' to pick her way';
}

export function reasonToPlay(bout: Bout, play: StrategyPlay): string {
  const { thrust, speed, card } = play;
  const mover = moverOf(bout.state);
  const name = shortName(bout, mover);
  if (card === 'deck')
    return `Take thrust ${thrust} and turn the top card for ${name}, because your hand is empty`;
  const { steps, laterals, confuses } = effectOfPlay(bout, play);
  const cards =
    speed === undefined ? named([card]) : `${named([speed])} for speed and ${named([card])} for strategy`;
  const gives = `Take thrust ${thrust} and play ${cards}, because that gives ${name} ${count(steps, 'step')}`;
  return confuses
    ? `${gives} and clears a card above her Strategy of ${rankName(attributeOf(bout, mover, 'strategy'))} out of your hand`
    : `${gives} with ${count(laterals, 'lateral')}${aimOfPlay(bout, play)}`;
}

export function reasonForRoute(bout: Bout, route: number[]): string {
  const mover = moverOf(bout.state);
  const { end, segments, blocks, points, lead } = effectOfRoute(bout, route);
  const name = shortName(bout, mover);
  const place = `segment ${segmentOf(end.distance)}, lane ${end.lane}`;
  const go = end.steps > 0 ? `Pull ${name} up at ${place}, because` : `Take ${name} to ${place}, because`;

  if (!isJammer(mover)) {
    const near = blockersOn(jamOf(bout.state)).filter(
      (blocker) => blocker !== mover && Math.abs(blocker.distance - end.distance) <= 3,
    ).length;
    const company = near > 0 ? `she is within 3 segments of ${count(near, 'other blocker')} and ` : '';
    return `${go} there ${company}her zones cover lanes ${Math.max(1, end.lane - 2)} to ${Math.min(lanes, end.lane + 2)}`;
  }
  if (segments === 0) return `${go} no way on is worth the risk`;
  const gain =
    points > 0
      ? `scores ${count(points, 'point')}`
      : lead
        ? 'makes her lead jammer'
        : `gains ${count(segments, 'segment')}`;
  return `${go} that route ${gain} ${blocks === 0 ? 'and nobody can block her on it' : `if she gets past ${count(blocks, 'block')}`}`;
}

export function reasonForPace(bout: Bout, seat: Seat, cards: Held[]): string {
  const reason = reasonForPackCard(bout, seat, assertDefined(cards[0], 'a card'));
  return `Play ${named(cards)}, because ${reason.charAt(0).toLowerCase()}${reason.slice(1)}`;
}
