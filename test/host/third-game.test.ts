import { expect, test } from 'vitest';
import { Store } from '../../db/store';
import { catalogue } from '../../host/catalogue';
import { audit } from '../../host/match/audit';
import { Club } from './club';
import { duel, startDuel } from './duel';
import { exported } from './bundles';

const withDuel = [...catalogue, ...duel()];

async function playRound({ umpire }) {
  expect(await umpire.answer(umpire.asking.question.proposal)).toBeNull();
  await umpire.settled();
}

/** What `turncard check` finds. */
function check({ folder }) {
  const store = Store.read(folder);
  try {
    return audit(store, withDuel);
  } finally {
    store.close();
  }
}

test('a third game goes through the whole host, which has never heard of it', async () => {
  const home = await Club.open({ catalogue: withDuel });
  const table = await home.table();
  await startDuel(home, ['person', 'novice']);
  const { id } = home.umpire.game;
  const handsSeenBy = ({ view }) => view.sides.map(({ hand }) => hand?.length);
  await home.umpire.until(() => home.umpire.view.sides[1].cards === 2);
  expect(handsSeenBy(home.umpire)).toEqual([3, undefined]);
  expect(handsSeenBy(await table.caughtUp())).toEqual([undefined, undefined]);

  const before = home.umpire.view;
  await playRound(home);
  const after = home.umpire.view;
  expect(after.round).toBe(2);
  await home.umpire.inGame('undo');
  expect(home.umpire.view).toEqual(before);

  await home.restart();
  await home.umpire.request('open', { game: id });
  expect(home.umpire.view).toEqual(before);
  await home.umpire.inGame('redo');
  expect(home.umpire.view).toEqual(after);

  const away = await Club.open({ catalogue: withDuel });
  expect(await away.file('campaign', await exported(home, id))).toMatchObject({ result: 'imported', id });
  await away.umpire.request('open', { game: id });
  expect(away.umpire.view).toEqual(after);
  await playRound(away);
  await playRound(away);
  expect(away.umpire.snapshot.outcome.winners).toHaveLength(1);
  // Each seat has drawn five cards and played three.
  expect(check(away)).toEqual({ ok: true, games: 1, answers: 16, notReplayed: 0, problems: [] });
});

test('a hidden game is offered only when asked for, and a stored game of it opens either way', async () => {
  const titles = [...catalogue.filter(({ hidden }) => !hidden), { ...duel()[0], hidden: true }];
  const ids = titles.map(({ game }) => game.id);
  const club = await Club.open({ catalogue: titles, example: true });
  expect(club.umpire.latest('hello').offered).toEqual(ids);
  await startDuel(club, ['person', 'person']);
  const { id } = club.umpire.game;

  await club.restart({ example: false });
  expect(club.umpire.latest('hello').offered).toEqual(ids.slice(0, -1));
  expect(club.umpire.game.id).toBe(id);
  expect((await club.umpire.request('list', { skip: 0 })).games[0]).not.toHaveProperty('problem');
});
