import { randomBytes } from 'node:crypto';
import type { Store } from '../../../db/store';
import type { Seat } from '../../../engine/game';
import type { Match } from '../../match/match';

/*
 * Where seats change hands, a seat's token begins with the id of the player whom it was made for. So whether it still
 * holds can be told from the game alone, after an undo, a correction or a restore as after any answer.
 */

/** Undefined in a game whose seats never change hands, and null for a seat that is free. */
export function holderOf({ referee, position }: Match, seat: Seat): string | null | undefined {
  return referee.door && (referee.door.holders(position.state)[seat] ?? null);
}

export function grantSeat({ tokens }: Store, match: Match, seat: Seat): string {
  const holder = holderOf(match, seat);
  const token = holder ? `${holder}_${randomBytes(24).toString('base64url')}` : undefined;
  return tokens.grant({ role: 'seat', game: match.id, seat }, token);
}

/** The tokens that were made for someone who no longer has their seat. */
export const lapsedTokens = ({ tokens }: Store, match: Match): string[] =>
  tokens.guests(match.id).flatMap(({ token, seat }) => {
    const holder = seat === null ? undefined : holderOf(match, seat);
    return holder === undefined || (holder !== null && token.startsWith(`${holder}_`)) ? [] : token;
  });
