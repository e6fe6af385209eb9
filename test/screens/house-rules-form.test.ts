import { expect, test } from 'vitest';
import { mistakesIn } from '../../games/bog-a-ten/ui/house-rules/mistakes';

const form = (own, hits = {}) => ({
  hits,
  creatures: own.map((each, i) => ({ id: `own-${i + 1}`, name: 'Kraken', hits: 20, ...each })),
});

test.each(['', -3, 2.5, 100])('hits of %j are refused by the name of the creature', (hits) => {
  expect(mistakesIn(form([{ hits }], { tylosaur: hits }))).toEqual([
    { creature: 'own-1', field: 'hits', text: 'The hits of Kraken must be a whole number from 0 to 99.' },
    { creature: 'tylosaur', field: 'hits', text: expect.stringContaining('The hits of the Tylosaur') },
  ]);
});

test.each([
  [' ', 'Give your creature number 2 a name.'],
  ['kraken ', 'There is already a creature called kraken. Give this one another name.'],
  ['Tylosaur', 'There is already a creature called Tylosaur. Give this one another name.'],
])('a second creature cannot be called %j', (name, text) => {
  expect(mistakesIn(form([{}, { name }]))).toEqual([{ creature: 'own-2', field: 'name', text }]);
});

test('hits of 0 and 99 are no mistake', () => {
  expect(mistakesIn(form([{ hits: 0 }], { tylosaur: 99 }))).toEqual([]);
});
