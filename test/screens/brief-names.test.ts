import { expect, test } from 'vitest';
import { briefNames } from '../../renderer/ui/brief-names';

test('names that fit are left alone, however alike', () => {
  expect(briefNames(['Ada', 'Player one', 'Player two'], 12)).toEqual(['Ada', 'Player one', 'Player two']);
});

test('long names keep their start, unless that is what they share', () => {
  const names = ['Wilhelmina the Bold', 'Company of York', 'Company of Yarmouth', 'Fellowship of York'];
  expect(briefNames(names, 12)).toEqual(['Wilhelmina…', 'Co…York', 'Co…Yarmouth', 'Fellowship…']);
});

test('names that differ only in their last letter can be told apart', () => {
  expect(briefNames([`${'W'.repeat(59)}1`, `${'W'.repeat(59)}2`], 12)).toEqual(['WW…1', 'WW…2']);
});
