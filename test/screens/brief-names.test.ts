import { expect, test } from 'vitest';
import { briefNames } from '../../renderer/kit/board/brief-names';

test('names that fit are left alone, however alike', () => {
  expect(briefNames(['Ada', 'Player one', 'Player two'], 12)).toEqual(['Ada', 'Player one', 'Player two']);
});

test('long names keep their start, unless that is what they share', () => {
  const names = ['Wilhelmina the Bold', 'Company of York', 'Company of Yarmouth', 'Fellowship of York'];
  expect(briefNames(names, 12)).toEqual(['Wilhelmina…', 'York', 'Yarmouth', 'Fellowship…']);
});

test.each([
  [
    ['Captain Montgomery-Smythe', 'Captain Bartholomew Roberts'],
    20,
    ['Montgomery-Smythe', 'Bartholomew Roberts'],
  ],
  [['Captain Montgomery-Smythe', 'Captain Bartholomew Roberts'], 11, ['Montgomery…', 'Bartholome…']],
  [['Captain Montgomery-Smythe', 'Captain Montgomery'], 11, ['Smythe', 'Montgomery']],
  [['Maria de los Ángeles', 'Dr Wilhelmina Jones'], 11, ['Maria de…', 'Dr Wilhelm…']],
  [['Tuesday night crew 1', 'Tuesday night crew 2'], 11, ['crew 1', 'crew 2']],
  [['Company of York', 'Company of Hull', 'York'], 11, ['C. York', 'Hull', 'York']],
  [['Montgomeryshire', 'Montgomeryville'], 9, ['…eryshire', '…eryville']],
])('%j in %i letters is cut at an end, and never in the middle', (names, most, brief) => {
  expect(briefNames(names, most)).toEqual(brief);
});

test('names that differ only in their last letter can be told apart', () => {
  expect(briefNames([`${'W'.repeat(59)}1`, `${'W'.repeat(59)}2`], 12)).toEqual(['…WWW1', '…WWW2']);
});
