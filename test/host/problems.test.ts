import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ProblemLog } from '../../host/features/problems/log';
import { crewsWith } from '../engine/sitting';
import { Club, storedGames, tempFolder } from './club';
import { duel, duelReferee, startDuel } from './duel';

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => undefined));
afterEach(() => void vi.restoreAllMocks());

const reportOf = (umpire, withGame = true) => umpire.request('problem-report', { withGame });
const logIn = ({ text }) => JSON.parse(text).problem.log;
const warningsTo = ({ messages }) => messages.filter(({ type, id }) => type === 'refusal' && id === null);
const throwing = () => {
  throw new Error('A bug');
};

test('a report outlasts a restart, and imported elsewhere it repeats the fault', async () => {
  const catalogue = duel({ referee: (setup) => ({ ...duelReferee(setup), command: throwing }) });
  const club = await Club.open({ catalogue });
  await startDuel(club);
  const refusal = await club.umpire.command('play-low');
  await club.umpire.request('page-error', { text: `Oops at ${club.host.urls.console}` });
  await club.umpire.request('close');
  const { umpire } = await club.restart();

  const report = await reportOf(umpire);
  const [fault, page] = logIn(report);
  expect(report.game).toEqual({ name: 'Duel', inPlay: true });
  expect(fault.text.slice(0, 2)).toEqual(['Error: A bug', expect.stringContaining('problems.test.ts')]);
  expect(page).toMatchObject({ from: 'console', text: [expect.stringMatching(/^Oops at .*\[token]$/)] });
  for (const role of ['console', 'table']) expect(report.text).not.toContain(club.token(role));
  expect((await reportOf(umpire, false)).text).not.toMatch(/play-low|seeds|Duel"/);

  const developer = await Club.open({ catalogue });
  expect(await developer.file('campaign', report.text)).toMatchObject({ result: 'imported' });
  await developer.umpire.request('open', { game: fault.game.id });
  expect(await developer.umpire.command(JSON.parse(fault.game.tried).command)).toEqual(refusal);
});

test('the log is bounded, counts repeats, and no page pushes out a fault of the host', () => {
  const log = new ProblemLog(tempFolder());
  for (let i = 0; i < 3; i++) log.add('host', 'x'.repeat(9000));
  for (let i = 0; i < 200; i++) log.add('console', `Error ${i}`);
  log.save();
  expect(log.lines).toHaveLength(51);
  expect(log.lines[0]).toMatchObject({ times: 3, text: ['x'.repeat(4000)] });
});

test.each([
  ['throws', throwing],
  ['gives an answer that is refused', () => 'nonsense'],
])('a bot that always %s changes nothing, and the Console is told the way on', async (_, decide) => {
  const club = await Club.open({ catalogue: duel({}, { decide }) });
  const { umpire } = club;
  await umpire.create(['person', 'novice'], 'Duel', 'duel');
  await umpire.until(() => warningsTo(umpire)[0]);
  const stored = storedGames(club.folder);
  await umpire.inGame('pace', { pace: 'skipping' });
  const { refused: reason } = await umpire.until(() => warningsTo(umpire)[1]);
  expect(reason).toMatch(/^Turncard has a fault.*give its seat to a person/);
  expect(storedGames(club.folder)).toBe(stored);
  expect(await umpire.answer(umpire.asking.question.proposal)).toBeNull();
});

test('a throw as a bot is shown its view does not undo, or disown, the answer before it', async () => {
  function referee(setup) {
    const sound = duelReferee(setup);
    const state = (now, viewer) =>
      now.sides[0].chosen && viewer.seats.join() === '1' ? throwing() : sound.show.state(now, viewer);
    return { ...sound, show: { ...sound.show, state } };
  }
  const { umpire } = await Club.open({ catalogue: duel({ referee }), pace: 60_000 });
  await umpire.create(['person', 'novice'], 'Duel', 'duel');
  await umpire.until(() => umpire.snapshot.askings[1]);
  expect(await umpire.answer(umpire.asking.question.proposal)).toBeNull();
  expect(warningsTo(umpire)).toHaveLength(1);
  expect(await umpire.inGame('undo')).toBeNull();
});

test('a proposal that throws when it is first read refuses the answer that led to it', async () => {
  function referee(setup) {
    const sound = duelReferee(setup);
    const unready = (question) =>
      Object.defineProperty({ ...question }, 'proposal', { enumerable: true, get: throwing });
    const questions = (state) => sound.questions(state).map(state.sides[0].chosen ? unready : (each) => each);
    return { ...sound, questions };
  }
  const club = await Club.open({ catalogue: duel({ referee }) });
  await club.umpire.create(['person', 'person'], 'Duel', 'duel');
  await club.umpire.until(() => club.umpire.snapshot.askings[1]);
  const stored = storedGames(club.folder);
  const { question, number } = club.umpire.asking;
  expect((await club.umpire.answer(question.proposal, number)).refused).toMatch(/has a fault/);
  expect(storedGames(club.folder)).toBe(stored);
});

test('a bot that never returns is given up, and the next one has a new thread', async () => {
  const workerFile = join(tempFolder(), 'worker.mjs');
  writeFileSync(
    workerFile,
    `import { parentPort } from 'node:worker_threads';
     parentPort.on('message', ({ request }) => {
       if (request.level !== 'expert') parentPort.postMessage({ result: { answer: { move: 'stay' } } });
     });
     parentPort.postMessage('ready');`,
  );
  const { umpire } = await Club.open({ workerFile, patience: 300 });
  const [person, bot] = crewsWith('real', 'dealt');
  await umpire.create({ crews: [person, { ...bot, player: 'expert' }] });
  await umpire.answer({ move: 'stay' });
  expect((await umpire.until(() => warningsTo(umpire)[0])).refused).toMatch(/a bot could not answer/);
  // On a busy machine the next bot may itself be too slow, and is then tried again.
  umpire.on(
    'message',
    () => umpire.messages.at(-1).id === null && umpire.inGame('pace', { pace: 'playing' }),
  );
  await umpire.command({ do: 'seat', seat: 1, player: 'novice', cards: 'dealt' });
  expect((await umpire.settled()).lines.some(({ by }) => by === 'bot')).toBe(true);
});
