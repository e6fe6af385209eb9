import { type Refusal, refuse } from '../../engine/refusal';
import { closeCodes } from '../../protocol/limits';
import type { HostMessage, ResultOf } from '../../protocol/messages';
import type { Request } from '../../protocol/requests';

export type Link = { is: 'connecting' | 'up' | 'down' } | { is: 'refused'; reason: string };

interface Listener {
  message(message: HostMessage): void;
  link(link: Link): void;
}

const retryAfter = 500;

/** The page's one connection. It comes back by itself, and never sends anything twice. */
export class Socket {
  private socket: WebSocket | undefined;
  private lastId = 0;
  private readonly waiting = new Map<number, (result: unknown) => void>();

  constructor(
    private readonly url: string,
    private readonly listener: Listener,
  ) {
    this.connect();
  }

  request<R extends Request>(request: R): Promise<ResultOf<R['type']> | Refusal>;
  request(request: Request): Promise<unknown> {
    const { socket } = this;
    if (socket?.readyState !== WebSocket.OPEN)
      return Promise.resolve(refuse('Turncard is not connected yet.'));
    const id = ++this.lastId;
    socket.send(JSON.stringify({ id, request }));
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  private connect(): void {
    this.socket = new WebSocket(this.url);
    this.socket.onmessage = ({ data }: MessageEvent<string>) => this.receive(JSON.parse(data));
    this.socket.onclose = ({ code, reason }) => {
      const lost = refuse('The connection was lost. When it is back, look whether that arrived.');
      for (const settle of this.waiting.values()) settle(lost);
      this.waiting.clear();
      const told = code === closeCodes.refused || code === closeCodes.full;
      this.listener.link(told ? { is: 'refused', reason } : { is: 'down' });
      if (code !== closeCodes.refused) setTimeout(() => this.connect(), retryAfter);
    };
  }

  private receive(message: HostMessage): void {
    if ((message.type !== 'reply' && message.type !== 'refusal') || message.id === null) {
      return this.listener.message(message);
    }
    this.waiting.get(message.id)?.(message.type === 'reply' ? message.result : refuse(message.reason));
    this.waiting.delete(message.id);
  }
}
