import { correct } from '../../engine/corrections';
import type { Viewer } from '../../engine/game';
import type { Input } from '../../engine/position';
import { isRefusal, type Refusal } from '../../engine/refusal';
import type { CorrectionPreview, ResultOf } from '../../protocol/messages';
import { refuse } from '../refusals';
import { isCatchingUp, struckLines } from './catch-up';
import type { Change, Match } from './match';
import { faceDownIn, lineOf } from './showing';

/** A typed answer, what has happened since, and the position in which it was asked for. */
function lookBack(match: Match, line: number) {
  const entries = match.entries(line - 1, match.head);
  const input = entries[0]?.number === line ? entries[0].input : null;
  if (!input) return refuse('struckOut');
  if (!input.typed) return refuse('notTyped');
  const before = match.positionAfter(line - 1);
  const question = match.referee.questions(before.state).find(({ key }) => key === input.key);
  return question ? { entries, input, before, question } : refuse('rulesChanged');
}

function workOut(match: Match, line: number, value: unknown) {
  const past = lookBack(match, line);
  if (isRefusal(past)) return past;
  const { entries, input, before } = past;
  const later = entries.slice(1).flatMap((entry) => entry.input ?? []);
  const correction = correct(match.referee, { now: match.position, before, later }, { ...input, value });
  return isRefusal(correction) ? correction : { entries, correction };
}

export function recall(match: Match, line: number, viewer: Viewer): ResultOf<'recall'> | Refusal {
  const past = lookBack(match, line);
  if (isRefusal(past)) return past;
  const { show } = match.referee;
  return { question: show.question(past.question, viewer), view: show.state(past.before.state, viewer) };
}

/** Says what would change, and changes nothing. */
export function previewCorrection(
  match: Match,
  line: number,
  value: unknown,
  viewer: Viewer,
): CorrectionPreview | Refusal {
  const result = workOut(match, line, value);
  if (isRefusal(result)) return result;
  const { entries, correction } = result;
  const { referee } = match;
  const { state, waiting } = correction.position;
  const struck = struckLines(match, match.position.waiting);
  const numbersOf = (inputs: Input[]) => [
    ...entries.flatMap(({ input, number }) => (input && inputs.includes(input) ? number : [])),
    ...struckLines(
      match,
      match.position.waiting.filter((input) => inputs.includes(input)),
    ).map(({ number }) => number),
  ];
  // A card that is face down may be entered again under another key.
  const corrected = { referee, position: correction.position };
  const hiding = faceDownIn(corrected).length > 0 ? corrected : match;
  return {
    revision: match.revision,
    before: entries.map((entry) => lineOf(match, entry, viewer)),
    after: correction.entries
      .slice(1)
      .map((entry, i) => lineOf(hiding, { ...entry, number: match.head + 2 + i }, viewer)),
    struck,
    setAside: numbersOf(correction.setAside),
    waiting: numbersOf(waiting),
    isCatchingUp: isCatchingUp(correction.position),
    view: referee.show.state(state, viewer),
    questions: referee.questions(state).map((question) => referee.show.question(question, viewer)),
    outcome: referee.outcome(state),
    chapter: { was: referee.chapter(match.position.state), now: referee.chapter(state) },
  };
}

export function makeCorrection(
  match: Match,
  line: number,
  value: unknown,
  revision: number,
): Change | Refusal {
  if (revision !== match.revision) return refuse('previewStale');
  const result = workOut(match, line, value);
  return isRefusal(result) ? result : match.commit(result.correction, line - 1);
}
