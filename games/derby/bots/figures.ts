import type { PlayedGame, PlayedStep } from '../../../engine/bots';
import type { Seat } from '../../../engine/game';
import { median, sumOf } from '../../../engine/lists';
import { inMinutes, seconds } from '../../../engine/minutes';
import type { Derby } from '../rules';
import { other } from '../rules/bout';
import { scoresOf } from '../rules/jam/jam';
import type { Event } from '../rules/events';
import type { Purpose, Result } from '../rules/state';

/** A whole activation: its cards, its route, laying and drawing. */
const secondsToActivate = 15;

const isActivation = (event: Event) => event.type === 'speed' || event.type === 'formed';

/** What each question costs beyond the activation that it is part of. */
const secondsFor: Partial<Record<Purpose, number>> = {
  ...{ bench: seconds.decision, strategist: seconds.decision, return: seconds.decision },
  ...{ block: seconds.decision, guard: seconds.decision, foul: seconds.decision, whip: seconds.decision },
  ...{ star: seconds.decision, call: seconds.decision, mascot: seconds.decision, medic: seconds.decision },
  ...{ 'foul-card': seconds.card, trial: seconds.card, break: seconds.accept },
};

/** Both coaches choose their line-ups at once, and lay their first cards at once, so the table waits only for one. */
function secondsOf({ question, state }: PlayedStep<Derby>, awaited: Seat = 0): number {
  const isShared =
    question.for === 'line-up' ||
    question.for === 'start' ||
    (question.for === 'lay' && state.jam?.round === 0);
  return isShared ? Number(question.seat === awaited) * seconds.decision : (secondsFor[question.for] ?? 0);
}

/** What a step takes of the time of the person in `seat`. */
export function secondsForSeat(step: PlayedStep<Derby>, seat: Seat): number {
  const events = step.entries.flatMap((entry) => entry.events);
  const activations = events.filter((event) => isActivation(event) && event.seat === seat).length;
  return secondsToActivate * activations + (step.question.seat === other(seat) ? 0 : secondsOf(step, seat));
}

/** Whether each team was ahead at some moment. */
function leadChanges({ steps, ending }: PlayedGame<Derby>): boolean {
  const margins = [...steps.map(({ state }) => state), ending]
    .map(scoresOf)
    .map(([home, away]) => home - away);
  return margins.some((margin) => margin > 0) && margins.some((margin) => margin < 0);
}

export function summaryOf(game: PlayedGame<Derby>) {
  const { results } = game.ending;
  const total = (each: (jam: Result) => number) => sumOf(results, each);
  const events = game.steps.flatMap(({ entries }) => entries.flatMap((entry) => entry.events));
  const times = (happens: (event: Event) => boolean) => events.filter(happens).length;
  const activations = times(isActivation);
  return {
    jams: results.length,
    points: total(({ points }) => points[0] + points[1]),
    rounds: total(({ rounds }) => rounds),
    blocks: total(({ blocks }) => blocks),
    scoreless: total(({ points }) => Number(points[0] + points[1] === 0)),
    activations,
    strategyCards: times(({ type }) => type === 'strategy'),
    confusions: times((event) => event.type === 'strategy' && event.confused),
    fouls: times(({ type }) => type === 'foul'),
    leadChanges: Number(leadChanges(game)),
    seconds: secondsToActivate * activations + sumOf(game.steps, (step) => secondsOf(step)),
  };
}
export type Summary = ReturnType<typeof summaryOf>;

export function figuresOf(bouts: Summary[]) {
  const total = (what: keyof Summary) => sumOf(bouts, (bout) => bout[what]);
  const ratio = (what: keyof Summary, to: number) => Math.round((1000 * total(what)) / to) / 1000;
  const jams = total('jams');
  return {
    jams,
    pointsPerJam: ratio('points', jams),
    roundsPerJam: ratio('rounds', jams),
    blocksPerJam: ratio('blocks', jams),
    scorelessShare: ratio('scoreless', jams),
    activationsPerJam: ratio('activations', jams),
    foulsPerJam: ratio('fouls', jams),
    confusedShare: ratio('confusions', total('strategyCards')),
    leadChangeShare: ratio('leadChanges', bouts.length),
    minutes: inMinutes(median(bouts.map((bout) => bout.seconds))),
  };
}
