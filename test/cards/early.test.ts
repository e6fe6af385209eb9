import { describe, expect, test, vi } from 'vitest';
import { idleTime } from '../../renderer/kit/input/early-keys';
import { tableWith } from './early-table';

describe('whom the keys go to', () => {
  test('Tab goes round the others who turn real cards, and back to the question', async () => {
    const table = tableWith('Bertie rank');
    const round = [];
    for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Shift+Tab', 'Escape']) {
      await table.types(key);
      round.push(table.picked());
    }
    expect(round).toEqual(['Cleo', 'Ada', null, 'Cleo', 'Ada', 'Cleo', null]);
  });

  test('a crew that has a choice to make can be picked, and the Enter that goes back does not make it', async () => {
    const table = tableWith('Cleo choice');
    await table.types('Tab Tab Tab 7 Enter');
    expect([table.waiting(), table.taken()]).toEqual([['Cleo 7'], []]);
  });

  test('10 is one card, a suit is kept, and a wrong key or a joker is refused', async () => {
    const table = tableWith('Ada rank');
    await table.types('Tab 1 0 H 4 R G X', 500);
    expect(table.waiting()).toEqual(['Bertie 10♥', 'Bertie red 4']);
    expect(table.refusals).toEqual([
      expect.stringContaining('going to Bertie'),
      expect.stringContaining('no jokers'),
    ]);
  });

  test('a 0 that comes a second after a 1 is another ten', async () => {
    const table = tableWith('Ada rank');
    await table.types('Tab 1 0');
    expect(table.waiting()).toEqual(['Bertie 10', 'Bertie 10']);
  });

  test('Backspace and undo mend what is being typed, and leave the game alone', async () => {
    const table = tableWith('Ada rank', 'Ada rank');
    await table.types('K Tab 7 8 9 Undo Backspace Backspace Backspace');
    expect([table.waiting(), table.taken()]).toEqual([[], ['Ada K']]);
  });

  test('they go back by themselves only once the picked crew is asked, and the typing has stopped', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const table = tableWith('Ada bot', 'Bertie rank', 'Cleo rank');
    await table.types('Tab 7');
    vi.advanceTimersByTime(idleTime * 5);
    await table.elsewhere('bot', { by: 'bot' });
    vi.advanceTimersByTime(idleTime - 1);
    await table.types('H');
    vi.advanceTimersByTime(idleTime - 1);
    expect(table.picked()).toBe('Bertie');
    vi.advanceTimersByTime(1);
    vi.useRealTimers();
    await table.types('2');
    expect(table.taken()).toEqual(['bot', 'Bertie 7♥', 'Cleo 2']);
  });
});

