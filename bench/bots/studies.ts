import { sumOf } from '../../engine/lists';

export const share = (name, results, part, whole = () => 1) => ({
  name,
  value: sumOf(results, part) / sumOf(results, whole),
  share: true,
});

/** In seconds: the host's usual pause before a bot's answer, and the longer one after something worth seeing. */
const pause = { usual: 0.9, long: 2.25 };

/** How long a person watches the host pause, in the steps whose questions are a bot's or the dealer's. */
export function secondsOfPauses(game, steps, isAutomatic) {
  const isStriking = (step) =>
    step?.entries.some(({ events }) => events.some(({ type }) => game.pauseAfter.includes(type)));
  const pauses = steps.map(({ question }, i) =>
    isAutomatic(question) ? pause[isStriking(steps[i - 1]) ? 'long' : 'usual'] : 0,
  );
  return sumOf(pauses, Number);
}
