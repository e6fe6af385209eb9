import type { ScriptedInput } from '../../../engine/guide';
import { type Author, enter } from '../../../engine/position';
import { isRefusal } from '../../../engine/refusal';
import type { Match } from '../../match/match';
import { placeOf, waitsForLearner } from './place';

export function playCue(match: Match, { input }: ScriptedInput, by: Author): void {
  const done = match.commit(enter(match.referee, match.position, input, by));
  if (isRefusal(done)) throw new Error(`The guide was refused at ${input.key}: ${done.refused}`);
}

/** Plays on to the learner's next input. None of it is a person's doing, so undo takes it back with their last. */
export function playGuidesPart(match: Match): void {
  const place = placeOf(match);
  if (!place || place.strayed.length > 0) return;
  for (const cue of place.ahead) {
    if (waitsForLearner(place.guide, cue)) return;
    playCue(match, cue, cue.lesson < 0 ? 'start' : 'dealer');
  }
}
