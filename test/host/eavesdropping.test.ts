import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { limits } from '../../protocol/limits';
import { hidden } from '../../games/derby/rules/cards/cards';
import { isSecret } from '../../games/derby/rules/questions';
import { shippedTeams } from '../../games/derby/rules/setup';
import { accepted } from '../engine/sitting';
import { howMany } from '../length';
import { Club, inDatabase } from './club';

const seed = 'the-secret-seed';

async function boutOnPhones(preset = 'full') {
  const club = await Club.open();
  const sides = [0, 1].map((seat) => ({ team: shippedTeams[seat], cards: 'dealt' }));
  const choices = {
    sides,
    options: { preset, halfLength: { jams: 2 }, jamRounds: preset === 'club-night' ? 3 : 2 },
  };
  accepted(await club.umpire.request('create', { kind: 'derby', name: 'Bout', choices, seed }));
  const phones = [await club.phone(0), await club.phone(1)];
  await club.umpire.caughtUp();
  return { club, phones };
}

const ownAsking = ({ snapshot }, seat) => snapshot.askings.find(({ question }) => question.seat === seat);

const fingerprint = (list) => String(list.toSorted());

/** Every list of numbers, wherever it is in a message and in whatever order. */
function listsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  const isList =
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((each) => typeof each === 'number' || each === null);
  return isList ? [fingerprint(value)] : Object.values(value).flatMap(listsIn);
}

/** What only one coach may know, from the state on disk. Short lists are left to `expectCovered`, as they could be anything. */
function secretsOf(state, seat) {
  const { deck } = state.coaches[seat];
  return [deck.hand, deck.laid, deck.buried]
    .filter((list) => list.filter((held) => held !== null).length >= 4)
    .map(fingerprint);
}

function expectCovered({ view, askings }, state, seat) {
  const { deck, lineUp } = view.coaches[seat];
  expect(
    [...deck.hand, ...deck.laid, ...deck.buried].filter((held) => held !== hidden && held !== null),
  ).toEqual([]);
  if (state.phase === 'line-ups') expect(lineUp).toBeNull();
  if (view.jam?.bids) expect(view.jam.bids[seat].card).toBeNull();
  // Both sides' cards are face up while a foul is considered.
  if (view.activation && !view.activation.block.shown) {
    const moving = view.jam.skaters[view.activation.skater].seat === seat;
    expect(view.activation.block[moving ? 'guards' : 'cards']).toEqual([]);
  }
  for (const { question } of askings)
    if (question.seat === seat && isSecret(question)) expect(question).not.toHaveProperty('proposal');
}

test.each(howMany({ short: ['full', 'club-night'], long: ['full', 'club-night', 'rookie'] }))(
  "through a whole %s bout, no byte tells a screen another seat's secrets, the deck, the seed or another token",
  async (preset) => {
    const { club, phones } = await boutOnPhones(preset);
    const { umpire } = club;
    const tables = [await club.table(), await club.tv()];
    const everyone = [umpire, ...tables, ...phones];
    const read = new Map(everyone.map((screen) => [screen, screen.frames.length]));
    const seen = { ownHands: 0, lineUpsAlone: 0, blocksAlone: 0 };

    async function eavesdrop() {
      await Promise.all(
        everyone.map((screen) =>
          screen.until(
            () => screen.snapshot.revision === Math.max(...everyone.map((each) => each.snapshot.revision)),
          ),
        ),
      );
      const { state } = inDatabase(club.folder, (db) =>
        JSON.parse(db.prepare('SELECT position FROM positions').pluck().get()),
      );
      for (const screen of everyone) {
        const messages = screen.frames.slice(read.get(screen)).map((frame) => JSON.parse(frame));
        read.set(screen, screen.frames.length);
        const lists = listsIn(messages);
        for (const seat of [0, 1]) {
          const found = secretsOf(state, seat).filter((secret) => lists.includes(secret));
          expect(lists).not.toContain(fingerprint(state.coaches[seat].deck.stock));
          if (screen === phones[seat]) seen.ownHands += found.length;
          else {
            expect(found).toEqual([]);
            for (const { snapshot } of messages) if (snapshot) expectCovered(snapshot, state, seat);
          }
        }
      }
      seen.lineUpsAlone += Number(state.phase === 'line-ups' && state.coaches[0].chosen);
      seen.blocksAlone += Number(
        state.activation?.block.cards.length + state.activation?.block.guards.length > 0,
      );
    }

    const answeredAt = [0, 0];
    while (!umpire.snapshot.outcome) {
      const { seat } = umpire.asking.question;
      const screen = phones[seat] ?? umpire;
      const { number, question } = ownAsking(screen, seat);
      // No thumb is quick enough to be taken for a flood.
      await setTimeout(
        Math.max(0, (answeredAt[seat] ?? 0) + 1100 / limits.messagesPerSecond - performance.now()),
      );
      answeredAt[seat] = performance.now();
      accepted(
        await (question.draw
          ? screen.inGame('deal', { asking: number })
          : screen.answer(question.proposal, number)),
      );
      await eavesdrop();
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(3);

    await umpire.inGame('replay', { step: 40 });
    for (const phone of phones) await phone.inGame('older-log', { before: 1e6 });
    const tokens = inDatabase(club.folder, (db) => db.prepare('SELECT token FROM tokens').pluck().all());
    expect([tokens.length, umpire.snapshot.seed]).toEqual([5, seed]);
    for (const screen of [...tables, ...phones]) {
      const bytes = (await screen.caughtUp()).frames.join();
      expect([seed, ...tokens].filter((secret) => bytes.includes(secret))).toEqual([]);
    }
  },
);

test("the umpire sees a phone's secret only by asking to answer for it, and only until that is answered", async () => {
  const { club, phones } = await boutOnPhones();
  const { umpire } = club;
  const { number } = ownAsking(umpire, 1);
  expect(ownAsking(umpire, 1).question).not.toHaveProperty('proposal');
  expect((await umpire.inGame('hint', { asking: number })).refused).toContain('on a phone');

  accepted(await umpire.inGame('stand-in', { asking: number }));
  expect([umpire.snapshot.sees, ownAsking(umpire, 1)]).toEqual([[1], ownAsking(phones[1], 1)]);
  accepted(await umpire.answer(ownAsking(umpire, 1).question.proposal, number));
  expect([umpire.snapshot.sees, umpire.view.coaches[1].lineUp]).toEqual([[], null]);

  await umpire.request('open-network', { open: false });
  expect(umpire.snapshot.sees).toEqual([0, 1]);
});

test('a phone neither sees nor commands its seat while a bot has it', async () => {
  const { club, phones } = await boutOnPhones();
  const giveTo = (player) => club.umpire.command({ do: 'seat', seat: 1, player, cards: 'dealt' });
  accepted(await giveTo('novice'));
  await phones[1].until(() => phones[1].view.coaches[1].chosen);
  expect([phones[1].snapshot.sees, phones[1].view.coaches[1].lineUp]).toEqual([[], null]);
  expect(await phones[1].command({ do: 'orders', seat: 1, block: 'never', whip: 'never' })).toEqual({
    refused: 'A bot has that seat.',
  });
  accepted(await giveTo('person'));
  expect((await phones[1].caughtUp()).view.coaches[1].lineUp).not.toBeNull();
});
