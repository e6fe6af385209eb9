import type { Bot } from '../../engine/loop';
import type { BogATen } from '../../rules/bog-a-ten';
import { lengthOf } from '../../rules/bog-a-ten/chart/geometry';
import { rangeOf } from '../../rules/bog-a-ten/crew';
import { crewAt } from '../../rules/bog-a-ten/play';
import type { Crew } from '../../rules/bog-a-ten/state';

/** The most turns that it will swim for anything but the exit. */
const patience = 4;

function facesLongSwim(crew: Crew): boolean {
  if (crew.idol || crew.integrity > 0 || !crew.course) return false;
  return lengthOf([crew.at, ...crew.course.ahead]) > patience * rangeOf(crew);
}

/** A beginner: it takes what the app proposes, and starts again sooner than swim far without an idol. */
export const novice: Bot<BogATen> = {
  decide({ view, question }) {
    if (question.type !== 'choice') return null;
    if (question.for === 'move' && facesLongSwim(crewAt(view, question.seat))) return { move: 'give-up' };
    return question.proposal;
  },
};
