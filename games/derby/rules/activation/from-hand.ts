import { z } from 'zod';
import { assertDefined, type Refusal } from '../../../../engine/refusal';
import { activationOf, type Bout, moverOf, type Play } from '../bout';
import { cardOf, heldSchema } from '../cards/cards';
import { checkInHand } from '../cards/chores';
import { deckOf, speedCardOf } from '../cards/deck';
import { presetOf } from '../presets';
import { refuse } from '../refusals';
import { playStrategyCard, turnSpeedCard } from './opening';
import { chooseThrust } from './thrust';

export const playSchema = z.strictObject({
  thrust: z.int(),
  /** Her speed card, where the coach chooses it now (D38, D42). */
  speed: heldSchema.optional(),
  /** Her strategy card. */
  card: z.union([heldSchema, z.literal('deck')]),
});
export type StrategyPlay = z.infer<typeof playSchema>;

/** D38, D42: whether the mover's coach is now to choose her speed card as well as her strategy card. */
export const choosesSpeedCard = (bout: Bout): boolean =>
  presetOf(bout).speedCard !== 'laid' && activationOf(bout.state).stage === 'speed';

/** D16, D38, D42: why she cannot play these cards. */
function checkCards(bout: Bout, { speed, card }: StrategyPlay): Refusal | null {
  const { state } = bout;
  const { seat, place } = moverOf(state);
  const { speedCard } = presetOf(bout);
  const choosesSpeed = choosesSpeedCard(bout);
  if (choosesSpeed !== (speed !== undefined)) return refuse(choosesSpeed ? 'needsSpeedCard' : 'hasSpeedCard');
  const named = [speed, card].filter((each) => typeof each === 'number');
  if (speedCard !== 'either' || !choosesSpeed) return checkInHand(state, seat, named);
  const others = named.filter((each) => each !== deckOf(state, seat).laid[place]);
  return named.length === 2 && others.length === 1
    ? checkInHand(state, seat, others)
    : refuse('herCardAndAnother');
}

/** A coach whose hand the app holds sees all her cards, so she chooses thrust and cards together. */
export function playFromHand(play: Play, chosen: StrategyPlay): Refusal | null {
  const { state } = play;
  const { thrust, speed, card } = chosen;
  const activation = activationOf(state);
  const settled = activation.stage !== 'speed';
  const refusal = (settled ? null : chooseThrust(play, thrust)) ?? checkCards(play, chosen);
  if (refusal) return refusal;
  const speedCard = speed === undefined ? speedCardOf(state, moverOf(state)) : cardOf(speed);
  if (!settled) turnSpeedCard(play, assertDefined(speedCard, 'a speed card'));
  if (card === 'deck') activation.fromDeck = true;
  else playStrategyCard(play, cardOf(card));
  return null;
}
