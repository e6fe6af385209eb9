import type { Seat } from '../../../engine/game';
import type { OpenQuestion, Snapshot } from '../../../protocol/messages';

type Open = Pick<Snapshot, 'askings' | 'sees'>;

/** Which of the open questions a screen shows. */
export interface Focus {
  askings: OpenQuestion[];
  shown: OpenQuestion | null;
  /** Whether the umpire chose that seat herself. */
  isPicked: boolean;
}

export const forPeople = (askings: OpenQuestion[]) => askings.filter(({ forPerson }) => forPerson);

const isOwn = ({ question: { seat } }: OpenQuestion, sees: readonly Seat[]) =>
  seat !== null && sees.includes(seat);

export const ownQuestion = ({ askings, sees }: Open): OpenQuestion | undefined =>
  forPeople(askings).find((each) => isOwn(each, sees));

/** The first that is for this screen's own seats, or else for any person. */
export const firstQuestion = (open: Open): OpenQuestion | null =>
  ownQuestion(open) ?? forPeople(open.askings)[0] ?? open.askings[0] ?? null;

/**
 * The Console's focus after a change. While several seats are asked it stays with one until that seat has finished,
 * whatever the others do. `wentOn` is false after an undo, which shows the question that it has opened again.
 */
export function focusAfter(before: Focus | undefined, open: Open, wentOn: boolean): Focus {
  const { askings, sees } = open;
  const on = (shown: OpenQuestion | null, isPicked = false): Focus => ({ askings, shown, isPicked });
  if (!before) return on(firstQuestion(open));
  const people = forPeople(askings);
  const wasOpen = ({ question }: OpenQuestion) =>
    before.askings.some((each) => each.question.key === question.key);

  const reopened = wentOn ? null : firstQuestion({ sees, askings: people.filter((each) => !wasOpen(each)) });
  if (reopened) return on(reopened, askings.some(wasOpen));
  const stays =
    askings.some(wasOpen) && people.find(({ question }) => question.seat === before.shown?.question.seat);
  return stays && (before.isPicked || isOwn(stays, sees) || !ownQuestion(open))
    ? on(stays, before.isPicked)
    : on(firstQuestion(open));
}

type Showing = { askings: OpenQuestion[]; asking: OpenQuestion | null };

/** Whether a step was about another seat's question, and has left this screen's as it was. */
export function isAnothersStep(now: Showing, before: Showing): boolean {
  const numbers = ({ askings }: Showing) => askings.map(({ number }) => number).join();
  return (
    now.asking !== null && now.asking.number === before.asking?.number && numbers(now) !== numbers(before)
  );
}
