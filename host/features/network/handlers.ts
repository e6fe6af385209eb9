import { isRefusal, refuse } from '../../../engine/refusal';
import type { networkRequests } from '../../../protocol/network';
import type { Handlers, TypesOf } from '../../handlers';
import { inGame } from '../../session/play';
import { numberForTv } from '../displays/tvs';

export const networkHandlers: Handlers<TypesOf<typeof networkRequests>> = {
  'open-network': (room, { open }) => room.network.setOpen(open),

  'grant-seat': inGame(({ room, match }, { seat }) => {
    const holder = match.referee.seats(match.position.state)[seat];
    if (!holder) return refuse('There is no such seat.');
    if (holder.player !== 'person') return refuse('A bot has that seat.');
    const token = room.store.tokens.grant({ role: 'seat', game: match.id, seat });
    room.network.report();
    return { token };
  }),

  revoke(room, { token }) {
    if (!room.store.tokens.passFor(token)) return refuse('There is no such token.');
    room.store.tokens.revoke(token);
    for (const screen of room.screens)
      if (screen.token === token) screen.turnAway('This link has been revoked.');
    room.showUmpireAgain();
    room.network.report();
    return null;
  },

  'stand-in': inGame(({ room, match, screen }, { asking }) => {
    const question = match.asked('umpire', asking);
    if (isRefusal(question)) return question;
    screen.standsIn = { game: match.id, asking };
    room.showUmpireAgain();
    return null;
  }),

  'answer-knock'(room, { code, welcome, tv }) {
    const { network, store } = room;
    const number = numberForTv(room, tv);
    if (isRefusal(number)) return number;
    const grant = (device: string) => store.tokens.grantTv(number, device);
    const refusal = network.knocks.answer(code, welcome ? grant : null);
    network.report();
    return refusal;
  },

  ping: () => null,
};
