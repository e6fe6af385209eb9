import { isAmong } from '../../../../engine/lists';
import { assertDefined, isRefusal } from '../../../../engine/refusal';
import { takeAnswer } from '../../rules/answers';
import { jamOf, type Play } from '../../rules/bout';
import { cardOf } from '../../rules/cards/cards';
import { turnFoulCard } from '../../rules/activation/foul';
import { drawCard, pilesOf } from '../../rules/cards/deck';
import { playOn } from '../../rules/flow';
import { playStrategyCard } from '../../rules/activation/opening';
import { cardPurposes, type Need } from '../../rules/state';
import { turnTrialCard } from '../../rules/activation/trials';
import { type Decision, optionsFor } from '../club';
import { best } from '../club/option';

/** Answers in place. The referee's copy of the state and its proposals would cost more than the play itself. */
export function answer(play: Play, { for: purpose, seat, skater }: Decision, value: unknown): void {
  const result = takeAnswer(play, { type: 'choice', key: '', for: purpose, seat, skater }, value);
  if (isRefusal(result)) throw new Error(`A rollout was refused at ${purpose}: ${result.refused}`);
  playOn(play);
}

/** A deck that has been remade is in order, so draws hop about in it. The same deck always gives the same cards. */
const hop = 37;

export function answerAsClub(play: Play, { for: purpose, seat: asked, skater }: Need): void {
  const seat = assertDefined(asked, 'a seat');
  const deck = pilesOf(play.state, seat);
  const top = () =>
    assertDefined(deck.stock[(hop * (deck.drawn + 1)) % deck.stock.length], 'a card in the deck');
  switch (purpose) {
    case 'draw':
      drawCard(play.state, seat, skater, top());
      return playOn(play);
    case 'trial':
      turnTrialCard(play, cardOf(top()));
      return playOn(play);
    case 'foul-card':
      turnFoulCard(play, cardOf(top()));
      return playOn(play);
    case 'strategy':
      playStrategyCard(play, cardOf(top()));
      return playOn(play);
    default:
      if (purpose === 'lay-out' || purpose === 'break' || isAmong(cardPurposes, purpose))
        throw new Error(`A jam with dealt decks asked for ${purpose}`);
      return answer(play, { for: purpose, seat, skater }, best(optionsFor(play, purpose, seat)).answer);
  }
}

/** Two club players go on until the jam or the given round is over. Returns the work done, in answers. */
export function rollOut(play: Play, lastRound: number): number {
  const { state } = play;
  let work = 0;
  for (; state.phase === 'skating' && jamOf(state).round <= lastRound; work++) {
    answerAsClub(play, assertDefined(state.needs[0], 'a question'));
    if (play.events.length > 0) play.events = [];
  }
  return work;
}
