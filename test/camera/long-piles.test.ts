import { expect, test } from 'vitest';
import { cardName } from '../../engine/cards';
import { seeded } from '../../engine/random';
import { buildShoe } from '../../games/bog-a-ten/rules/shoe';
import { Film } from './film';
import { watch } from './watch';

test.each([
  ['neat', 0.25],
  ['untidy', 1],
])(
  'a shoe on %s piles, nudged and crossed in a changing light, counts each card once',
  async (name, scatter) => {
    const random = seeded('piles', name);
    const near = (most) => (random.between(-100, 100) * most) / 100;
    const shoe = buildShoe(random).slice(0, 50);
    const film = new Film([600, 400], 150).wait();
    for (const { rank, suits } of shoe) {
      film.exposure = 0.9 + near(0.1);
      film.lay(rank + suits, near(0.4 * scatter), near(0.2 * scatter), near(40 * scatter)).wait(400);
      const next = random.below(12);
      if (next < 2) film.passHand(near(0.3), 0, random.pick([0, 800])).wait(400);
      else if (next < 4) film.nudge(near(0.15), near(0.1), near(12)).wait(600);
      else if (next === 4) film.clear().wait();
    }
    const { cards } = await watch(film);
    const isAsked = (card) => card.endsWith('?');
    expect(cards.filter((card) => !isAsked(card))).toEqual(shoe.map(cardName));
    expect(cards.filter(isAsked).length).toBeLessThan(2);
  },
);
