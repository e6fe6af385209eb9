import type { Need as CardNeed } from '../../../engine/cards';
import type { CardAsk, Lot } from '../../../engine/chance';
import type { Chance, Choice, Seat } from '../../../engine/game';
import { isAmong } from '../../../engine/lists';
import { assertDefined } from '../../../engine/refusal';
import { proposeFoul } from './advice/foul';
import { proposePackCard } from './advice/pack-card';
import { proposeCall, proposeStarPass, proposeWhip } from './advice/calls';
import { proposeBlock, proposeGuard } from './advice/contact';
import { proposeChanges, proposePlay, proposeRecovery, proposeSpeedCards } from './advice/hand';
import { proposeLineUp } from './advice/line-up';
import { proposeRoute } from './advice/route';
import { activationOf, type Bout, jamOf, skaterAt } from './bout';
import { type Held, ranksInOrder } from './cards/cards';
import { isReal, keeperOf, pilesOf } from './cards/deck';
import type { Swap } from './jam/line-up';
import type { StrategyPlay } from './activation/from-hand';
import { middleOf, wayBack } from './jam/penalties';
import { presetOf } from './presets';
import { withProposal } from './proposing';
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
  | Asks<'start', { pivotAt: number }>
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
    const keeper = keeperOf(state, assertDefined(need.seat, 'a seat'));
    const { shuffle, drawn } = pilesOf(state, keeper);
    return `deck/${keeper}/${shuffle}/${drawn}`;
  }
  if (need.for === 'lay-out') parts.push(...state.coaches.map(({ deck }) => deck.shuffle));
  if (need.for === 'lay') parts.push(Number(jam?.underWay));
  if (activation?.stage === 'moving') {
    const { block, offers, trials } = activation;
    parts.push(activation.skater, activation.taken, trials[0]?.kind ?? offers[0]?.by ?? 'free');
    if (need.for === 'block-card' || need.for === 'guard-card')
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
  const inBlock = presetOf(bout).fullBlocks ? 'suit' : 'rank';
  switch (purpose) {
    case 'draw':
    case 'pace-card':
      return card('suit');
    case 'tie':
    case 'speed':
    case 'strategy':
      return card('rank');
    case 'coherence':
      return card('rank', declining('No card'));
    case 'block-card':
      return card(inBlock, activationOf(state).block.cards.length > 0 ? noMore : declining('Let her by'));
    case 'guard-card':
      return card(inBlock, activationOf(state).block.guards.length > 0 ? noMore : declining('No guard'));
    case 'foul-card':
      return card('suit', declining('No foul'));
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
  pace: proposePackCard,
  recover: proposeRecovery,
  block: proposeBlock,
  guard: proposeGuard,
};

const yesOrNo: Record<YesOrNo, (bout: Bout) => boolean> = {
  ...{ offer: () => true, mascot: () => true, medic: () => true },
  ...{ foul: proposeFoul, whip: proposeWhip, star: proposeStarPass, call: proposeCall },
};

export function questionFor(bout: Bout, need: Need): Question {
  const { state } = bout;
  const [key, skater, purpose] = [keyOf(state, need), need.skater, need.for];
  if (purpose === 'lay-out' || purpose === 'break')
    return { type: 'choice', for: purpose, key, seat: null, skater, proposal: true };
  const seat = assertDefined(need.seat, 'a seat');
  const choice = { type: 'choice' as const, key, seat, skater };
  const asking = <For extends Need['for'], Answer>(about: For, propose: () => Answer) =>
    withProposal({ type: choice.type, key, seat, skater, for: about }, propose);

  if (isAmong(handPurposes, purpose))
    return asking(purpose, () => ({ cards: fromHand[purpose](bout, seat) }));
  if (isAmong(yesOrNoPurposes, purpose)) return asking(purpose, () => yesOrNo[purpose](bout));
  switch (purpose) {
    case 'line-up':
      return asking(purpose, () => proposeLineUp(bout, seat));
    case 'start':
      return { ...choice, for: purpose, proposal: { pivotAt: 0 } };
    case 'bench':
      return { ...choice, for: purpose, proposal: { swap: null } };
    case 'play':
      return asking(purpose, () => proposePlay(bout));
    case 'route':
      return asking(purpose, () => ({ lanes: proposeRoute(bout) }));
    case 'return':
      return { ...choice, for: purpose, proposal: { lane: middleOf(wayBack(jamOf(state)).lanes) } };
    default: {
      const { shuffle, drawn } = pilesOf(state, seat);
      const chance = { ...choice, type: 'chance' as const, for: purpose };
      if (isReal(state, seat)) return { ...chance, ask: askFor(bout, purpose), draw: null };
      const draw = { pile: `deck ${keeperOf(state, seat)}`, shuffle, place: drawn };
      // Only a card against Soul is worth waiting for.
      return { ...chance, ask: card('suit'), draw, atOnce: purpose !== 'trial' };
    }
  }
}