describe('a waiting card', () => {
  test('is used in order, for its own crew, before whatever is typed ahead', async () => {
    const table = tableWith('Ada rank', 'Bertie rank', 'Bertie rank', 'Cleo rank', 'Ada choice');
    await table.types('Tab K 5 Escape 3 9', 0);
    expect(table.taken()).toEqual(['Ada 3', 'Bertie K', 'Bertie 5', 'Cleo 9']);
  });

  test.each(['choice', 'straw', 'dealt', 'bot'])(
    'is not taken by a question of the kind "%s"',
    async (kind) => {
      const table = tableWith('Ada rank', `Bertie ${kind}`);
      await table.types('Tab 7 Escape 3');
      expect([table.waiting(), table.taken()]).toEqual([['Bertie 7'], ['Ada 3']]);
    },
  );

  test('is asked for as much of its suit as is missing', async () => {
    const table = tableWith('Ada rank', 'Bertie colour', 'Bertie encounter', 'Ada choice');
    await table.types('Tab 4 H A Escape 3');
    expect(table.half).toMatchObject({ rank: 'A', need: 'spades' });
    await table.types('S');
    expect([table.waiting(), table.taken()]).toEqual([[], ['Ada 3', 'Bertie 4♥', 'Bertie A♠']]);
  });

  test('does not get the suit that was typed out of habit after the card before', async () => {
    const table = tableWith('Ada rank', 'Bertie encounter');
    await table.types('Tab A Escape 3 S', 100);
    expect(table.taken()).toEqual(['Ada 3']);
  });

  test('stays when its suit is not given, and stops asking once it is thrown away', async () => {
    const table = tableWith('Ada rank', 'Bertie encounter');
    await table.types('Tab A Escape 3 Escape');
    expect([table.half, table.hold()]).toEqual([null, 'doubted']);
    await table.types('Space Delete');
    expect([table.half, table.taken()]).toEqual([null, ['Ada 3', 'aside A']]);
  });

  test('waits for Space where a joker could be played, and outlasts the joker', async () => {
    const table = tableWith('Ada rank', 'Bertie held', 'Bertie held', 'Bertie rank', 'Ada choice');
    await table.types('Tab 7 8 Escape 3');
    expect(table.hold()).toBe('choice');
    await table.types('Space P');
    expect(table.taken()).toEqual(['Ada 3', 'Bertie 7', 'Bertie joker', 'Bertie 8']);
  });

  test('is used for a volley that could be skipped, since it has been turned', async () => {
    const table = tableWith('Ada rank', 'Bertie certain', 'Bertie certain', 'Ada choice');
    await table.types('Tab 7 Escape 3 G');
    expect(table.taken()).toEqual(['Ada 3', 'Bertie 7', 'Bertie skip']);
  });

  test('is not replaced by a card that was typed ahead', async () => {
    const table = tableWith('Ada rank', 'Bertie held');
    await table.types('Tab 7 Escape 3 9', 0);
    expect(table.waiting()).toEqual(['Bertie 7']);
    expect(table.refusals).toEqual(['A waiting card comes first. Not taken: 9']);
  });

  test('is in doubt once a phone has answered in its place', async () => {
    const table = tableWith('Ada rank', 'Bertie held', 'Bertie rank');
    await table.types('Tab 7 Escape 3');
    await table.elsewhere('phone', { typed: true });
    expect([table.hold(), table.taken()]).toEqual(['doubted', ['Ada 3', 'phone']]);
  });

  test('is kept, and not tried again, if the host refuses it', async () => {
    const table = tableWith('Ada rank', 'Bertie held');
    await table.types('Tab 7 Escape 3');
    table.refusing = true;
    await table.types('Space');
    expect([table.hold(), table.waiting()]).toEqual(['doubted', ['Bertie 7']]);
  });

  test('is not used in a later turn until it is kept', async () => {
    const table = tableWith('Ada rank', 'Bertie rank 2', 'Bertie rank 2', 'Bertie rank 2', 'Ada choice 2');
    await table.types('Tab 7 8 Escape 3 K');
    expect([table.hold(), table.taken()]).toEqual(['left-over', ['Ada 3', 'Bertie K']]);
    await table.types('Tab Tab Tab Space');
    expect(table.taken()).toEqual(['Ada 3', 'Bertie K', 'Bertie 7', 'Bertie 8']);
  });
});

describe('going back', () => {
  const run = ['Ada rank', 'Bertie rank', 'Cleo rank', 'Ada choice'];

  test('a card that is taken back waits again, and redo uses it once', async () => {
    const table = tableWith(...run);
    await table.types('Tab 7 Escape 3 Backspace');
    expect([table.hold(), table.waiting()]).toEqual(['taken-back', ['Bertie 7']]);
    await table.types('Redo');
    expect([table.waiting(), table.taken()]).toEqual([[], ['Ada 3', 'Bertie 7']]);
  });

  test('it is still there after an earlier card is mended, and a typed card takes its place', async () => {
    const table = tableWith(...run);
    await table.types('Tab 7 Escape 3 Backspace Backspace 4');
    expect(table.waiting()).toEqual(['Bertie 7']);
    await table.types('8');
    expect([table.waiting(), table.taken()]).toEqual([[], ['Ada 4', 'Bertie 8']]);
  });

  test('a card for a later question does not answer one that undo opens', async () => {
    const table = tableWith('Ada rank', 'Ada choice');
    await table.types('K Tab Tab Tab 7 Escape Undo Q');
    expect([table.waiting(), table.taken()]).toEqual([['Ada 7'], ['Ada Q']]);
  });

  test('cards that are thrown away are counted, and undo brings them back', async () => {
    const table = tableWith(...run);
    await table.types('Tab 7 H 8 Delete');
    expect([table.picked(), table.waiting(), table.taken()]).toEqual([null, [], ['aside 7♥ 8']]);
    await table.types('Undo');
    expect(table.waiting()).toEqual(['Bertie 7♥', 'Bertie 8']);
  });
});
