import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { Snapshot } from '../../../protocol/messages';
import type { Frame } from '../../../protocol/replay';
import type { Match } from '../../match/match';
import type { Client } from '../../session/clients';
import type { Handlers } from '../../session/handlers';
import type { Commit, SessionListener } from '../../session/listener';
import type { Reader, SessionWith } from '../../session/session';
import { ReplayCursor } from './replay-cursor';

/** The one replay, which the Console that asked for it and every Table show in place of the open game. */
export class ReplaySession implements SessionListener {
  private showing: { console: Client; cursor: ReplayCursor; frame: Frame } | null = null;
  private told: { match: Match; revision: number; added: Pick<Snapshot, 'epilogue'> } | null = null;

  constructor(
    private readonly session: Reader & SessionWith<'match' | 'clients' | 'faults'>,
    private readonly toggled: (isOn: boolean) => void,
  ) {}

  readonly handlers: Handlers<'replay' | 'end-replay' | 'story'> = {
    replay: ({ game, step }, client) => this.show(client, game, step),
    'end-replay': (_, client) => this.dismiss(client),
    story: ({ game }) => {
      const cursor = ReplayCursor.load(this.session, game);
      return isRefusal(cursor) ? cursor : cursor.story();
    },
  };

  admit(client: Client): void {
    if (this.showing && this.audience().includes(client))
      client.send({ type: 'replay', info: this.showing.cursor.info, frame: this.showing.frame });
  }

  dismiss(client: Client): void {
    if (client === this.showing?.console) this.stop();
  }

  /** A game that is over is read back once for its epilogue. A fault in that must not refuse its last answer. */
  snapshot(match: Match): Pick<Snapshot, 'epilogue'> {
    if (!match.referee.epilogue || !match.isOver) return {};
    if (this.told?.match === match && this.told.revision === match.revision) return this.told.added;
    const told = (this.told = { match, revision: match.revision, added: {} });
    this.session.faults.safely(() => {
      const cursor = ReplayCursor.load(this.session, match.id);
      if (!isRefusal(cursor)) told.added = cursor.epilogue();
    });
    return told.added;
  }

  /** Any change to the open game puts that game back on the Table. */
  committed({ change }: Commit): void {
    if (change && this.session.match) this.stop();
  }

  /** A step beyond the last is the last. */
  private show(console: Client, game: string, step: number): null | Refusal {
    const current =
      this.showing?.console === console && this.showing.cursor.info.game.id === game && this.showing;
    const cursor = current ? current.cursor : ReplayCursor.load(this.session, game);
    if (isRefusal(cursor)) return cursor;
    const frame = cursor.frameAt(Math.min(step, cursor.info.steps), this.showing?.frame);
    if (current) {
      current.frame = frame;
      for (const client of this.audience()) client.send({ type: 'frame', frame });
      return null;
    }
    this.stop();
    this.showing = { console, cursor, frame };
    for (const client of this.audience()) this.admit(client);
    this.toggled(true);
    return null;
  }

  private stop(): void {
    if (!this.showing) return;
    for (const client of this.audience()) client.send({ type: 'replay-over' });
    this.showing = null;
    this.toggled(false);
  }

  private audience(): Client[] {
    return [...this.session.clients].filter(
      (client) => client === this.showing?.console || client.access.role === 'table',
    );
  }
}
