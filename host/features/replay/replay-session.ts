import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { Frame } from '../../../protocol/history';
import type { Session, Screen } from '../../session/session';
import { ReplayCursor } from './replay-cursor';

/** The one replay, which the Console that asked for it and every Table show in place of the open game. */
export class Projector {
  private showing: { console: Screen; reel: ReplayCursor; frame: Frame } | null = null;

  constructor(
    private readonly room: Session,
    private readonly startedOrStopped: () => void,
  ) {}

  get isOn(): boolean {
    return this.showing !== null;
  }

  /** A step beyond the last is the last. */
  show(console: Screen, game: string, step: number): null | Refusal {
    const { store, options } = this.room;
    const current = this.showing?.console === console && this.showing.reel.row.id === game && this.showing;
    const reel = current ? current.reel : ReplayCursor.load(store, options.catalogue, game);
    if (isRefusal(reel)) return reel;
    const frame = reel.frameAt(Math.min(step, reel.programme.steps), this.showing?.frame);
    if (current) {
      current.frame = frame;
      for (const screen of this.audience()) screen.send({ type: 'frame', frame });
      return null;
    }
    this.stop();
    this.showing = { console, reel, frame };
    for (const screen of this.audience()) this.admit(screen);
    this.startedOrStopped();
    return null;
  }

  admit(screen: Screen): void {
    if (!this.showing || !this.audience().includes(screen)) return;
    const { reel, frame } = this.showing;
    screen.send({ type: 'replay', programme: reel.programme, frame });
  }

  /** Given a screen, it stops only a replay of that screen's. */
  stop(by?: Screen): void {
    if (!this.showing || (by && by !== this.showing.console)) return;
    for (const screen of this.audience()) screen.send({ type: 'replay-over' });
    this.showing = null;
    this.startedOrStopped();
  }

  private audience(): Screen[] {
    return [...this.room.screens].filter(
      (screen) => screen === this.showing?.console || screen.pass.role === 'table',
    );
  }
}
