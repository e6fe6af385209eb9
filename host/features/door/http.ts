import { createHash, randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Door, Visit } from '../../../engine/door';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { DoorReply } from '../../../protocol/door';
import { limits } from '../../../protocol/limits';
import type { Match } from '../../match/match';
import { refuse } from '../../refusals';
import { bearerOf, isOurs, urlOf } from '../../server/guards';
import { sendJson } from '../../server/json';
import type { SessionWith } from '../../session/session';
import { keyPattern } from '../network/seat-codes';
import type { Doorkeeper } from './doorkeeper';
import { grantSeat } from './holders';

type Session = SessionWith<'store' | 'match' | 'change'>;

/** Every screen is sent this with the game, and none can work the phone's key out from it. */
const publicNameOf = (key: string, game: string): string =>
  createHash('sha256').update(`${game}/${key}`).digest('hex').slice(0, 20);

/** Gives a function to call for each attempt to join, which says whether that is one too many for this minute. */
export function joinLimiter(now = () => performance.now()): (from: string) => boolean {
  let lately: { from: string; at: number }[] = [];
  return (from) => {
    const at = now();
    lately = lately.filter((each) => at - each.at < 60_000);
    const { fromAddress, fromAll } = limits.joinsPerMinute;
    if (lately.length >= fromAll || lately.filter((each) => each.from === from).length >= fromAddress)
      return true;
    lately.push({ from, at });
    return false;
  };
}

/**
 * A phone asks at `/door` where it stands, and joins or leaves the queue at `/door/join` and `/door/leave`. It is known
 * by its own key. Only joining needs the table's code, so a new code puts nobody out.
 */
export function doorRoute(session: Session, keeper: Doorkeeper) {
  const isTooOften = joinLimiter();

  function shown(match: Match, visit: Visit, key: string) {
    if (visit.is !== 'seated') return visit;
    const token = grantSeat(session.store, match, visit.seat);
    return (session.store.tokens.phoneKeyOf(token) ?? key) === key
      ? { is: visit.is, token }
      : refuse('playedElsewhere');
  }

  function act(match: Match, door: Door, phone: string, request: IncomingMessage): null | Refusal {
    const url = urlOf(request);
    const visit = door.visitOf(match.position.state, phone);
    const give = (command: unknown) => session.change(() => match.command('umpire', command));
    if (visit.is === 'seated' || visit.is === 'waiting')
      return visit.is === 'waiting' && url?.pathname === '/door/leave' ? give(door.leave(visit.id)) : null;
    const isJoining = url?.pathname === '/door/join';
    if (!isJoining && visit.is === 'gone') return null;
    if (match.isOver) return refuse('tableClosed');
    if (keeper.code === null || url?.searchParams.get('code') !== keeper.code) return refuse('oldJoinCode');
    if (!isJoining) return null;
    if (isTooOften(request.socket.remoteAddress ?? '')) return refuse('joiningTooOften');
    return give(door.arrive(randomBytes(6).toString('hex'), url.searchParams.get('name') ?? '', phone));
  }

  function replyTo(request: IncomingMessage): DoorReply {
    const key = bearerOf(request);
    if (!isOurs(request) || request.method !== 'POST' || !keyPattern.test(key)) return refuse('foreignPage');
    const { match } = session;
    const door = match?.referee.door;
    if (!match || !door) return refuse('noOpenTable');
    const phone = publicNameOf(key, match.id);
    const visit =
      act(match, door, phone, request) ?? shown(match, door.visitOf(match.position.state, phone), key);
    if (isRefusal(visit)) return visit;
    return { game: match.title.game.title, briefing: door.briefing, longestName: door.longestName, visit };
  }

  return (request: IncomingMessage, response: ServerResponse): void => {
    const reply = replyTo(request);
    sendJson(response, isRefusal(reply) ? 403 : 200, reply);
  };
}
