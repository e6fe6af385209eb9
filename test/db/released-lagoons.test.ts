import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { databaseIn, Store } from '../../db/store';
import { begin } from '../../engine/position';
import { seeded } from '../../engine/random';
import { catalogue } from '../../host/catalogue';
import { audit } from '../../host/match/audit';
import { makeCorrection, previewCorrection } from '../../host/match/corrections';
import { Match } from '../../host/match/match';
import { accepted, anyAnswer, card } from '../engine/sitting';
import { inDatabase, tempFolder } from '../host/club';
import { json } from '../host/command-line';

const fixtures = join(import.meta.dirname, '../fixtures');

/** Written by the last release in which the crews moved one at a time. Each game is named after where it stops. */
const oneAtATime = 'lagoon-rules-2.db.gz';

async function gamesIn(name) {
  const [file, folder] = [join(fixtures, name), tempFolder()];
  if (name.endsWith('.turncard')) await json('import --data', folder, file);
  else if (name.endsWith('.gz')) writeFileSync(databaseIn(folder), gunzipSync(readFileSync(file)));
  else copyFileSync(file, databaseIn(folder));
  const store = await Store.open(folder);
  onTestFinished(() => store.close());
  const rows = inDatabase(folder, (db) =>
    db.prepare("SELECT id, name FROM games WHERE kind = 'bog-a-ten'").all(),
  );
  const open = (wanted) => accepted(Match.open(store, catalogue, rows.find((row) => row.name === wanted).id));
  return { store, open, names: rows.map((row) => row.name) };
}

const openKeys = (match) => match.openQuestions().map(({ question }) => question.key);
const answer = (match, value) => accepted(match.answer('umpire', match.openQuestions()[0].number, value));
const eventsOf = (entries) => entries.flatMap(({ events }) => events);

function playOn(match, answers) {
  const random = seeded('on');
  for (let given = 0; given < answers && !match.isOver; given++) {
    if (accepted(match.playUnattended())) continue;
    const { number, question } = random.pick(match.openQuestions());
    accepted(
      question.draw
        ? match.deal('umpire', number)
        : match.answer('umpire', number, anyAnswer(question, random)),
    );
    expect(match.referee.faults(match.position.state), question.key).toEqual([]);
  }
}

test.each([oneAtATime, 'schema-1.db', 'schema-4.db', 'campaign-1.turncard', 'campaign-2.turncard'])(
  'each game of Bog-A-Ten in %s undoes to its start, comes back and plays on',
  async (file) => {
    const { store, open, names } = await gamesIn(file);
    expect(names.length).toBeGreaterThan(1);
    for (const match of names.map(open)) {
      const { head, position } = match;
      for (let number = 1; number <= head; number++)
        expect(match.referee.faults(match.positionAfter(number).state)).toEqual([]);
      expect(match.positionAfter(1)).toEqual(begin(match.referee).position);
      while (match.undo() === 'rewritten') expect(openKeys(match)).not.toEqual([]);
      while (match.head < head) accepted(match.redo());
      expect(match.position).toEqual(position);
      playOn(match, 12);
    }
    expect(audit(store, catalogue).problems).toEqual([]);
  },
);

test('with the same seeds and answers, a whole Classic game goes as it did, event for event', async () => {
  const match = (await gamesIn(oneAtATime)).open('Two novices');
  const [, ...stored] = match.entries(0, match.head);
  const { loop, referee } = match;
  let { position } = begin(referee);
  const entries = stored.flatMap(({ input: { key, value, draw } }) => {
    const question = referee.questions(position.state).find((each) => each.key === key);
    const step = accepted(draw ? loop.deal(position, question) : loop.answer(position, question, value));
    ({ position } = step);
    return step.entries;
  });
  expect(match.isOver).toBe(true);
  expect([position, eventsOf(entries)]).toEqual([match.position, eventsOf(stored)]);
});

test('a crew that had moved when the game was stored does not move again', async () => {
  const match = (await gamesIn(oneAtATime)).open('Mid-movement');
  const { at } = match.position.state.crews[0];
  expect(openKeys(match)).toEqual(['2/1/move', '2/2/move']);
  answer(match, { move: 'stay' });
  answer(match, { move: 'stay' });
  expect(match.position.state).toMatchObject({ phase: 'encounters', crews: [{ at }, {}, {}] });
});

test('a crew that was being asked to go on over the stones is still asked, for the last time', async () => {
  const match = (await gamesIn(oneAtATime)).open('On the stones');
  expect(openKeys(match)).toEqual(['4/1/move']);
  for (const value of [{ move: 'keep' }, card('2'), { lot: 'clear' }]) answer(match, value);
  expect([openKeys(match), match.position.state.crews[1].stonesPassed]).toEqual([['5/0/move'], 4]);
});

test.each([
  ['A kept joker', ['1/1/encounter/0/again-1', '1/2/encounter/0']],
  ['A joker in a fight', ['1/1/brawl/1/against-0/again-1']],
])('"%s" still owes a card for it, from the same crew', async (name, keys) => {
  expect(openKeys((await gamesIn(oneAtATime)).open(name))).toEqual(keys);
});

test.each([
  ['On the stones', card('9'), ['4/0/encounter/0']],
  ['Alone on the stones', { lot: 'black' }, ['4/0/straw/4']],
  ['Mid-movement', card('9'), ['2/1/move', '2/2/move']],
])(
  'a correction in "%s" sets nothing aside, though going on is no longer asked for',
  async (name, value, keys) => {
    const match = (await gamesIn(oneAtATime)).open(name);
    const passed = () => match.position.state.crews.map(({ stonesPassed }) => stonesPassed);
    const before = passed();
    const { number } = match.entries(0, match.head).find(({ input }) => input?.typed);
    expect(previewCorrection(match, number, value, { seats: [] })).toMatchObject({
      setAside: [],
      waiting: [],
    });
    accepted(makeCorrection(match, number, value, match.revision));
    expect([openKeys(match), passed(), match.catchUp]).toEqual([keys, before, undefined]);
  },
);
