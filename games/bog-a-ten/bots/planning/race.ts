import { cached } from '../../../../engine/lists';
import { nearestExit } from '../../rules/chart/chart';
import { distance, nearestOf } from '../../rules/chart/geometry';
import { freshCrew } from '../../rules/gambles/relief';
import type { Charted } from '../../rules/play';
import type { Crew } from '../../rules/state';
import { Attempt, type Ending, longestRace, type Opening, type Trial } from './attempt';
import type { Luck, SampledCrew } from './luck';
import { Stations } from './stations';
import { plainStrategy, type Strategy } from './strategies';
import { bestTour, goodOdds } from './tours';

/** A crew, how it means to go on, and what it must get through first. */
export interface Entry {
  crew: Crew;
  strategy: Strategy;
  opening?: Opening;
}

/** For each number of moves, the chance that a race ends then: by getting out, or by going back to the start mark. */
export interface Endings {
  out: Float64Array;
  again: Float64Array;
}

/** B53: the attempt of the crew that takes the place of `last`. */
function attemptAfter(staticData: Charted, last: Crew, { plain }: Strategy): Attempt {
  const fresh = freshCrew(staticData, last, 0);
  const strategy = plain
    ? plainStrategy(staticData, fresh)
    : { islands: bestTour(staticData, fresh).islands, enough: goodOdds, deepCost: 0 };
  return new Attempt(staticData, fresh, strategy);
}

const reliefs = new WeakMap<Charted, Map<number, Attempt>>();

/** More tokens of a colour than this are not told apart. */
const mostFound = 10;

/** B53. Any landing on a beach is taken to be the one nearest the exit, so that few attempts have to be planned. */
function reliefOf(staticData: Charted, { crew, strategy }: Entry, last: SampledCrew, beach: number): Attempt {
  const even = (count: number) => Math.min(mostFound, count + (count % 2));
  const [red, black] = [even(last.foundRed), even(last.foundBlack)];
  const key = ((beach * 16 + red) * 16 + black) * 2 + Number(strategy.plain === true);
  return cached(
    cached(reliefs, staticData, () => new Map()),
    key,
    () => {
      const { chart } = staticData;
      const landings = Stations.of(chart).all.filter(({ landing }) => landing?.beach === beach);
      const at = nearestOf(landings, (each) => distance(each.at, nearestExit(chart, each.at)))?.at ?? crew.at;
      return attemptAfter(staticData, { ...crew, found: { red, black }, landing: { beach, at } }, strategy);
    },
  );
}

/** Plays an entry so many times. Relief crews play on in the same sample, unless it has only `oneTry`. */
export function race(
  staticData: Charted,
  entry: Entry,
  luck: Luck,
  samples: number,
  oneTry = false,
): Endings {
  const { relief, elimination } = staticData.options;
  const ends: Endings = { out: new Float64Array(longestRace), again: new Float64Array(longestRace) };
  function count(ending: Ending, turns: number, weight: number): void {
    if (turns >= longestRace || (ending === 'dead' && elimination)) return;
    const tally = ending === 'out' ? ends.out : ends.again;
    tally[turns] = (tally[turns] ?? 0) + weight;
  }
  const dies = (turns: number, weight: number) => count('dead', turns, weight);
  const isRelieved = (ending: Ending) =>
    relief && !oneTry && (ending === 'gave-up' || (ending === 'dead' && !elimination));

  const first = new Attempt(staticData, entry.crew, entry.strategy, entry.opening);
  // Giving up now is judged from the very place where the relief lands, or it would seem a way to cross a beach.
  const afterGivingUp =
    entry.strategy.first === 'give-up' && entry.crew.landing
      ? attemptAfter(staticData, entry.crew, entry.strategy)
      : null;
  for (let sample = 0; sample < samples; sample++) {
    luck.rewind(sample);
    const trial: Trial = { luck, crew: first.muster(), turns: 0, weight: 1 / samples, dies };
    let ending = first.play(trial);
    let known = afterGivingUp;
    while (isRelieved(ending) && trial.crew.landing !== null && trial.turns < longestRace) {
      const next = known ?? reliefOf(staticData, entry, trial.crew, trial.crew.landing);
      known = null;
      trial.crew = next.muster();
      ending = next.play(trial);
    }
    count(ending, trial.turns, trial.weight);
  }
  return ends;
}
