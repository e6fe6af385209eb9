import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { databaseIn, Store } from '../../db/store';
import { seeded } from '../../engine/random';
import { isRefusal } from '../../engine/refusal';
import { catalogue } from '../../host/catalogue';
import { makeCorrection, previewCorrection } from '../../host/match/corrections';
import { Match } from '../../host/match/match';
import { accepted } from '../engine/sitting';
import { inDatabase, tempFolder } from '../host/club';
import { json } from '../host/command-line';
import { anyAnswer } from '../rules/derby/wander';

const fixtures = join(import.meta.dirname, '../fixtures');

/** A real deck against a dealt hand, under the rules before fouls. It stops in jam 2, at a wild hit's referee's card. */
const olderBout = 'bout-rules-2.turncard';

async function boutsIn(name) {
  const [file, folder] = [join(fixtures, name), tempFolder()];
  if (name.endsWith('.turncard')) await json('import --data', folder, file);
  else copyFileSync(file, databaseIn(folder));
  const store = await Store.open(folder);
  onTestFinished(() => store.close());
  const ids = inDatabase(folder, (db) =>
    db.prepare("SELECT id FROM games WHERE kind = 'derby'").pluck().all(),
  );
  expect(ids).not.toEqual([]);
  return ids.map((id) => accepted(Match.open(store, catalogue, id)));
}

/** Plays at random, and calls time on any half that is on the clock. */
function playOn(referee, state, answers, random) {
  for (let given = 0; given < answers && !referee.outcome(state); given++) {
    const [question] = referee.questions(state);
    const clock = referee.clock(state);
    ({ state } = accepted(
      clock && state.phase === 'skating'
        ? referee.command(state, clock.command, 'umpire')
        : referee.apply(state, question, anyAnswer(referee, state, question, random)),
    ));
    expect(referee.faults(state), question.key).toEqual([]);
  }
  return state;
}

const statesOf = (match) => Array.from({ length: match.head }, (_, i) => match.positionAfter(i + 1).state);

test.each([
  ...['schema-1.db', 'schema-2.db', 'schema-3.db', 'schema-4.db'],
  ...['campaign-league-1.turncard', 'campaign-league-2.turncard', olderBout],
])(
  'each bout in %s undoes to its start, redoes, and plays on to a result under the full rules',
  async (name) => {
    for (const match of await boutsIn(name)) {
      const { referee, position } = match;
      expect(referee.staticData.options.preset).toBe('full');
      while (!isRefusal(match.undo()));
      expect(match.position.state).toEqual(referee.start().state);
      while (!isRefusal(match.redo()));
      expect(match.position).toEqual(position);
      expect(playOn(referee, position.state, Infinity, seeded(name)).phase).toBe('over');
    }
  },
);

test('an older bout plays on from wherever it is undone to, even in the middle of a block', async () => {
  const [match] = await boutsIn(olderBout);
  const states = statesOf(match);
  const asked = states.map(({ needs }) => needs[0].for);
  expect(asked).toEqual(
    expect.arrayContaining(['offer', 'block', 'guard', 'block-card', 'guard-card', 'recover']),
  );
  const random = seeded('anywhere');
  for (const state of states) playOn(match.referee, state, 6, random);
});

test("a wild hit's referee's card is still turned, and does not use up the team's foul", async () => {
  const [match] = await boutsIn(olderBout);
  const [{ number, question }] = match.openQuestions();
  expect(question.key).toMatch(/trial.*referee/);
  accepted(match.answer('umpire', number, { rank: 'K', suits: 'S' }));
  expect(match.position.state.jam).toMatchObject({ fouled: [false, false] });
  expect(match.position.state.jam.skaters[question.skater].onTrack).toBe(false);
});

test('a strain from an earlier jam is gone, even after a restart, and one from this jam stays', async () => {
  const [match] = await boutsIn(olderBout);
  const strainIn = ({ coaches }) =>
    coaches.flatMap(({ ledger }) => ledger.forms).reduce((sum, { strain }) => sum + strain, 0);
  const strained = match
    .entries(0, match.head)
    .flatMap(({ events, chapter }) => events.flatMap((event) => (event.strained ? chapter : [])));
  expect(strained).toContain(1);
  expect(strainIn(match.position.state)).toBe(strained.filter((jam) => jam === 2).length);
  expect(
    strainIn(statesOf(match).findLast(({ number, phase }) => number === 1 && phase === 'skating')),
  ).toBeGreaterThan(0);
  accepted(match.command('umpire', { do: 'restart-jam' }));
  expect(strainIn(match.position.state)).toBe(0);
});

test('correcting an older card accounts for every later answer, and one undo puts them all back', async () => {
  const [match] = await boutsIn(olderBout);
  const { position } = match;
  const typed = match.entries(0, match.head).filter(({ input }) => input?.typed);
  const previews = typed
    .filter((_, i) => i % 8 === 0)
    .map(({ number, input }) => accepted(previewCorrection(match, number, input.value, { seats: [] })));
  for (const { before, after, setAside, waiting } of previews)
    expect(after.length + setAside.length + waiting.length).toBe(before.length);
  // Today's rules ask for cards that those did not, so even the same card holds up what came after it.
  expect(previews[0].isCatchingUp).toBe(true);

  accepted(makeCorrection(match, typed[0].number, typed[0].input.value, match.revision));
  expect(match.catchUp.isOn).toBe(true);
  accepted(match.undo());
  expect(match.position).toEqual(position);
});
