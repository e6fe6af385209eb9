import { expect, test } from 'vitest';
import { most, review } from '../../host/features/review/review';

/** Each decision carries its own weighing, and `closer` is its gap at a second look. */
async function reviewOf(weighings) {
  const looks = [];
  const expert = {
    async weigh({ answer }, closely) {
      looks.push(answer);
      return {
        agrees: false,
        topic: answer.chose,
        ...answer,
        gap: (closely ? answer.closer : null) ?? answer.gap,
      };
    },
    advise: async () => 'Wait.',
  };
  const result = await review(
    weighings.map((answer) => ({ answer })),
    expert,
    () => undefined,
  );
  return { ...result, looks, shown: result.moments.map(({ chose }) => chose) };
}

test('a choice that was kept to is shown once, a fluke not at all, and a good call makes up the three', async () => {
  const { shown, agreed } = await reviewOf([
    { chose: 'set out', gap: 3, topic: 'north' },
    { chose: 'sail on', gap: 2, topic: 'north' },
    { chose: 'fluke', gap: 9, closer: 0 },
    { chose: 'dig', gap: 4 },
    { chose: 'flee', gap: 1, agrees: true },
    { chose: 'run', gap: 8, agrees: true },
  ]);
  expect([shown, agreed]).toEqual([['dig', 'set out', 'run'], 2]);
});

test('a long game is sampled from end to end, with a bounded amount of work', async () => {
  const { looks, decisions, weighed } = await reviewOf(
    Array.from({ length: 1000 }, (_, i) => ({ chose: String(i), gap: i })),
  );
  expect([decisions, weighed, looks.length]).toEqual([1000, most.weighed, most.weighed + most.slips]);
  expect(looks[0].gap).toBe(0);
  expect(looks.at(-1).gap).toBeGreaterThan(900);
});
