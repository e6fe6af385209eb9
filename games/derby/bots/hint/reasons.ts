import type { Seat } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { capital, count } from '../../../../engine/words';
import { laneSchema } from '../../rules/answers';
import { activationOf, type Bout, jamOf, moverOf, skaterAt } from '../../rules/bout';
import { type Held, rankName } from '../../rules/cards/cards';
import { cardsSchema } from '../../rules/cards/chores';
import { isLastJam } from '../../rules/jam/jam';
import { lineUpOf, type Swap, swapSchema } from '../../rules/jam/line-up';
import { routeSchema, whipFrom } from '../../rules/activation/move';
import { playSchema } from '../../rules/activation/from-hand';
import { attributeOf, isJammer, tirednessOf } from '../../rules/skaters';
import { starTaker } from '../../rules/activation/star';
import { type LineUp, lineUpSchema, type Skater } from '../../rules/state';
import { jammerPost } from '../../rules/track';
import { injuryAtStake, trialOf } from '../../rules/activation/trials';
import { shortName } from '../../rules/words/names';
import type { Decision } from '../club';
import { marginOf, pointsBeforeNextCall } from '../club/calls';
import { named, reasonToBlock, reasonToFoul, reasonToGuard, reasonToOffer } from './contact';
import { reasonForPace, reasonForRoute, reasonToLay, reasonToPlay } from './moves';

function reasonToLineUp(bout: Bout, seat: Seat, { skaters, trained }: LineUp): string {
  const jammer = { seat, member: assertDefined(skaters[jammerPost], 'a jammer') };
  const tired = jammer.member === trained ? 0 : tirednessOf(bout, jammer);
  const speed = rankName(attributeOf(bout, { ...jammer, tired }, 'speed'));
  return `Send out ${shortName(bout, jammer)} as jammer with your best blockers, because she has Speed ${speed} for this jam`;
}

function reasonToSwap(bout: Bout, seat: Seat, { swap }: Swap): string {
  if (!swap) return 'Keep the line-up, because nobody on the bench is enough of a gain';
  const off = assertDefined(lineUpOf(bout.state, seat).skaters[swap.post], 'a skater');
  const name = (member: number) => shortName(bout, { seat, member });
  return `Put ${name(swap.member)} on for ${name(off)}, because she is the better ${swap.post === jammerPost ? 'jammer' : 'blocker'} for this jam`;
}

function reasonToCall(bout: Bout, seat: Seat, wanted: boolean, needed: number): string {
  const margin = marginOf(bout.state, seat);
  const action = wanted ? 'Call it off' : 'Keep skating';
  if (isLastJam(bout) && needed > 1 && margin < needed)
    return `${action}, because this is the last jam and you need ${count(needed - margin, 'point')} more to win by ${needed}`;
  if (isLastJam(bout) && margin !== 0)
    return `${action}, because this is the last jam and you are ${count(Math.abs(margin), 'point')} ${margin > 0 ? 'ahead' : 'behind'}`;
  const { ours, theirs } = pointsBeforeNextCall(bout);
  if (wanted && theirs > ours)
    return `${action}, because their jammer is better placed than yours to score next`;
  if (!wanted && ours > theirs)
    return `${action}, because your jammer is better placed than theirs to score next`;
  if (!wanted && theirs === 0) return `${action}, because their jammer is too far back to score yet`;
  return `${action}, because playing on from here more often ${wanted ? 'costs' : 'gains'} you ground`;
}

function reasonToPass(bout: Bout, wanted: boolean): string {
  const { state } = bout;
  const [jammer, pivot] = [moverOf(state), assertDefined(starTaker(state), 'a pivot')];
  const legs = (skater: Skater) =>
    `Speed ${rankName(attributeOf(bout, skater, 'speed'))} and thrust ${skater.thrust}`;
  if (wanted)
    return `Pass the star to ${shortName(bout, pivot)}, because with ${legs(pivot)} she is the better bet from here`;
  return jamOf(state).lead === activationOf(state).skater
    ? `Keep the star, because ${shortName(bout, jammer)} would give up the lead with it`
    : `Keep the star, because with ${legs(jammer)} ${shortName(bout, jammer)} is the better bet from here`;
}

function reasonToWhip(bout: Bout, giver: Skater, wanted: boolean): string {
  const [name, mover] = [shortName(bout, giver), moverOf(bout.state)];
  if (wanted)
    return `Take the whip from ${name}, because it gives ${shortName(bout, mover)} ${whipFrom(bout, giver)} more steps`;
  return `Turn down the whip, because ${isJammer(mover) ? `${name} could not then block in this round` : 'a blocker has her place in the pack to keep'}`;
}

function reasonForMedic(bout: Bout, name: string, wanted: boolean): string {
  const attribute = capital(injuryAtStake(bout.state));
  return wanted
    ? `Call on the medic, because ${name} would lose 1 ${attribute} for the rest of the bout`
    : `Keep the medic for a worse injury, because ${name} can spare 1 ${attribute}`;
}

const reasonToChange = (cards: Held[]) =>
  cards.length > 0
    ? `Change ${named(cards)}, because your skaters have least use for ${cards.length > 1 ? 'them' : 'it'}`
    : 'Keep your hand, because every card in it has a use';

const reasonToRecover = (name: string, cards: Held[]) =>
  cards.length > 0
    ? `Play ${named(cards)}, because otherwise ${name} is dazed and cannot change lane`
    : `Leave ${name} dazed, because you have no higher card that you can spare`;

/** The advice in a coach's words, without its full stop. `needed` is the margin that the coach must win by. */
export function adviceFor(bout: Bout, decision: Decision, answer: unknown, needed: number): string {
  const { seat, skater } = decision;
  const cards = () => cardsSchema.parse(answer).cards;
  const name = () => shortName(bout, skaterAt(bout.state, skater));
  const wanted = answer === true;
  switch (decision.for) {
    case 'line-up':
      return reasonToLineUp(bout, seat, lineUpSchema.parse(answer));
    case 'start':
      return 'Put the pivot in front, because she is your weakest blocker and the jammers come from behind';
    case 'pace':
      return reasonForPace(bout, seat, cards());
    case 'foul':
      return reasonToFoul(bout, wanted);
    case 'bench':
      return reasonToSwap(bout, seat, swapSchema.parse(answer));
    case 'strategist':
      return reasonToChange(cards());
    case 'lay':
      return reasonToLay(bout, seat, cards());
    case 'play':
      return reasonToPlay(bout, playSchema.parse(answer));
    case 'recover':
      return reasonToRecover(name(), cards());
    case 'route':
      return reasonForRoute(bout, routeSchema.parse(answer).lanes);
    case 'offer':
      return reasonToOffer(bout, wanted);
    case 'block':
      return reasonToBlock(bout, cards());
    case 'guard':
      return reasonToGuard(bout, cards());
    case 'whip':
      return reasonToWhip(bout, skaterAt(bout.state, skater), wanted);
    case 'star':
      return reasonToPass(bout, wanted);
    case 'call':
      return reasonToCall(bout, seat, wanted, needed);
    case 'return':
      return `Bring ${name()} back in lane ${laneSchema.parse(answer).lane}, because it is the free lane nearest the middle`;
    case 'mascot':
      return `Call on the mascot, because 2 more Soul saves ${name()} from ${trialOf(bout.state).kind === 'soul' ? 'an injury' : 'the box'}`;
    case 'medic':
      return reasonForMedic(bout, name(), wanted);
  }
}
