import type { Drawn } from '../../../engine/chance';
import type { Game } from '../../../engine/game';
import {
  type ScriptedInput,
  type ScriptStep,
  follows,
  type Guide,
  isTypedAs,
  type Lesson,
  rehearse,
} from '../../../engine/guide';
import type { Input } from '../../../engine/position';
import { isRefusal, assertDefined } from '../../../engine/refusal';
import type { Guidance, GuideTask } from '../../../protocol/guide';
import type { Match } from '../../match/match';

const rehearsed = new WeakMap<Guide, ScriptedInput[]>();

export function setUpFor(game: Game, guide: Guide): unknown {
  const setup = game.setUp(guide.choices);
  if (isRefusal(setup)) throw new Error(`The guide's set-up was refused: ${setup.refused}`);
  return setup;
}

function scriptOf(game: Game, guide: Guide): ScriptedInput[] {
  const script = rehearsed.get(guide) ?? rehearse(game.referee(setUpFor(game, guide)), guide);
  rehearsed.set(guide, script);
  return script;
}

/** Where a guided game is in its script. */
interface ScriptPlace {
  guide: Guide;
  /** The rest of the script. */
  ahead: ScriptedInput[];
  /** What has been entered since the game left the script. */
  strayed: Input[];
}

/** It is read from the journal, so undo, a correction or a restart cannot put it wrong. Null without a guide. */
export function placeOf({ guide, title, journal, head }: Match): ScriptPlace | null {
  if (!guide) return null;
  const script = scriptOf(title.game, guide);
  const given = journal
    .standing(0, head)
    .flatMap(({ input }) => input ?? [])
    .filter(({ key }) => !guide.unasked?.includes(key));
  const stray = given.findIndex((input, i) => {
    const scripted = script[i];
    return !scripted || !follows(scripted, input);
  });
  const kept = stray < 0 ? given.length : stray;
  return { guide, ahead: script.slice(kept), strayed: given.slice(kept) };
}

/** Whether the learner must give this input. In a lesson that only skips ahead, the first waits for the learner to go on. */
export const waitsForLearner = ({ lessons }: Guide, { lesson, nth }: ScriptedInput): boolean =>
  lesson >= 0 && nth < Math.max(1, lessons[lesson]?.steps.length ?? 0);

const drawnIn = (steps: ScriptStep[]): Drawn[] =>
  steps.flatMap((step) => (step.is === 'drawn' ? step.drawn : []));

function taskOf({ steps }: Lesson, nth: number): GuideTask {
  const step = steps[nth];
  if (!step) return { is: 'skip' };
  if (step.is !== 'drawn') return { is: 'press', keys: step.is === 'proposal' ? ['Enter'] : step.keys };
  const [turned, more] = [drawnIn(steps.slice(0, nth)), drawnIn(steps.slice(nth + 1)).length];
  return { is: 'type', drawn: step.drawn, turned, more };
}

export function guidanceOf(match: Match): Guidance | undefined {
  const place = placeOf(match);
  if (!place) return undefined;
  const { guide, ahead, strayed } = place;
  const [next] = ahead;
  const lessons = guide.lessons.length;
  if (!next) return { lesson: lessons, lessons, say: guide.closing, spot: null, task: { is: 'finished' } };

  const index = Math.max(0, next.lesson);
  const lesson = assertDefined(guide.lessons[index], 'a lesson');
  const { say, spot, slip } = lesson;
  const here = { lesson: index + 1, lessons, spot };
  if (slip && strayed.length === 1 && isTypedAs(slip.card, strayed[0]?.value))
    return { ...here, say: slip.after, task: { is: 'press', keys: ['Backspace'] } };
  if (strayed.length > 0)
    return {
      ...here,
      spot: null,
      say: 'The game has left the guide’s story. No harm done.',
      task: { is: 'rejoin' },
    };
  // The deliberate mistake is asked for only until something has been taken back here.
  if (slip && match.journal.tip() === match.head)
    return { ...here, say: slip.before, task: { is: 'type', drawn: slip.card, turned: [], more: 0 } };
  return { ...here, say, task: taskOf(lesson, next.nth) };
}
