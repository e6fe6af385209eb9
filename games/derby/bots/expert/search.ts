import type { Random } from '../../../../engine/random';
import { type Bout, draftOf } from '../../rules/bout';
import type { Decision } from '../club';
import { best, type Option, ranked } from '../club/option';
import { guess } from './guess';
import { answer, rollOut } from './rollout';
import { jamsLeft, standing } from './standing';

export interface SearchJob {
  /** The best first, by club's reckoning. */
  candidates: Option[];
  /** The round after which a rollout stops, and the position is judged. */
  lastRound: number;
  /** The work that may be done, in answers given in rollouts. */
  budget: number;
}

/** Club's ranking counts as so many rollouts, at so many points a step, with something off for all but its favourite. */
const prior = { rollouts: 3, points: 0.1, doubt: 0.15 };

/** Guessing a state, or copying one, is about as much work as so many answers. */
const [workOfGuess, workOfCopy] = [8, 2];

/**
 * Plays every candidate out in the same guessed states, so that luck falls alike on all. The worse half is dropped
 * halfway through. Club's own ranking counts as a few more rollouts, so a small lucky edge does not overturn it.
 */
export function search(bout: Bout, decision: Decision, job: SearchJob, random: Random): unknown {
  const { teams, options } = bout;
  const later = jamsLeft(bout);
  let running = job.candidates.map(({ answer, worth }, i) => ({
    answer,
    worth: prior.rollouts * (prior.points * worth - (i > 0 ? prior.doubt : 0)),
  }));
  let work = 0;
  for (const share of [0.5, 1]) {
    while (running.length > 1 && work < share * job.budget) {
      const world = guess(bout, random);
      work += workOfGuess;
      for (const candidate of running) {
        const play = { teams, options, state: draftOf(world), events: [] };
        answer(play, decision, candidate.answer);
        work += workOfCopy + rollOut(play, job.lastRound);
        candidate.worth += standing(play, decision.seat, later);
      }
    }
    running = ranked(running).slice(0, Math.max(2, Math.ceil(running.length / 2)));
  }
  return best(running).answer;
}
