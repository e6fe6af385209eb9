import type { Seat } from '../../../../engine/game';
import { isRefusal } from '../../../../engine/refusal';
import { lengthOf } from '../../rules/chart/geometry';
import { passage, plot } from '../../rules/turn/course';
import { isAtLarge, isInland, rangeOf } from '../../rules/crew';
import { isLegal, moveTowards } from '../../rules/turn/moves';
import type { Move } from '../../rules/turn/move-schema';
import { type Charted, crewAt } from '../../rules/play';
import { boardingRange } from '../../rules/rivalry/reach';
import type { Crew, State } from '../../rules/state';

export interface Chase {
  prey: Crew;
  /** How many moves it takes to come alongside. */
  turns: number;
  move: Move;
}

/** So many turns ahead, at most. */
const foresight = 15;

function chaseOf(staticData: Charted, crew: Crew, prey: Crew): Chase | null {
  const { chart } = staticData;
  const flight = prey.course ?? plot(chart, prey.at, { goal: { to: 'exit' }, via: [] });
  if (isRefusal(flight)) return null;
  for (let turns = 1; turns <= foresight; turns++) {
    const fled = rangeOf(prey) * (turns - Number(prey.done));
    const { end, escapes } = passage(chart, prey.at, flight, fled, true);
    if (escapes) return null;
    const heading = { goal: { to: 'point', at: end } as const, via: [] };
    const course = plot(chart, crew.at, heading);
    const reach = rangeOf(crew) * (turns - Number(isInland(crew))) + boardingRange;
    if (isRefusal(course) || lengthOf([crew.at, ...course.ahead]) > reach) continue;
    const move = moveTowards(staticData, crew, heading);
    return isLegal(staticData, crew, move) ? { prey, turns, move } : null;
  }
  return null;
}

/** B45: the quickest way to come alongside a crew that has an idol, before it is out. */
export function chaseFor(staticData: Charted, state: State, seat: Seat): Chase | null {
  const crew = crewAt(state, seat);
  if (!staticData.options.rivalry || crew.idol || !isAtLarge(crew)) return null;
  const chases = state.crews
    .filter((other) => other.idol && isAtLarge(other))
    .flatMap((prey) => chaseOf(staticData, crew, prey) ?? []);
  return chases.sort((a, b) => a.turns - b.turns)[0] ?? null;
}
