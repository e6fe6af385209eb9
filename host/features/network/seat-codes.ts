import type { IncomingMessage } from 'node:http';
import type { Access } from '../../../db/tokens';
import type { Vacancy } from '../../../protocol/network';
import { urlOf } from '../../server/guards';
import type { SessionWith } from '../../session/session';
import { interludeReader } from '../campaigns/interludes';
import { deviceOf } from './devices';
import type { Network } from './network';

export const keyPattern = /^[\w-]{32,64}$/;

/** A seat's code is used up by the first phone that asks for the seat. That phone is known by a key that its browser made up. */
export function checkSeatCode(
  session: SessionWith<'store' | 'catalogue' | 'match' | 'dropRevoked'>,
  network: Pick<Network, 'noteTurnedAway' | 'updateConsoles'>,
  { game, seat }: Extract<Access, { role: 'seat' }>,
  token: string,
  request: IncomingMessage,
): 'its-own' | 'used-up' | Vacancy {
  const { match, store } = session;
  const query = urlOf(request)?.searchParams;
  const key = query?.get('key') ?? '';
  const device = deviceOf(request.headers['user-agent']);
  const holder = store.tokens.phoneKeyOf(token);
  if (holder === key) return 'its-own';
  if (holder !== null) {
    network.noteTurnedAway(token, device);
    return 'used-up';
  }
  // A scanner's preview of the link runs the page, but never claims the seat.
  if (!query?.has('claim') || !keyPattern.test(key)) {
    const named =
      match?.id === game ? match.seats[seat] : interludeReader(session).forSeat({ game, seat })?.interlude;
    return { type: 'vacancy', name: named?.name ?? null };
  }
  // A phone has one seat, so that no earlier page in its history can show another's secrets.
  store.atomically(() => store.tokens.takeSeat(token, key, device));
  session.dropRevoked('This phone has taken another seat.');
  network.updateConsoles();
  return 'its-own';
}
