import type { Refusal } from '../../../engine/refusal';
import { closeCodes } from '../../../protocol/limits';
import type { HostMessage, ResultOf } from '../../../protocol/messages';
import type { Request, RequestOf } from '../../../protocol/requests';
import { refuse } from '../refusals';

export type Link =
  { is: 'connecting' | 'up' | 'down' | 'vacant' } | { is: 'refused'; reason: string; forGood: boolean };

/** The host refuses a request with a field too many, so this makes the type checker refuse one too. */
export type Exactly<Type extends Request['type']> = RequestOf<Type> & { type: Type };

interface Listener {
  message(message: HostMessage): void;
  link(link: Link): void;
}

const retryAfter = 500;
const pingEvery = 1000;
/** A lost network raises no event, so the page reconnects after this many pings go unanswered. */
const mostUnanswered = 2;

export const hostAnswers = (): Promise<boolean> =>
  fetch(location.pathname, { method: 'HEAD' }).then(
    () => true,
    () => false,
  );

/** The page's one connection. It reconnects by itself, and never sends anything twice. */
export class Socket {
  /** Is also given each message that comes before the page has started. */
  onEarlyMessage?: (message: HostMessage) => void;
  private socket: WebSocket | undefined;
  private lastId = 0;
  private unanswered = 0;
  private tries = 0;
  private hasEnded = false;
  private readonly waiting = new Map<number, (result: unknown) => void>();
  private listener: Listener | undefined;
  /** What happened before anyone was listening. */
  private readonly early: ((listener: Listener) => void)[] = [];

  constructor(
    private url: string,
    overNetwork: boolean,
  ) {
    this.connect();
    if (overNetwork) setInterval(() => this.ping(), pingEvery);
  }

  listen(listener: Listener): void {
    this.listener = listener;
    for (const tell of this.early.splice(0)) tell(listener);
  }

  request<Type extends Request['type']>(request: Exactly<Type>): Promise<ResultOf<Type> | Refusal>;
  request(request: Request): Promise<unknown> {
    const { socket } = this;
    if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(refuse('notConnectedYet'));
    const id = ++this.lastId;
    socket.send(JSON.stringify({ id, request }));
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  /** Takes the seat whose code the page has, while no phone holds it. */
  claim(): void {
    if (!this.hasEnded) return;
    this.url += '&claim';
    this.hasEnded = false;
    this.lose({ is: 'connecting' });
    this.connect();
  }

  private tell(news: (listener: Listener) => void): void {
    if (this.listener) news(this.listener);
    else this.early.push(news);
  }

  private connect(): void {
    this.unanswered = 0;
    this.tries += 1;
    this.socket = new WebSocket(this.url);
    this.socket.onmessage = ({ data }: MessageEvent<string>) => this.receive(JSON.parse(data));
    this.socket.onclose = ({ code, reason }) => {
      const told = code === closeCodes.refused || code === closeCodes.full;
      this.hasEnded = code === closeCodes.refused || code === closeCodes.vacant;
      if (code === closeCodes.vacant) return this.lose({ is: 'vacant' });
      this.lose(told ? { is: 'refused', reason, forGood: this.hasEnded } : { is: 'down' });
      if (!this.hasEnded) void this.connectOnceThere();
    };
  }

  /** A browser holds a new socket back for longer with each one that has failed, so a plain request goes first. */
  private async connectOnceThere(): Promise<void> {
    const { tries } = this;
    for (;;) {
      await new Promise((wake) => setTimeout(wake, retryAfter));
      const isThere = await hostAnswers();
      if (tries !== this.tries) return;
      if (isThere) return this.connect();
      this.unanswered = 0;
    }
  }

  private ping(): void {
    if (this.hasEnded) return;
    if (++this.unanswered <= mostUnanswered) return void this.request({ type: 'ping' });
    this.lose({ is: 'down' });
    this.connect();
  }

  /** Drops the connection without waiting for the socket to close, which on a dead network takes minutes. */
  private lose(link: Link): void {
    if (this.socket) Object.assign(this.socket, { onmessage: null, onclose: null }).close();
    this.socket = undefined;
    const lost = refuse('connectionLost');
    for (const settle of this.waiting.values()) settle(lost);
    this.waiting.clear();
    this.tell((listener) => listener.link(link));
  }

  private receive(message: HostMessage): void {
    if (!this.listener) this.onEarlyMessage?.(message);
    this.unanswered = 0;
    if ((message.type !== 'reply' && message.type !== 'refusal') || message.id === null)
      return this.tell((listener) => listener.message(message));
    this.waiting.get(message.id)?.(message.type === 'reply' ? message.result : message);
    this.waiting.delete(message.id);
  }
}
