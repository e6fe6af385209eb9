import type { Pass } from '../../../db/tokens';
import type { Vacancy } from '../../../protocol/network';
import type { Session } from '../../session/session';

/** A page that has come with a seat's code. */
export interface Caller {
  token: string;
  /** What its browser made up, to be known by. */
  key: string;
  /** Whether its player has asked for the seat. A scanner's preview of the link runs the page, but never asks. */
  claims: boolean;
  device: string;
}

const keyPattern = /^[\w-]{32,64}$/;

/** A seat's code is used up by the first phone that asks for the seat. */
export function checkCode(
  room: Session,
  { game, seat }: Extract<Pass, { role: 'seat' }>,
  caller: Caller,
): 'its-own' | 'used-up' | Vacancy {
  const { match, store, network } = room;
  const holder = store.tokens.phoneKeyOf(caller.token);
  if (holder === caller.key) return 'its-own';
  if (holder !== null) {
    network.noteTurnedAway(caller.token, caller.device);
    return 'used-up';
  }
  if (caller.claims && keyPattern.test(caller.key)) {
    takeSeat(room, caller);
    return 'its-own';
  }
  const seats = match?.id === game ? match.referee.seats(match.position.state) : [];
  return { type: 'vacancy', name: seats[seat]?.name ?? null };
}

/** The seat's secrets now go to its phone. A phone has one seat, so no earlier page in its history can show another. */
function takeSeat(room: Session, { token, key, device }: Caller): void {
  const left = room.store.atomically(() => room.store.tokens.takeSeat(token, key, device));
  for (const screen of room.screens)
    if (left.includes(screen.token)) screen.turnAway('This phone has taken another seat.');
  room.showUmpireAgain();
}
