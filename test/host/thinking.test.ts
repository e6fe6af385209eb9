import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { cardOf, heldOf } from '../../games/derby/rules/cards/cards';
import { shippedTeams } from '../../games/derby/rules/setup';
import { crewsWith } from '../engine/sitting';
import { Club, inDatabase, tempFolder } from './club';

const against = (player) => {
  const [person, bot] = crewsWith('real', 'dealt');
  return { crews: [person, { ...bot, player }] };
};
const paceOf = (screen) => screen.latest('pace')?.pace;
const botsLines = ({ lines }) => lines.filter(({ by }) => by === 'bot' || by === 'dealer');

test('bots can be paused, and skipping plays on to the next person without their pause', async () => {
  const { umpire } = await Club.open({ pace: 60_000 });
  await umpire.create(against('club'));
  await umpire.answer({ move: 'stay' });
  await umpire.inGame('pace', { pace: 'skipping' });
  await umpire.settled();
  await umpire.caughtUp();
  expect([umpire.asking.question.for, paceOf(umpire)]).toEqual(['encounter', 'playing']);

  const quick = await Club.open();
  await quick.umpire.create(against('person'));
  await quick.umpire.inGame('pace', { pace: 'paused' });
  await quick.umpire.command({ do: 'seat', seat: 1, player: 'novice', cards: 'dealt' });
  await quick.umpire.answer({ move: 'stay' });
  await pause(700);
  expect(botsLines(quick.umpire)).toEqual([]);
  await quick.umpire.inGame('pace', { pace: 'playing' });
  expect(botsLines(await quick.umpire.settled())).toHaveLength(1);
});

test("undo goes back to the person's own last decision, even while a bot is thinking", async () => {
  const { umpire } = await Club.open();
  await umpire.create(against('expert'));
  await umpire.answer({ move: 'stay' });
  await umpire.inGame('undo');
  await umpire.inGame('hint', { asking: umpire.asking.number });
  // The bot gives its own order meanwhile, and only once.
  await umpire.settled();
  expect([umpire.asking.question.key, botsLines(umpire).length]).toEqual(['1/0/move', 1]);

  await umpire.answer({ move: 'stay' });
  await umpire.turns('2');
  expect(botsLines(await umpire.settled()).length).toBeGreaterThan(1);
  await umpire.inGame('undo');
  expect([umpire.asking.question.key, botsLines(umpire).length]).toEqual(['1/0/encounter/0', 1]);
});

test('a seat changes hands in the middle of a question, to any level and back', async () => {
  const { umpire } = await Club.playing('dealt', 'real');
  for (const player of ['expert', 'club', 'novice']) {
    await umpire.command({ do: 'seat', seat: 0, player, cards: 'dealt' });
    expect(botsLines(await umpire.settled())).toHaveLength(1);
    await umpire.inGame('undo');
    expect(umpire.asking).toMatchObject({ forPerson: true, question: { seat: 0 } });
  }
});

function workerThat(does) {
  const file = join(tempFolder(), 'worker.mjs');
  writeFileSync(file, `import { parentPort } from 'node:worker_threads';\n${does}`);
  return file;
}

test('the host goes on answering while a bot thinks without end, and the umpire can take its seat', async () => {
  const workerFile = workerThat(
    "parentPort.on('message', () => { for (;;); }); parentPort.postMessage('ready');",
  );
  const { umpire } = await Club.open({ workerFile });
  await umpire.create(against('expert'));
  await umpire.answer({ move: 'stay' });
  await pause(300);
  await umpire.command({ do: 'seat', seat: 1, player: 'person', cards: 'real' });
  expect(await umpire.answer({ move: 'stay' })).toBeNull();
});

test('a pause outlasts a visit to the home screen, but not a change of game', async () => {
  const { umpire } = await Club.open();
  const game = await umpire.create(against('novice'));
  await umpire.inGame('pace', { pace: 'paused' });
  await umpire.request('close');
  await umpire.request('open', { game });
  expect(paceOf(umpire)).toBe('paused');
  await umpire.create(against('novice'));
  expect(paceOf(umpire)).toBe('playing');
});

test('after a thread has ended without a word, skipping tries the bot again on a new one', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const workerFile = workerThat(
    "parentPort.on('message', () => process.exit()); parentPort.postMessage('ready');",
  );
  const { umpire } = await Club.open({ workerFile });
  await umpire.create(against('club'));
  await umpire.answer({ move: 'stay' });
  await umpire.until(() => umpire.messages.some(({ type }) => type === 'refusal'));
  const stays =
    "parentPort.on('message', () => parentPort.postMessage({ result: { answer: { move: 'stay' } } })); parentPort.postMessage('ready');";
  copyFileSync(workerThat(stays), workerFile);
  await umpire.inGame('pace', { pace: 'skipping' });
  expect(botsLines(await umpire.settled())).toHaveLength(1);
  logged.mockRestore();
});

