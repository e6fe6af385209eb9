import { ladder, rungAbove, rungBeaten } from '../../../engine/ladder';
import { isRefusal } from '../../../engine/refusal';
import type { Opponent } from '../../../protocol/messages';
import { readStored } from '../../match/stored';
import type { Reader } from '../../session/session';

/** Home asks whenever it is shown, so only so many of the latest games with bots are read. */
const mostRead = 30;

/** Whom Quick play offers: the bots one level above those that were last beaten, or else the easiest. */
export function opponentIn({ store, catalogue }: Reader, kind: string): Opponent {
  for (const row of store.games.oneOffsNaming(kind, ladder, mostRead)) {
    const stored = readStored(catalogue, row);
    if (isRefusal(stored)) continue;
    const { referee, position } = stored;
    const players = referee.seats(position.state).map(({ player }) => player);
    const beaten = rungBeaten(players, referee.outcome(position.state));
    if (!beaten) continue;
    const harder = rungAbove(beaten);
    return { kind, level: harder ?? beaten, earnedIn: harder ? row.id : null };
  }
  return { kind, level: ladder[0], earnedIn: null };
}
