import { expect, onTestFinished, test } from 'vitest';
import { Store } from '../../db/store';
import { catalogue, offeredIn } from '../../host/catalogue';
import { tempFolder } from '../host/club';
import { playTwins } from './twins/twin';

test.each(offeredIn(catalogue))(
  '$game.title: undo, redo, corrections and reloads leave a game like its twin',
  async (title) => {
    const store = await Store.open(tempFolder());
    onTestFinished(() => store.close());
    const played = Array.from({ length: 8 }, (_, number) => playTwins(title, store, 'short', number));
    for (const what of ['stored', 'overrides', 'undos', 'redos', 'reloads', 'corrections'])
      expect(Math.max(...played.map((counts) => counts[what])), what).toBeGreaterThan(0);
  },
);

test('a stored state that is not read back as it was is found out', () => {
  const [{ game, bots }] = catalogue;
  const state = (...stored) => ({ ...game.migrate.state(...stored), again: 1 });
  const forgetful = { game: { ...game, migrate: { ...game.migrate, state } }, bots };
  expect(() => playTwins(forgetful, null, 'short', 1)).toThrow(/--seed short\+1 .* differs from its twin/);
});
