import { type Card, cardName } from '../../../../engine/cards';
import { count } from '../../../../engine/words';
import { lands, resultOfBlock } from '../../rules/activation/block-result';
import { termsOf } from '../../rules/activation/block-terms';
import { type Bout, type Her, moverOf, other, skaterAt } from '../../rules/bout';
import { rankName } from '../../rules/cards/cards';
import { isReal } from '../../rules/cards/deck';
import type { BlockResult, Event } from '../../rules/events';
import { presetOf } from '../../rules/presets';
import type { Cell } from '../../rules/track';
import { shortName } from '../../rules/words/names';

type Blocked = Extract<Event, { type: 'blocked' }>;

/** A block that is over, and the foul that was risked in it. */
export interface SettledBlock {
  blocked: Blocked;
  foul?: Extract<Event, { type: 'foul' }>;
}

/** A null card is face down. */
interface Side {
  skater: Her;
  cards: (Card | null)[];
  note: string;
}

export interface BlockScene {
  sides: [blocker: Side, mover: Side];
  at: Cell;
  verdict: string;
  /** Why it comes out so. */
  lines: string[];
  dodged: Card[];
}

export const resultNames: Record<BlockResult, string> = {
  dodged: 'dodged',
  jostled: 'jostled',
  stopped: 'stopped',
  out: 'out of bounds',
  down: 'down',
};

/** D35: "7 is within Strength 8". */
export const standingOf = (name: string, rank: number, attribute: string, limit: number): string =>
  `${name} is ${rank <= limit ? 'within' : 'over'} ${attribute} ${rankName(limit)}`;

type Clash = Pick<Blocked, 'cards' | 'guards' | 'force' | 'brace' | 'limits' | 'result' | 'wild'>;

/** D23, D35. A block that was stored without its attributes cannot be explained by them. */
function reasonOf({ force, brace, limits }: Clash): string[] {
  if (force === 0) return ['A guard of the same suit dodges a card.'];
  if (brace === 0) return ['Any card beats no guard.'];
  if (!limits) return [];
  const [hitIsOver, guardIsOver] = [force > limits[0], brace > limits[1]];
  if (hitIsOver !== guardIsOver) return ['A card within beats a card over.'];
  return [
    force === brace
      ? 'A tie goes to the guard.'
      : `Both are ${hitIsOver ? 'over' : 'within'}, so the higher wins.`,
  ];
}

function sceneOf(bout: Bout, [blocker, mover]: [Her, Her], at: Cell, clash: Clash): BlockScene {
  const { cards, guards, force, brace, limits, wild, result } = clash;
  const noteOf = (rank: number, attribute: string, limit?: number) =>
    limit === undefined ? rankName(rank) : standingOf(rankName(rank), rank, attribute, limit);
  const hasMissed = force === 0 && result === 'dodged';
  const hit = wild ? 'wild hit' : force > 0 ? noteOf(force, 'Strength', limits?.[0]) : 'no force';
  const guard = brace > 0 ? noteOf(brace, 'poise', limits?.[1]) : 'no guard';
  return {
    sides: [
      { skater: blocker, cards, note: hasMissed ? 'misses' : hit },
      { skater: mover, cards: guards, note: hasMissed ? 'matches' : guard },
    ],
    at,
    verdict: resultNames[result],
    lines: limits || hasMissed ? reasonOf(clash) : [],
    dodged: presetOf(bout).fullBlocks ? cards.filter((card) => !lands(card, guards)) : [],
  };
}

/** The block that is being played, once it has been declared. */
export function openBlock(bout: Bout): BlockScene | null {
  const { state } = bout;
  const [offer] = state.activation?.offers ?? [];
  if (!offer || !state.activation?.block.declared) return null;
  const { faceDown = 0, cards, cardsIn, guards, guardsIn, shown } = state.activation.block;
  const [blocker, mover] = [skaterAt(state, offer.by), moverOf(state)];
  if (shown) {
    const terms = termsOf(bout);
    const limits: [number, number] = [terms.strength, terms.poise];
    const scene = sceneOf(bout, [blocker, mover], mover, {
      cards,
      guards,
      limits,
      ...resultOfBlock(terms, cards, guards),
    });
    return {
      ...scene,
      verdict: `${scene.verdict}?`,
      lines: [...scene.lines, 'A foul could still change it.'],
    };
  }
  // A dealt seat's cards are known to its own Console, and must not be shown there yet.
  const seen = (seat: number, some: (Card | null)[], isIn: boolean) =>
    isReal(state, seat) ? some : isIn ? [null] : [];
  return {
    sides: [
      {
        skater: blocker,
        cards: seen(blocker.seat, Array<null>(faceDown).fill(null), cardsIn),
        note: 'blocks',
      },
      { skater: mover, cards: seen(mover.seat, guards, guardsIn), note: 'guards' },
    ],
    ...{ at: mover, verdict: 'against', lines: [], dodged: [] },
  };
}

export function settledBlock(bout: Bout, { blocked, foul }: SettledBlock): BlockScene {
  const { seat, mover, at, lost, result } = blocked;
  const scene = sceneOf(bout, [blocked, { seat: other(seat), member: mover }], at, blocked);
  const fouled = foul
    ? [
        `Foul! ${shortName(bout, foul)} swapped ${cardName(foul.was)} for ${cardName(foul.card)}, which does ${foul.does}.`,
      ]
    : [];
  return {
    ...scene,
    verdict: result === 'jostled' ? scene.verdict : `${scene.verdict}!`,
    lines: [...fouled, ...scene.lines, ...(lost ? [`She loses ${count(lost, 'step')}.`] : [])],
  };
}
