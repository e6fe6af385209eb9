import type { Seat } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { capital, count } from '../../../../engine/words';
import { offererOf, termsOf } from '../activation/block-terms';
import { foulOf } from '../activation/foul';
import { whipFrom } from '../activation/move';
import { injuryAtStake, trialOf } from '../activation/trials';
import { activationOf, type Bout, coachOf, jamOf, moverOf, other, skaterAt, strideOf } from '../bout';
import { cardOf, type Held, rankName, valueOfHeld } from '../cards/cards';
import { isLastJam } from '../jam/jam';
import { formationFor } from '../pack/formations';
import { paceLimit } from '../pack/pace';
import type { Question } from '../questions';
import { attributeOf, isJammer, tirednessOf } from '../skaters';
import type { LineUp } from '../state';
import { jammerPost } from '../track';
import { shortName } from '../words/names';
import { threatens } from './calls';
import { chanceOfTurning, riskOfPenalty } from './foul';
import { reasonForRoute, reasonForThrust, reasonToLay, reasonToPlay } from './move-reasons';
import { jammersNear } from './pack-card';

function reasonToLineUp(bout: Bout, seat: Seat, { skaters, trained }: LineUp): string {
  const member = skaters[jammerPost] ?? null;
  if (member === null) return 'These are all who are fit';
  const tired = member === trained ? 0 : tirednessOf(bout, { seat, member });
  const speed = rankName(attributeOf(bout, { seat, member, tired }, 'speed'));
  return `${shortName(bout, { seat, member })} jams at Speed ${speed}, behind strong blockers`;
}

/** D37: what a pack card's suit does in this round, and whether its rank could win the pace. */
export function reasonForPackCard(bout: Bout, seat: Seat, card: Held): string {
  const { ours, theirs } = jammersNear(bout, seat);
  const use = {
    wall: theirs && 'A Wall meets their jammer',
    gauntlet: theirs && 'A Gauntlet has two blocks for their jammer',
    screen: ours && 'A Screen sees your jammer through',
    whip: ours && 'A Whip speeds your jammer on',
  }[formationFor(cardOf(card))];
  const [rank, limit] = [valueOfHeld(card), paceLimit(bout, seat)];
  const bids = rank <= limit && rank >= limit - 2;
  if (use) return bids ? `${use}, and it could win the pace` : use;
  if (bids) return 'It could win the pace, so that your jammer goes first';
  return ours || theirs
    ? 'It keeps your better cards for the jammers'
    : 'No jammer is near, so spend a spare card';
}

function reasonToBlock(bout: Bout, cards: Held[]): string {
  const { strength, poise, full } = termsOf(bout);
  const force = Math.max(0, ...cards.map(valueOfHeld).filter((rank) => rank <= strength));
  if (force > poise) return `Your ${rankName(force)} beats any guard${full ? ', if it lands' : ''}`;
  if (cards.length === 2) return 'Two suits are harder to dodge';
  if (force > 0) return `Your ${rankName(force)} beats a weak guard`;
  return full ? 'Even a jostle costs her steps' : 'It makes her spend a card';
}

function reasonToGuard(bout: Bout, cards: Held[]): string {
  const { poise, full } = termsOf(bout);
  const brace = Math.max(0, ...cards.map(valueOfHeld).filter((rank) => rank <= poise));
  if (full)
    return `Dodges ${count(cards.length, 'suit')} of the four${brace > 0 ? `, and braces with ${rankName(brace)}` : ''}`;
  return brace > 0
    ? `Your best card within her poise of ${rankName(poise)}`
    : `You hold nothing within her poise of ${rankName(poise)}`;
}

