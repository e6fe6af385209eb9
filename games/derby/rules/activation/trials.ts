import type { Card } from '../../../../engine/cards';
import { assertDefined } from '../../../../engine/refusal';
import { activationOf, ask, formOf, formToChange, her, type Play, type Next, skaterAt, useUp } from '../bout';
import { valueOf } from '../cards/cards';
import { playCard, remakeIfEmpty } from '../cards/deck';
import { penalise } from '../jam/penalties';
import { attributeOf, canCallOn, has } from '../skaters';
import type { State, Trial } from '../state';
import type { Attribute } from '../teams/team';

/** D25. */
const injuredBy: Partial<Record<Card['suits'], Attribute>> = {
  H: 'soul',
  D: 'speed',
  S: 'strategy',
  C: 'strength',
};

export const injuryFrom = (card: Card): Attribute => assertDefined(injuredBy[card.suits], "the card's suit");

/** D25: in a league, an injury by this card also costs her the next bout. */
export const isGrave = ({ rank }: Card): boolean => rank === 'K';

/** D4. */
const mascotCheer = 2;

export const trialOf = (state: State): Trial =>
  assertDefined(activationOf(state).trials[0], 'a card against Soul');

/** The attribute that the Soul test's card will injure, unless she is saved. */
export const injuryAtStake = (state: State): Attribute =>
  injuryFrom(assertDefined(trialOf(state).card, 'a card'));

/** D4, D25, D26: takes the first Soul test or referee's card one step further. */
export function holdTrial(play: Play): Next {
  const { state, events } = play;
  const trial = trialOf(state);
  const skater = skaterAt(state, trial.skater);
  const form = formOf(state, skater);
  const { seat } = skater;

  if (trial.card) {
    const over = valueOf(trial.card) - attributeOf(play, skater, 'soul');
    const mayAsk = (support: 'Mascot' | 'Medic') =>
      canCallOn(play, seat, support) && !trial.asked.includes(support);
    if (over > 0 && over <= mascotCheer && mayAsk('Mascot')) return ask('mascot', seat, trial.skater);
    if (over > 0 && trial.kind === 'soul' && mayAsk('Medic')) return ask('medic', seat, trial.skater);
    if (over > 0 && trial.kind === 'referee') penalise(play, skater);
    else if (over > 0) {
      const attribute = injuryFrom(trial.card);
      formToChange(state, skater).injuries.push(attribute);
      const grave = play.options.stakes === 'league' && isGrave(trial.card) && { grave: true as const };
      events.push({ type: 'injured', rule: 'D25', ...her(skater), attribute, ...grave });
    }
  } else if (trial.kind === 'referee' && has(play, skater, 'Innocent Look') && !form.excused) {
    formToChange(state, skater).excused = true;
    events.push({ type: 'overlooked', rule: 'D3', ...her(skater) });
  } else {
    remakeIfEmpty(play, seat);
    return ask('trial', seat, trial.skater);
  }
  activationOf(state).trials.shift();
  return 'go-on';
}

export function turnTrialCard(play: Play, card: Card): void {
  const trial = trialOf(play.state);
  const skater = skaterAt(play.state, trial.skater);
  const soul = attributeOf(play, skater, 'soul');
  trial.card = card;
  const { kind } = trial;
  play.events.push({
    type: 'trial',
    rule: kind === 'soul' ? 'D25' : 'D26',
    ...her(skater),
    kind,
    card,
    soul,
  });
  playCard(play, skater.seat, card, 'deck');
}

/** D4: each is offered only when it would save her. */
export function callOn({ state, events }: Play, support: 'Mascot' | 'Medic', wanted: boolean): void {
  const trial = trialOf(state);
  const skater = skaterAt(state, trial.skater);
  trial.asked.push(support);
  if (!wanted) return;
  useUp(state, skater.seat, support);
  activationOf(state).trials.shift();
  events.push({ type: 'saved', rule: 'D4', ...her(skater), by: support });
}
