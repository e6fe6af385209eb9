import type { OpenQuestion } from '../../../protocol/messages';
import type { InPlay } from './open-game';

type Showing = Pick<InPlay, 'revision' | 'asking' | 'askings' | 'fresh' | 'onPhones'>;

const isAmong = (askings: OpenQuestion[], one: OpenQuestion | null) =>
  askings.some(({ question }) => question.key === one?.question.key);

/** Follows the steps that others make, to tell when a key or a tap may have been meant for another question. */
export class Overtaking {
  /** When someone else last changed what this screen asks. */
  at = -Infinity;
  reason = '';
  /** Whether the last thing typed was a phone's card, which came while this screen stayed on a question of its own. */
  isLastCardAnothers = false;
  /** When a phone last answered a question that was open beside this screen's. */
  private besideAt = -Infinity;
  /** The key of the question that was taken away. */
  private displaced: string | undefined;

  constructor(private readonly isPhone: boolean) {}

  /** `isOwn` says that this screen made the step. */
  follow(now: Showing, before: Showing, isOwn: boolean, time: number): void {
    if (now.revision === before.revision) {
      // The umpire has turned to another seat, and so knows whose question it is.
      if (now.asking?.number !== before.asking?.number) this.at = this.besideAt = -Infinity;
      return;
    }
    const [was, line] = [before.asking, now.fresh[0]];
    const hasChanged = !isAmong(now.asking ? [now.asking] : [], was);
    const isOnPhone = (asking: OpenQuestion | null) => now.onPhones.includes(asking?.question.seat ?? -1);
    const isPhones = !isOwn && line?.by === 'person';
    const wasShared = this.isPhone || isOnPhone(was);
    if (!line || line.by === 'person')
      this.isLastCardAnothers =
        isPhones && line.typed && !(hasChanged && wasShared) && before.askings.length > 1;

    if (!hasChanged) {
      if (isPhones && before.askings.some((each) => !isAmong(now.askings, each))) this.besideAt = time;
    } else if (now.asking && now.asking.question.key === this.displaced) this.note(-Infinity, '');
    else if (isOwn) {
      // The card that comes next in a run may be the very one that a phone has just entered.
      const isInRun =
        !isOnPhone(now.asking) &&
        (isAmong(before.askings, now.asking) || now.asking?.question.seat === was?.question.seat);
      this.note(this.isPhone || isInRun || !line ? -Infinity : this.besideAt, 'A phone answered meanwhile.');
    } else if (was?.forPerson && isPhones && wasShared)
      this.note(
        time,
        `${this.isPhone ? 'Someone else' : 'A phone'} answered that first, and that answer stands.`,
      );
    else if (was?.forPerson && line && before.askings.length > 1)
      this.note(time, "Another seat's answer has changed the question.", was);
  }

  private note(at: number, reason: string, displaced?: OpenQuestion): void {
    Object.assign(this, { at, reason, displaced: displaced?.question.key });
  }
}
