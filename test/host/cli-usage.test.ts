import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from './club';
import { json, turncard } from './command-line';

test.each(['', 'serve', 'simulate', 'odds', 'odds kill', 'odds temple', 'odds reach', 'list', 'check'])(
  'turncard %s has --help',
  async (command) => {
    const out = expect.stringMatching(`^Usage: turncard ${command}[^]*--json`);
    expect(await turncard(`${command} --help`.trim())).toEqual({ code: 0, err: '', out });
  },
);

const legs = '--thrust 1 --speed-card 4 --strategy-card 1 --speed 8 --strategy 8';

function expectOneLine({ code, out, err }, reason) {
  expect({ code, out }).toEqual({ code: 1, out: '' });
  expect(err).toMatch(/^turncard: [^\n]+\n$/);
  expect(err).toMatch(reason);
}

test.each([
  ['--json', /Choose a command: serve/],
  ['odds', /Choose a command: kill, temple, reach/],
  ['lisst', /unknown command 'lisst'.*list/],
  ['list --all', /unknown option/],
  ['list everything', /too many arguments/],
  ['serve --port 65536', /0 to 65535/],
  ['odds kill --crew 4 --json', /--hits/],
  ['odds kill --crew 5 --hits 8', /1 to 4/],
  ['odds temple --crew 4 --red 1.5 --black 0', /whole number/],
  [`odds reach --from 9 ${legs}`, /segment,lane/],
  [`odds reach --from 36,1 ${legs}`, /0 to 35/],
  [`odds reach --from 9,7 ${legs}`, /1 to 6/],
  ['odds reach --from 9,2', /--thrust/],
  ['simulate derby --half-jams 3', /2, 4 or 9 jams/],
  ['simulate derby --preset classic', /no preset "classic". Choose from: rookie, club-night, full/],
  ['simulate bog-a-ten --preset rookie', /no preset "rookie"/],
  ['simulate derby --crews 2', /--crews is for bog-a-ten/],
  ['simulate bog-a-ten --half-jams 2', /--half-jams is for derby/],
  ['simulate chess', /no game "chess"/],
  ['simulate bog-a-ten --games 0', /whole number from 1/],
  ['simulate bog-a-ten --crews 9 --json', /1 to 8 crews/],
  ['simulate bog-a-ten --preset long', /no preset "long"/],
  ['simulate bog-a-ten --bots person', /random, novice/],
])('turncard %s is refused in one line', async (words, reason) => {
  expectOneLine(await turncard(words), reason);
});

test('a data folder that is missing, or is a file, is refused in one line', async () => {
  const file = join(tempFolder(), 'notes.txt');
  expectOneLine(await turncard('list --data', file), /no folder/);
  writeFileSync(file, '');
  expectOneLine(await turncard('check --data', file), /no folder/);
  expectOneLine(await turncard('serve --data', file), /a file is in the way/);
});

test.each([
  ['kill --crew 4 --hits 48', 0.585628],
  ['kill --crew 3 --hits 32', 0.799299],
  ['temple --crew 4 --red 0 --black 0', 0.019662],
  ['temple --crew 4 --red 3 --black 3', 0.949296],
])('odds %s is %f', async (words, probability) => {
  expect(await json(`odds ${words}`)).toEqual({ probability: expect.closeTo(probability, 6) });
});

test('without --json the odds are a percentage', async () => {
  expect((await turncard('odds kill --crew 4 --hits 48')).out).toBe('58.5628%\n');
});

test('odds reach gives the cells that she can end on, as JSON or by segment', async () => {
  const words = `odds reach --from 9,2 ${legs}`;
  expect(await json(words)).toEqual({
    ends: [
      [13, 1],
      [13, 3],
      [14, 1],
      [14, 2],
      [14, 3],
    ],
  });
  expect((await turncard(words)).out).toBe('Segment 13: lane 1, 3\nSegment 14: lane 1, 2, 3\n');
});
