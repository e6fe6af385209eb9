import { expect, test } from 'vitest';
import { presets } from '../../games/bog-a-ten/rules/options';
import { shippedTeams } from '../../games/derby/rules/setup';
import { crewsWith } from '../engine/sitting';
import { Club, storedGames } from './club';
import { json } from './command-line';

const hintOf = (umpire) => umpire.inGame('hint', { asking: umpire.asking.number });
const hintsOn = async (table) => (await table.caughtUp()).messages.filter(({ type }) => type === 'hint');

test('a hint is one sentence and an answer that the rules take, and asking changes nothing', async () => {
  const club = await Club.playing('real', 'real');
  const { umpire } = club;
  const stored = storedGames(club.folder);
  const hint = await hintOf(umpire);
  expect(hint.why).toMatch(/^Search [^.]+: that wins \d+% [^.]+\.$/);
  expect(await hintOf(umpire)).toEqual(hint);
  expect(storedGames(club.folder)).toBe(stored);
  expect(await umpire.answer(hint.answer)).toBeNull();
  await umpire.stay();
  expect(await hintOf(umpire)).toEqual({ refused: 'There is nothing to decide here.' });
});

test('help is off the Table until it is asked for, can be turned off, and stays so', async () => {
  const club = await Club.playing('real');
  const table = await club.table();
  await hintOf(club.umpire);
  expect(await hintsOn(table)).toEqual([]);
  await club.umpire.request('prefer', { preferences: { help: 'table' } });
  const { why } = await hintOf(club.umpire);
  expect(await hintsOn(table)).toMatchObject([{ why }]);

  await club.umpire.request('prefer', { preferences: { help: 'off' } });
  const { umpire } = await club.restart();
  expect(await hintOf(umpire)).toEqual({ refused: 'Help in deciding is turned off.' });
});

test("a hint from a secret hand never reaches the Table, and there is none for a bot's question", async () => {
  const club = await Club.open({ pace: 60_000 });
  const { umpire } = club;
  const table = await club.table();
  await umpire.request('prefer', { preferences: { help: 'table' } });
  const sides = (away) =>
    ['person', away].map((player, seat) => ({ team: shippedTeams[seat], player, cards: 'dealt' }));
  await umpire.create({ sides: sides('club') }, 'Bout', 'derby');
  expect(await umpire.inGame('hint', { asking: umpire.snapshot.askings[1].number })).toHaveProperty(
    'refused',
  );

  await umpire.create({ sides: sides('person') }, 'Bout', 'derby');
  for (let i = 0; i < 12; i++) {
    const hint = await hintOf(umpire);
    if (i === 0) expect(hint.why).toMatch(/\.$/);
    await umpire.answer(hint.answer ?? umpire.asking.question.proposal);
  }
  expect(umpire.view.phase).toBe('skating');
  expect(await hintsOn(table)).toEqual([]);
});

const bots = (player) => crewsWith('dealt', 'dealt').map((crew) => ({ ...crew, player }));
const trial = (player, games) => ({
  kind: 'bog-a-ten',
  games,
  choices: { crews: bots(player), options: presets.everything.options },
});

test('a trial tells its progress, and gives what the command line gives', async () => {
  const { umpire } = await Club.open();
  const { wins, lengths, figures } = await umpire.request('try-out', trial('novice', 12));
  expect(figures).toEqual(
    await json('simulate bog-a-ten --games 12 --crews 2 --preset everything --seed trial'),
  );
  expect([wins, lengths.length]).toEqual([figures.wins, 12]);
  expect(umpire.messages.filter(({ type }) => type === 'progress').at(-1).played).toBe(12);
  expect(await umpire.request('try-out', trial('person', 1))).toEqual({
    refused: 'A trial needs a bot in every seat.',
  });
});

test('the host answers while a long trial runs, and the trial can be stopped', async () => {
  const { umpire } = await Club.open();
  const running = umpire.request('try-out', trial('novice', 5000));
  await umpire.until(() => umpire.messages.some(({ type }) => type === 'progress'));
  await umpire.create({ crews: crewsWith('real') });
  await umpire.request('stop-trying');
  expect(await running).toBeNull();
});

test('in "Limp home", which starting again would fail, a hint goes on however slow the launch', async () => {
  const { umpire } = await Club.open();
  await umpire.request('challenge', { challenge: 'bog-a-ten/limp-home', cards: 'real' });
  await umpire.command({ do: 'override', seat: 0, set: { integrity: 5, jokers: 0 } });
  const { answer, why } = await hintOf(umpire);
  expect(answer.move).toBe('sail');
  expect(why).not.toContain('start again');
});
