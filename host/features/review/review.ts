import type { Weighing } from '../../../engine/review';
import type { Review, ReviewedMoment } from '../../../protocol/solo';
import { type Decision, spread } from './decisions';

/** The expert, wherever it does its thinking. */
export interface Expert {
  weigh(decision: Decision, closely: boolean): Promise<Weighing | null>;
  advise(decision: Decision): Promise<string | undefined>;
}

/** How many decisions are weighed, how many of each kind are weighed again, and how many are shown. */
export const most = { weighed: 80, slips: 5, calls: 4, shown: 3 };

type Weighed = Weighing & { decision: Decision };

/** The widest gaps first, and only one for each topic. */
const widest = (all: Weighed[], agrees: boolean, count: number): Weighed[] =>
  all
    .filter((each) => each.agrees === agrees && each.gap > 0)
    .sort((a, b) => b.gap - a.gap)
    .filter(({ topic }, i, sorted) => sorted.findIndex((each) => each.topic === topic) === i)
    .slice(0, count);

/** The share of the work that the first look at every decision takes. */
const firstLook = 0.6;

/** The decisions that cost most, made up to three with her best calls. */
export async function review(
  decisions: Decision[],
  expert: Expert,
  progress: (share: number) => void,
): Promise<Omit<Review, 'method'>> {
  async function weighAll(some: Decision[], closely: boolean, from: number, to: number): Promise<Weighed[]> {
    const all: Weighed[] = [];
    for (const [i, decision] of some.entries()) {
      const weighing = await expert.weigh(decision, closely);
      if (weighing) all.push({ ...weighing, decision });
      progress(from + ((to - from) * (i + 1)) / some.length);
    }
    return all;
  }
  const weighed = await weighAll(spread(decisions, most.weighed), false, 0, firstLook);
  const again = async (agrees: boolean, count: number, from: number, to: number) => {
    const likely = widest(weighed, agrees, count).map(({ decision }) => decision);
    return widest(await weighAll(likely, true, from, to), agrees, most.shown);
  };
  const slips = await again(false, most.slips, firstLook, 0.85);
  const calls = slips.length < most.shown ? await again(true, most.calls, 0.85, 1) : [];

  const moments: ReviewedMoment[] = [];
  for (const { agrees, size, chose, decision } of [...slips, ...calls].slice(0, most.shown)) {
    const advice = await expert.advise(decision);
    if (advice) moments.push({ agrees, size, chose, advice, when: decision.when, step: decision.step });
  }
  const agreed = weighed.filter(({ agrees }) => agrees).length;
  return { decisions: decisions.length, weighed: weighed.length, agreed, moments };
}
