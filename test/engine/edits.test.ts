import { expect, test } from 'vitest';
import { mergeEdits } from '../../engine/edits';
import { copy } from '../../engine/json';

const base = {
  terms: { points: [5, 3], length: 6, halfLength: { jams: 4 } },
  skaters: [
    { name: 'Ann', soul: 6, speed: 7 },
    { name: 'Bea', soul: 6, speed: 7 },
  ],
  roster: [
    { id: 0, crew: { name: 'Ada', colour: 'red' } },
    { id: 1, crew: { name: 'Bertie', colour: 'blue' } },
  ],
};

function edited(...edits) {
  const result = copy(base);
  for (const edit of edits) edit(result);
  return result;
}
const merge = (mine, theirs, winner = 'mine') =>
  mergeEdits([base, edited(mine), edited(theirs)], winner, { 'the half': ['halfLength'] });
const newcomer = (name) => (it) => it.roster.push({ id: null, crew: { name } });

test.each([
  ['two terms', (it) => (it.terms.points = [4]), (it) => (it.terms.length = 9)],
  ['two things about one skater', (it) => (it.skaters[0].soul = 9), (it) => (it.skaters[0].speed = 9)],
  ['a renaming and another skater', (it) => (it.skaters[0].name = 'Anne'), (it) => (it.skaters[1].soul = 9)],
  ['a new order and a skater', (it) => it.skaters.reverse(), (it) => (it.skaters[0].soul = 9)],
  ['a skater and a new order', (it) => (it.skaters[0].soul = 9), (it) => it.skaters.reverse(), 'mine first'],
  ['a removal and another skater', (it) => it.skaters.shift(), (it) => (it.skaters[1].soul = 9)],
  [
    "a crew's name and its colour",
    (it) => (it.roster[0].crew.name = 'Adah'),
    (it) => (it.roster[0].crew.colour = 'pink'),
  ],
  ['two newcomers', newcomer('Cleo'), newcomer('Dev')],
])('edits to %s are both kept', (_, mine, theirs, isMineFirst) => {
  const merged = isMineFirst ? edited(mine, theirs) : edited(theirs, mine);
  expect(merge(mine, theirs)).toEqual({ merged, collisions: [] });
});

test.each([
  ['the points', (it) => (it.terms.points[0] = 4), (it) => (it.terms.points[1] = 1)],
  ['the half', (it) => (it.terms.halfLength = { jams: 2 }), (it) => (it.terms.halfLength = { minutes: 45 })],
  ['Ann', (it) => (it.skaters[0].soul = 8), (it) => (it.skaters[0].soul = 9)],
  ['Ann', (it) => (it.skaters[0].name = 'Anna'), (it) => (it.skaters[0].name = 'Anne')],
  ['Bea', (it) => (it.skaters[1] = { name: 'Cat', soul: 6, speed: 7 }), (it) => (it.skaters[1].soul = 9)],
  ['Bertie', (it) => it.roster.pop(), (it) => (it.roster[1].crew.colour = 'pink')],
  ['Cleo', (it) => it.roster.push({ id: 2, name: 'Cleo' }), (it) => it.roster.push({ id: 2, name: 'Dev' })],
])('two edits to %s collide, and either can win', (words, mine, theirs) => {
  expect(merge(mine, theirs)).toEqual({ merged: edited(mine), collisions: [words] });
  expect(merge(mine, theirs, 'theirs').merged).toEqual(edited(theirs));
});