function reasonToFoul(bout: Bout, wanted: boolean): string {
  const foul = assertDefined(foulOf(bout), 'a foul');
  const stake = count(strideOf(bout.state).steps, 'step');
  const turns = chanceOfTurning(bout, foul) > 0;
  if (wanted && !turns) return 'The top card could cost her more steps';
  if (wanted)
    return `The top card could ${foul.side === 'cards' ? 'stop her' : 'keep her going'}, with ${stake} at stake`;
  if (!isJammer(moverOf(bout.state))) return 'Keep the foul for a jammer’s move';
  if (!turns) return 'No card would turn this block round';
  const seen = Math.round(13 * riskOfPenalty(bout, skaterAt(bout.state, foul.skater)));
  return seen > 0
    ? `Too little to gain, and the referee sees ${seen} fouls in 13`
    : 'Too little to gain for your one foul';
}

function reasonToCall(bout: Bout, seat: Seat, wanted: boolean): string {
  const { state } = bout;
  if (isLastJam(bout)) {
    const isLevel = coachOf(state, seat).ledger.score === coachOf(state, other(seat)).ledger.score;
    return `It is the last jam, and you are ${wanted ? 'ahead' : isLevel ? 'only level' : 'behind'}`;
  }
  if (wanted) return 'Their jammer could score next';
  if (!threatens(bout, other(seat))) return 'Their jammer is too far back to score';
  return threatens(bout, seat) ? 'Your jammer could score next' : 'Nobody has scored in this jam yet';
}

function reasonToPass(bout: Bout, wanted: boolean): string {
  if (wanted) return 'The pivot would be quicker from here';
  const leads = jamOf(bout.state).lead === activationOf(bout.state).skater;
  return leads ? 'She would give up the lead' : 'The pivot would be no quicker';
}

/**
 * Why the app proposes what it does, in a few words. Null where it proposes nothing, or this viewer may not know what.
 * It needs only the seat's own view, and is worked out when a screen asks, so that play itself pays nothing for it.
 */
export function reasonFor(bout: Bout, question: Question): string | null {
  if (question.type === 'chance')
    return question.for === 'speed' || question.for === 'strategy' ? reasonForThrust(bout) : null;
  if (question.proposal === undefined) return null;
  const { state } = bout;
  switch (question.for) {
    case 'line-up':
      return reasonToLineUp(bout, question.seat, question.proposal);
    case 'start':
      return 'Your weakest blocker starts furthest from their jammer';
    case 'bench':
      return 'A half has only one change, so keep it for a bad match';
    case 'strategist':
      return question.proposal.cards.length > 0
        ? 'Queens and kings are above every attribute'
        : 'You hold no queen or king to be rid of';
    case 'lay':
      return reasonToLay(bout, question.seat, question.proposal.cards);
    case 'pace':
      return reasonForPackCard(bout, question.seat, assertDefined(question.proposal.cards[0], 'a card'));
    case 'play':
      return reasonToPlay(bout, question.proposal);
    case 'recover':
      return question.proposal.cards.length > 0
        ? 'Your lowest card that keeps her steering'
        : 'You hold no higher card';
    case 'route':
      return reasonForRoute(bout, question.proposal.lanes);
    case 'offer':
      return `She has ${count(strideOf(state).steps, 'step')} to lose`;
    case 'block':
      return reasonToBlock(bout, question.proposal.cards);
    case 'guard':
      return reasonToGuard(bout, question.proposal.cards);
    case 'foul':
      return reasonToFoul(bout, question.proposal);
    case 'whip':
      return question.proposal
        ? `It gives her ${count(whipFrom(bout, offererOf(state)), 'more step')}`
        : 'It would leave her no better placed';
    case 'star':
      return reasonToPass(bout, question.proposal);
    case 'call':
      return reasonToCall(bout, question.seat, question.proposal);
    case 'return':
      return 'The middle lanes cover most of the track';
    case 'mascot':
      return `It saves her from ${trialOf(state).kind === 'soul' ? 'an injury' : 'the box'}`;
    case 'medic':
      return `It saves her 1 ${capital(injuryAtStake(state))} for the bout`;
    case 'lay-out':
    case 'break':
      return null;
  }
}
