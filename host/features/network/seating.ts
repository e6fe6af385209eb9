import type { Store } from '../../../db/store';
import type { Seat, Viewer } from '../../../engine/game';
import { isRefusal } from '../../../engine/refusal';
import { phonesAmong } from '../../../protocol/network';
import { readCampaign } from '../campaigns/read';
import type { Match } from '../../match/match';
import { readStored } from '../../match/stored';
import type { Session, Screen } from '../../session/session';

/** Null when the game is none of this screen's business. */
export function viewerOf(room: Session, match: Match, { pass, standsIn }: Screen): Viewer | null {
  if (pass.role === 'table') return { seats: [] };
  const seats = match.referee.seats(match.position.state);
  if (pass.role === 'seat') {
    if (pass.game !== match.id) return null;
    // A bot's hand is nobody's to see, and undo can take a latecomer's seat away.
    return { seats: seats[pass.seat]?.player === 'person' ? [pass.seat] : [] };
  }
  const elsewhere = phonesAmong(room.network.guests).map(({ seat }) => seat);
  const lent =
    standsIn?.game === match.id &&
    match.askings().find(({ number }) => number === standsIn.asking)?.question.seat;
  return {
    seats: seats.flatMap(({ player }, seat) =>
      player === 'person' && (seat === lent || !elsewhere.includes(seat)) ? seat : [],
    ),
  };
}

/** A phone, and the seat that it is to have, if any. */
export interface Phone {
  token: string;
  seat: Seat | null;
}

/** Phones follow their players into the next game, with no new scan. It belongs inside the change that begins it. */
export function reseat(store: Store, match: Match, phones: Phone[]): void {
  const seats = match.referee.seats(match.position.state);
  for (const { token, seat } of phones)
    if (seat !== null && seats[seat]?.player === 'person') store.tokens.move(token, match.id, seat);
}

/** The phones of an earlier game, each with the seat that has its player's name in a new one. */
export function phonesByName({ store, options }: Session, earlier: string, match: Match): Phone[] {
  const row = store.games.find(earlier);
  const stored = row && readStored(options.catalogue, row);
  if (!stored || isRefusal(stored)) return [];
  const namesIn = ({ referee, position }: Pick<Match, 'referee' | 'position'>) =>
    referee.seats(position.state).map(({ name }) => name.toLowerCase());
  const [were, are] = [namesIn(stored), namesIn(match)];
  return phonesAmong(store.tokens.guests(earlier)).map(({ token, seat }) => {
    const now = are.findIndex((name) => name === were[seat]);
    return { token, seat: now < 0 ? null : now };
  });
}

/** Phones follow into a campaign's game whenever it is put on the screens with play left in it. */
export function reseatMembers({ store, options }: Session, match: Match): void {
  const row = match.isOver ? undefined : store.campaigns.of(match.id);
  const campaign = row && readCampaign(store, options.catalogue, row);
  if (!campaign || isRefusal(campaign)) return;
  const { series, plan, played } = campaign;
  const memberFor = (id: number) => series.mergedInto?.(plan, id) ?? id;
  const seated = played.find(({ game }) => game === match.id)?.members.map(memberFor) ?? [];
  const phones = store.tokens
    .phonesIn(row.id)
    .map(({ token, member }) => ({ token, seat: seated.indexOf(memberFor(member)) }));
  reseat(
    store,
    match,
    phones.filter(({ seat }) => seat >= 0),
  );
}

/** A phone may have been moved to a seat in the next game. One whose game has gone for good is left in none. */
export function reviewPasses({ screens, store }: Session): void {
  for (const screen of screens)
    if (screen.pass.role === 'seat')
      screen.pass = store.tokens.passFor(screen.token) ?? { ...screen.pass, game: '' };
}
