import { randomBytes, randomInt } from 'node:crypto';
import type { Refusal } from '../../../engine/refusal';
import { limits } from '../../../protocol/limits';
import type { PairingReply } from '../../../protocol/network';
import { refuse } from '../../refusals';

interface PairingRequest {
  code: string;
  ticket: string;
  from: string;
  device: string;
  at: number;
  /** The umpire's answer, until the screen has fetched it. */
  reply?: { token: string } | Refusal;
}

const minute = 60_000;
const lifetime = 3 * minute;
/** From all addresses together, so that the umpire cannot be buried in requests. */
const mostWaiting = 4;

/**
 * Screens that ask to be a Table. The code is short because it opens nothing: it only lets the umpire see that the
 * screen which asks is the one in the room.
 */
export class PairingRequests {
  private all: PairingRequest[] = [];
  private lately: Pick<PairingRequest, 'from' | 'at'>[] = [];
  /** When each address was turned away. */
  private readonly turnedAwayAt = new Map<string, number[]>();

  constructor(private readonly now = () => performance.now()) {}

  get waiting(): { code: string; device: string }[] {
    return this.current().flatMap(({ code, device, reply }) => (reply ? [] : { code, device }));
  }

  /** A request takes the place of any earlier one from that address, as when a page is loaded again. */
  ask(from: string, device: string): PairingReply {
    const at = this.now();
    // The first time may have been a slip of the umpire's, or another screen behind the same router.
    const [first = -Infinity, second] = this.turnedAwayAt.get(from) ?? [];
    if (second !== undefined) return refuse('turnedAwayTwice');
    if (at - first < minute) return refuse('turnedAwayLately');
    this.lately = this.lately.filter((each) => at - each.at < minute);
    if (this.lately.filter((each) => each.from === from).length >= limits.pairingsPerMinute)
      return refuse('pairingTooOften', limits.pairingsPerMinute);
    this.all = this.current().filter((each) => each.from !== from);
    if (this.waiting.length >= mostWaiting) return refuse('pairingQueueFull');
    let code: string;
    do code = String(randomInt(1000, 10_000));
    while (this.all.some((each) => each.code === code));
    const ticket = randomBytes(24).toString('base64url');
    this.all.push({ code, ticket, from, device, at });
    this.lately.push({ from, at });
    return { code, ticket };
  }

  /** A token is handed over once. */
  replyTo(ticket: string): PairingReply {
    const request = this.current().find((each) => each.ticket === ticket);
    if (!request) return refuse('codeExpired');
    if (request.reply) this.all = this.all.filter((each) => each !== request);
    return request.reply ?? { code: request.code, ticket };
  }

  /** `grant` makes the token of a screen that is let in. With none it is turned away. */
  answer(code: string, grant: ((device: string) => string) | null): null | Refusal {
    const request = this.current().find((each) => each.code === code && !each.reply);
    if (!request) return refuse('notWaiting');
    request.reply = grant ? { token: grant(request.device) } : refuse('turnedAway');
    if (!grant)
      this.turnedAwayAt.set(request.from, [...(this.turnedAwayAt.get(request.from) ?? []), this.now()]);
    return null;
  }

  clear(): void {
    this.all = [];
    this.turnedAwayAt.clear();
  }

  private current(): PairingRequest[] {
    return (this.all = this.all.filter(({ at }) => this.now() - at < lifetime));
  }
}
