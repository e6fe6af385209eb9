import { cached } from '../../../../engine/lists';
import { maxCrews } from '../entrants';
import { crewFor } from './plan';
import type { SeasonRecord } from './standings';

interface Start {
  crew: number | undefined;
  mark: number;
  season: number;
}

/** How much a crew's earlier starts on a mark count against it. Each outweighs any number of the next. */
const weights = { thisSeason: 1e7, ever: 10, lastTime: 1 };

function costOf(starts: Start[], season: number, crew: number | undefined, mark: number): number {
  const own = starts.filter((start) => crew !== undefined && start.crew === crew);
  const there = own.filter((start) => start.mark === mark);
  return (
    there.filter((start) => start.season === season).length * weights.thisSeason +
    there.length * weights.ever +
    Number(own.at(-1)?.mark === mark) * weights.lastTime
  );
}

/** The first marks, one for each crew, shared out at the least cost in all. A tie goes to seat order. */
function sharedOut(starts: Start[], season: number, crews: (number | undefined)[]): number[] {
  const all = [...crews.keys()];
  const costs = crews.map((crew) => all.map((mark) => costOf(starts, season, crew, mark)));
  const known = new Map<string, { marks: number[]; cost: number }>();
  const best = (free: number[]): { marks: number[]; cost: number } =>
    cached(known, free.join(), () => {
      const own = costs[crews.length - free.length] ?? [];
      const ways = free.map((mark) => {
        const rest = best(free.filter((other) => other !== mark));
        return { marks: [mark, ...rest.marks], cost: (own[mark] ?? 0) + rest.cost };
      });
      return ways.sort((a, b) => a.cost - b.cost)[0] ?? { marks: [], cost: 0 };
    });
  return best(all).marks;
}

/** B3: the start marks for the next game's crews, by their ids. Each gets one that it has had least often. */
export function nextMarks({ plan, played }: SeasonRecord, crews: (number | undefined)[]): number[] {
  const starts: Start[] = [];
  for (const { season, members, tally } of played) {
    const seated = members.slice(0, maxCrews).map((id) => crewFor(plan, id)?.id);
    // A game that is still going has no tally, so its marks are worked out as they were then.
    const marks = tally ? tally.crews.map(({ mark }) => mark) : sharedOut(starts, season, seated);
    starts.push(...seated.map((crew, seat) => ({ crew, season, mark: marks[seat] ?? seat })));
  }
  return sharedOut(starts, plan.seasons.length, crews);
}
