import type { Need as CardNeed } from '../../../engine/cards';
import type { CardAsk, Lot } from '../../../engine/chance';
import type { Chance, Choice, Seat } from '../../../engine/game';
import { isAmong } from '../../../engine/lists';
import { assertDefined } from '../../../engine/refusal';
import { proposeCall, proposeStarPass, proposeWhip } from './advice/calls';
import {
  proposeBlock,
  proposeChanges,
  proposeGuard,
  proposePlay,
  proposeRecovery,
  proposeSpeedCards,
} from './advice/hand';
import { proposeLineUp } from './advice/line-up';
import { proposeRoute } from './advice/route';
import { activationOf, type Bout, jamOf, skaterAt } from './bout';
import { type Held, ranksInOrder } from './cards/cards';
import { deckOf, isReal } from './cards/deck';
import type { Swap } from './jam/line-up';
import type { StrategyPlay } from './activation/opening';
import { wayBack } from './jam/penalties';
import { attributeOf } from './skaters';
import { cardPurposes, handPurposes, type LineUp, type Need, type State, yesOrNoPurposes } from './state';
import { trialOf } from './activation/trials';

type About = Pick<Need, 'skater'>;
type Asks<For, Answer> = Choice<Answer> & About & { for: For; seat: Seat };

export type HandPurpose = (typeof handPurposes)[number];
export type YesOrNo = (typeof yesOrNoPurposes)[number];
export type CardPurpose = (typeof cardPurposes)[number];

export type Question =
  | Asks<'line-up', LineUp>
  | Asks<'bench', Swap>
  | Asks<'play', StrategyPlay>
  | Asks<HandPurpose, { cards: Held[] }>
  | Asks<'route', { lanes: number[] }>
  | Asks<'return', { lane: number }>
  | Asks<YesOrNo, boolean>
  | (Choice<true> & About & { for: 'lay-out' | 'break' })
  | (Chance & About & { for: CardPurpose; seat: Seat });

/** The questions whose proposals would tell of a hand or a line-up. */
export const isSecret = ({ for: purpose }: Question): boolean =>
  purpose === 'line-up' || purpose === 'play' || isAmong(handPurposes, purpose);

/**
 * The jam and its round, the seat and its skater, the purpose, and whatever tells one such question from the next.
 * Stored answers are found by these keys, and `ordering.ts` reads whose they are from them.
 */
function keyOf(state: State, need: Need): string {
  const { jam, activation } = state;
  const when = `${state.number}.${state.half}.${state.take}/${jam?.round ?? 0}`;
  const parts = [when, need.seat ?? 'all', need.skater ?? 'team', need.for];
  if (need.for === 'draw') {
    const { shuffle, drawn } = deckOf(state, assertDefined(need.seat, 'a seat'));
    return `deck/${need.seat}/${shuffle}/${drawn}`;
  }
  if (need.for === 'lay-out') parts.push(...state.coaches.map(({ deck }) => deck.shuffle));
  if (need.for === 'lay') parts.push(Number(jam?.underWay));
  if (activation?.stage === 'moving') {
    const { block, offers, trials } = activation;
    parts.push(activation.skater, activation.taken, trials[0]?.kind ?? offers[0]?.by ?? 'free');
    if (need.for.endsWith('-card'))
      parts.push(need.for === 'block-card' ? block.cards.length : block.guards.length);
  }
  return parts.join('/');
}

const card = (need: CardNeed, instead?: Lot): CardAsk => ({
  kind: 'card',
  need,
  jokers: false,
  ...(instead && { instead }),
});
const declining = (label: string): Lot => ({ id: 'none', label, key: 'N' });
const noMore: Lot = { id: 'none', label: 'No more', key: 'Enter' };

function askFor(bout: Bout, purpose: CardPurpose): CardAsk {
  const { state } = bout;
  switch (purpose) {
    case 'draw':
      return card('suit');
    case 'tie':
    case 'speed':
    case 'strategy':
      return card('rank');
    case 'coherence':
      return card('rank', declining('No card'));
    case 'block-card':
      return card('suit', activationOf(state).block.cards.length > 0 ? noMore : declining('Let her by'));
    case 'guard-card':
      return card('suit', activationOf(state).block.guards.length > 0 ? noMore : declining('No guard'));
    case 'trial': {
      // D25: the suit matters only if the card injures her.
      const trial = trialOf(state);
      const harmful =
        trial.kind === 'soul'
          ? ranksInOrder.slice(attributeOf(bout, skaterAt(state, trial.skater), 'soul'))
          : [];
      return { ...card('rank'), except: Object.fromEntries(harmful.map((rank) => [rank, 'suit'])) };
    }
  }
}

const fromHand: Record<HandPurpose, (bout: Bout, seat: Seat) => Held[]> = {
  strategist: proposeChanges,
  lay: proposeSpeedCards,
  recover: proposeRecovery,
  block: proposeBlock,
  guard: proposeGuard,
};

const yesOrNo: Record<YesOrNo, (bout: Bout) => boolean> = {
  ...{ offer: () => true, mascot: () => true, medic: () => true },
  ...{ whip: proposeWhip, star: proposeStarPass, call: proposeCall },
};

export function questionFor(bout: Bout, need: Need): Question {
  const { state } = bout;
  const [key, skater, purpose] = [keyOf(state, need), need.skater, need.for];
  if (purpose === 'lay-out' || purpose === 'break')
    return { type: 'choice', for: purpose, key, seat: null, skater, proposal: true };
  const seat = assertDefined(need.seat, 'a seat');
  const choice = { type: 'choice' as const, key, seat, skater };

  if (isAmong(handPurposes, purpose))
    return { ...choice, for: purpose, proposal: { cards: fromHand[purpose](bout, seat) } };
  if (isAmong(yesOrNoPurposes, purpose)) return { ...choice, for: purpose, proposal: yesOrNo[purpose](bout) };
  switch (purpose) {
    case 'line-up':
      return { ...choice, for: purpose, proposal: proposeLineUp(bout, seat) };
    case 'bench':
      return { ...choice, for: purpose, proposal: { swap: null } };
    case 'play':
      return { ...choice, for: purpose, proposal: proposePlay(bout) };
    case 'route':
      return { ...choice, for: purpose, proposal: { lanes: proposeRoute(state) } };
    case 'return': {
      const { lanes } = wayBack(jamOf(state));
      const lane = assertDefined(lanes[Math.floor(lanes.length / 2)], 'a free lane');
      return { ...choice, for: purpose, proposal: { lane } };
    }

    default: {
      const { shuffle, drawn } = deckOf(state, seat);
      const chance = { ...choice, type: 'chance' as const, for: purpose };
      if (isReal(state, seat)) return { ...chance, ask: askFor(bout, purpose), draw: null };
      const draw = { pile: `deck ${seat}`, shuffle, place: drawn };
      // Only a card against Soul is worth waiting for.
      return { ...chance, ask: card('suit'), draw, atOnce: purpose !== 'trial' };
    }
  }
}
