import { same } from '../../../engine/json';
import { type Refusal, refuse } from '../../../engine/refusal';
import { type Cover, type Direction, type DirectionBulletin, undirected } from '../../../protocol/direction';
import type { RequestOf } from '../../../protocol/requests';
import { linesOf } from '../../match/showing';
import { notOpen } from '../../refusals';
import type { SessionListener, Session, Screen } from '../../session/session';

/** What the umpire has put on the Table, over the game. None of it is stored, and none outlasts its game. */
export class Director implements SessionListener {
  private now = undirected;
  private seen;

  constructor(private readonly room: Session) {
    this.seen = this.play;
  }

  admit(screen: Screen): void {
    this.tell({ type: 'direction', ...this.now }, [screen]);
  }

  /** With no Console left, nobody could give the room its game back. */
  dismiss(): void {
    if (![...this.room.screens].some(({ pass }) => pass.role === 'console')) this.direct(undirected);
  }

  /** A cover outlasts an undo, which may be what the room is discussing, and the bots, who would not wait for it. */
  changed(): void {
    const { match } = this.room;
    const [was, is] = [this.seen, this.play];
    this.seen = is;
    if (is.game !== was.game || is.over !== was.over) return this.direct(undirected);
    if (!match || !this.now.cover || is.head <= was.head) return;
    if (linesOf(match, { seats: [] }, was.head).some(({ by }) => by === 'person')) this.cover(null);
  }

  cover(cover: Cover | null): null | Refusal {
    if (cover?.is === 'game' && !this.room.match) return refuse('No game is open.');
    this.direct({ cover, turned: null });
    return null;
  }

  turnPage(by: number): null {
    if (this.now.cover) this.direct({ turned: (this.now.turned ?? 0) + by });
    return null;
  }

  frame({ game, frame }: RequestOf<'frame-board'>): null | Refusal {
    if (game !== this.room.match?.id) return notOpen;
    this.direct({ ...undirected, frame });
    return null;
  }

  point({ game, at }: RequestOf<'point'>): null | Refusal {
    if (game !== this.room.match?.id) return notOpen;
    this.cover(null);
    this.tell({ type: 'pointer', game, at });
    return null;
  }

  private get play() {
    const { match } = this.room;
    return { game: match?.id, head: match?.head ?? 0, over: match?.isOver };
  }

  private direct(changes: Partial<Direction>): void {
    const next = { ...this.now, ...changes };
    if (same(next, this.now)) return;
    this.now = next;
    this.tell({ type: 'direction', ...next });
  }

  private tell(bulletin: DirectionBulletin, screens: Iterable<Screen> = this.room.screens): void {
    for (const screen of screens) if (screen.pass.role !== 'seat') screen.send(bulletin);
  }
}
