import type { Card } from '../../../../engine/cards';
import { capital } from '../../../../engine/words';
import { type Bout, forBoth, of, other } from '../../rules/bout';
import { rankName } from '../../rules/cards/cards';
import { isReal } from '../../rules/cards/deck';
import { formationFor, formations } from '../../rules/pack/formations';
import { paceLimit } from '../../rules/pack/pace';
import type { Jam } from '../../rules/state';
import { effectOf, type PaceWon, whyPaceWon } from '../../rules/words/pace';

interface PaceSide {
  /** Null while it lies face down, and undefined until it is chosen. */
  card: Card | null | undefined;
  title: string;
  note: string;
}

export interface PaceScene {
  winner: number | null;
  verdict: string;
  sides: [PaceSide, PaceSide];
}

/** D37. A dealt card is known to its own coach's Console, and must not be shown there yet. */
export const paceBeingCalled = (bout: Bout, bids: NonNullable<Jam['bids']>): PaceScene => ({
  winner: null,
  verdict: 'The highest card within Strategy wins',
  sides: forBoth((seat) => {
    const { isIn, card } = of(bids, seat);
    const limit = paceLimit(bout, seat);
    return {
      card: !isIn ? undefined : isReal(bout.state, seat) ? card : null,
      title: isIn ? 'Ready' : 'Choosing',
      note: limit > 0 ? `Strategy ${rankName(limit)}` : 'no blockers',
    };
  }),
});

export function paceAsWon(won: PaceWon): PaceScene {
  const formationOf = (seat: number) => formations[formationFor(of(won.cards, seat))];
  return {
    winner: won.seat,
    verdict: `${capital(whyPaceWon(won))}. Pack moves ${won.pace}`,
    sides: forBoth((seat) => ({
      card: of(won.cards, seat),
      title: formationOf(seat).name,
      note: effectOf(formationOf(seat), formationOf(other(seat))),
    })),
  };
}

/** Whether the pack has moved in this round, and no jammer has yet played a card. */
export function isPaceNews({ state: { jam, activation } }: Bout): boolean {
  const first = jam?.skaters[activation?.skater ?? -1];
  return activation?.stage === 'speed' && first !== undefined && first.seat === jam?.pace?.winner;
}