test('a thread that dies is reported, and where none can start the bots still play', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const dying = await Club.open({
    workerFile: workerThat(
      "parentPort.on('message', () => { throw new Error('No memory'); }); parentPort.postMessage('ready');",
    ),
  });
  await dying.umpire.create(against('club'));
  await dying.umpire.answer({ move: 'stay' });
  const { refused: reason } = await dying.umpire.until(() =>
    dying.umpire.messages.find(({ type }) => type === 'refusal'),
  );
  expect(reason).toMatch(/The game is as it was/);

  const { umpire } = await Club.open({ workerFile: join(tempFolder(), 'missing.js') });
  await umpire.create(against('club'));
  await umpire.answer({ move: 'stay' });
  expect(botsLines(await umpire.settled())).toHaveLength(1);
  expect(logged).toHaveBeenCalledWith(expect.stringContaining('main thread'), expect.anything());
  logged.mockRestore();
});

/** Exchanges much of a seat's hand with its deck, and with it any cards that it has put face down in a block. */
function redeal({ coaches, activation, jam }, seat) {
  const { deck } = coaches[seat];
  const was = deck.hand;
  const cards = [...was, ...deck.stock];
  cards.push(...cards.splice(0, 7));
  deck.hand = cards.splice(0, was.length);
  deck.stock = cards.sort((a, b) => a - b);
  if (!activation) return;
  const side = jam.skaters[activation.skater].seat === seat ? 'guards' : 'cards';
  activation.block[side] = activation.block[side].map((card) => cardOf(deck.hand[was.indexOf(heldOf(card))]));
}

test.each(['club', 'expert'])(
  "the %s bot's choice does not change with the cards that are hidden from it",
  async (player) => {
    const { umpire, folder } = await Club.open({ pace: 60_000 });
    const sides = ['person', player].map((each, seat) => ({
      team: shippedTeams[seat],
      player: each,
      cards: 'dealt',
    }));
    const { id: game } = await umpire.request('create', {
      kind: 'derby',
      name: 'Bout',
      seed: 'hidden',
      choices: { sides },
    });
    const query = (sql, ...values) => inDatabase(folder, (db) => db.prepare(sql).get(...values));

    /** The bot's next answer in a copy of the game, with some of the cards changed. */
    async function answerWith(id, change) {
      const row = query('SELECT * FROM positions JOIN games ON id = game_id WHERE id = ?', game);
      const [position, seeds] = [JSON.parse(row.position), JSON.parse(row.seeds)];
      change(position.state, seeds);
      inDatabase(folder, (db) => {
        db.prepare("INSERT INTO games VALUES (?, 'derby', 'Copy', '', NULL, ?, ?, ?, NULL)").run(
          id,
          row.state_version,
          JSON.stringify(seeds),
          row.setup,
        );
        db.prepare("INSERT INTO positions VALUES (?, '', 0, 0, ?, ?)").run(
          id,
          row.askings,
          JSON.stringify(position),
        );
      });
      await umpire.request('open', { game: id });
      await umpire.inGame('pace', { pace: 'skipping' });
      await umpire.until(() => umpire.lines.length > 0);
      return JSON.parse(query('SELECT input FROM entries WHERE game_id = ? AND number = 1', id).input).value;
    }

    const [asDealt, hiddenChanged, ownChanged] = [[], [], []];
    while (asDealt.length < 6) {
      const mine = umpire.snapshot.askings.find(({ forPerson }) => forPerson);
      if (mine) {
        await (mine.question.type === 'choice'
          ? umpire.answer(mine.question.proposal, mine.number)
          : umpire.deal());
        continue;
      }
      if (umpire.view.phase === 'skating' && umpire.asking.question.type === 'choice') {
        const n = asDealt.length;
        asDealt.push(await answerWith(`same ${n}`, () => undefined));
        hiddenChanged.push(
          await answerWith(`hidden ${n}`, (state, seeds) => {
            redeal(state, 0);
            seeds.dealer = 'another order for both decks';
          }),
        );
        ownChanged.push(await answerWith(`own ${n}`, (state) => redeal(state, 1)));
        await umpire.request('open', { game });
      }
      await umpire.inGame('pace', { pace: 'skipping' });
      await umpire.settled();
    }
    expect(hiddenChanged).toEqual(asDealt);
    expect(ownChanged).not.toEqual(asDealt);
  },
);
