import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from './club';
import { json, turncard } from './command-line';

test.each(['', 'serve', 'simulate', 'odds', 'odds kill', 'odds temple', 'list', 'check'])(
  'turncard %s has --help',
  async (command) => {
    const out = expect.stringMatching(`^Usage: turncard ${command}[^]*--json`);
    expect(await turncard(`${command} --help`.trim())).toEqual({ code: 0, err: '', out });
  },
);

function expectOneLine({ code, out, err }, reason) {
  expect({ code, out }).toEqual({ code: 1, out: '' });
  expect(err).toMatch(/^turncard: [^\n]+\n$/);
  expect(err).toMatch(reason);
}

test.each([
  ['--json', /Choose a command: serve/],
  ['odds', /Choose a command: kill, temple/],
  ['lisst', /unknown command 'lisst'.*list/],
  ['list --all', /unknown option/],
  ['list everything', /too many arguments/],
  ['serve --port 65536', /0 to 65535/],
  ['odds kill --crew 4 --json', /--hits/],
  ['odds kill --crew 5 --hits 8', /1 to 4/],
  ['odds temple --crew 4 --red 1.5 --black 0', /whole number/],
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
