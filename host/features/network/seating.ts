import type { Store } from '../../../db/store';
import type { Seat } from '../../../engine/game';
import { isRefusal } from '../../../engine/refusal';
import { phonesAmong } from '../../../protocol/network';
import type { Match } from '../../match/match';
import { readGame } from '../../match/stored';
import type { SessionListener } from '../../session/listener';
import type { Reader } from '../../session/session';
import { readCampaign } from '../campaigns/read';

/** A phone, and the seat that it is to have. One that is null, or that no person holds, leaves the phone where it is. */
export interface Phone {
  token: string;
  seat: Seat | null;
}

/** Phones follow their players into the next game, with no new scan. It belongs inside the change that begins it. */
export function reseat(store: Store, match: Match, phones: Phone[]): void {
  for (const { token, seat } of phones)
    if (seat !== null && match.seats[seat]?.player === 'person') store.tokens.move(token, match.id, seat);
}

/** The phones of an earlier game, each with the seat that has its player's name in a new one. */
export function phonesByName(reader: Reader, earlier: string, match: Match): Phone[] {
  const stored = readGame(reader, earlier);
  if (isRefusal(stored)) return [];
  const namesIn = ({ referee, position }: Pick<Match, 'referee' | 'position'>) =>
    referee.seats(position.state).map(({ name }) => name.toLowerCase());
  const [were, are] = [namesIn(stored), namesIn(match)];
  return phonesAmong(reader.store.tokens.guests(earlier)).map(({ token, seat }) => ({
    token,
    seat: are.findIndex((name) => name === were[seat]),
  }));
}

/** Phones follow into a campaign's game whenever it is put on the screens with play left in it. */
export const campaignReseating = ({ store, catalogue }: Reader): SessionListener => ({
  opening(match) {
    const row = match.isOver ? undefined : store.campaigns.of(match.id);
    const campaign = row && readCampaign(store, catalogue, row);
    if (!campaign || isRefusal(campaign)) return;
    const { series, plan, played } = campaign;
    const memberFor = (id: number) => series.mergedInto?.(plan, id) ?? id;
    const seated = played.find(({ game }) => game === match.id)?.members.map(memberFor) ?? [];
    const phones = store.tokens
      .phonesIn(row.id)
      .map(({ token, member }) => ({ token, seat: seated.indexOf(memberFor(member)) }));
    reseat(store, match, phones);
  },
});
