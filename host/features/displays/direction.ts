import { same } from '../../../engine/json';
import {
  type Overlay,
  type Direction,
  type directionRequests,
  undirected,
} from '../../../protocol/direction';
import { refuse } from '../../refusals';
import type { Client } from '../../session/clients';
import { type HandlersOf, inGame } from '../../session/handlers';
import type { SessionListener } from '../../session/listener';
import type { SessionWith } from '../../session/session';

/** What the umpire has put on the Table, over the game. None of it is stored, and none outlasts its game. */
export class Director implements SessionListener {
  private now = undirected;
  private seen;

  constructor(private readonly session: SessionWith<'match' | 'clients'>) {
    this.seen = this.play;
  }

  get handlers(): HandlersOf<typeof directionRequests> {
    const { session } = this;
    return {
      overlay: ({ overlay }) =>
        overlay?.is === 'game' && !session.match ? refuse('noGameOpen') : this.overlay(overlay),
      'turn-page': ({ by }) => {
        if (this.now.overlay) this.direct({ turned: (this.now.turned ?? 0) + by });
      },
      'frame-board': inGame(session, (_, { frame }) => this.direct({ ...undirected, frame })),
      point: inGame(session, (_, { game, at }) => {
        this.overlay(null);
        session.clients.tell({ type: 'pointer', game, at }, 'console', 'table');
      }),
    };
  }

  admit(client: Client): void {
    if (client.access.role !== 'seat') client.send({ type: 'direction', ...this.now });
  }

  /** With no Console left, nobody could put the game back on the Table. */
  dismiss(): void {
    if (this.session.clients.withRole('console').length === 0) this.direct(undirected);
  }

  /** An overlay goes when a person plays on. It outlasts an undo, which may be under discussion, and the bots' moves. */
  committed(): void {
    const [was, is] = [this.seen, this.play];
    this.seen = is;
    if (is.game !== was.game || is.over !== was.over) return this.direct(undirected);
    const last = this.now.overlay && this.session.match?.journal.lastByPerson(is.head);
    if (last && last.number > was.head) this.overlay(null);
  }

  private overlay(overlay: Overlay | null): void {
    this.direct({ overlay, turned: null });
  }

  private get play() {
    const { match } = this.session;
    return { game: match?.id, head: match?.head ?? 0, over: match?.isOver };
  }

  private direct(changes: Partial<Direction>): void {
    const next = { ...this.now, ...changes };
    if (same(next, this.now)) return;
    this.now = next;
    this.session.clients.tell({ type: 'direction', ...next }, 'console', 'table');
  }
}
