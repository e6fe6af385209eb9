import { describe, expect, test } from 'vitest';
import { focusAfter, isAnothersStep } from '../../renderer/kit/game/focus';
import { Overtaking } from '../../renderer/kit/game/overtaking';
import { deskWith } from './desk';

/** "0a 1a 2b" is three open questions: a seat, and a letter that tells its questions apart. */
const open = (names) =>
  names.split(' ').map((key) => ({
    number: parseInt(key, 36),
    forPerson: true,
    question: { key, seat: Number(key[0]) },
  }));

describe('the question that the Console shows', () => {
  /** Seat 1 is on a phone. A step that starts with "undo" is one. */
  function shownAfter(first, ...steps) {
    const [askings, seat] = [open(first.replace('*', '')), Number(first.match(/(\d)\w\*/)?.[1])];
    const sees = [0, 2, 3];
    let focus = focusAfter(undefined, { askings, sees }, false);
    if (seat >= 0)
      focus = { askings, shown: askings.find((each) => each.question.seat === seat), isPicked: true };
    for (const step of steps)
      focus = focusAfter(focus, { askings: open(step.replace('undo ', '')), sees }, !step.startsWith('undo'));
    return focus.shown.question.key;
  }

  test.each([
    ['passes over a phone', '2a', ['0a 1a 2a', '1a 2a']],
    ["is a phone's when no other is left", '1a', ['0a 1a', '1a']],
    ["leaves a phone's when one of its own comes back", '2a', ['1a', '1a 2a']],
    ['stays when an earlier seat is asked too', '2a', ['1a 2a', '0a 2a']],
    ['follows a picked seat through its run of cards', '3b', ['0a 3a*', '0a 3b']],
    ['goes back to the first when that seat has finished', '0a', ['0a 2a* 3a', '0a 3a']],
    ["stays with a phone's seat that was picked", '1a', ['0a 1a* 2a', '0a 1a']],
    ['starts from the first seat in a new phase', '0b', ['0a 3a*', '3a', '0b 3b']],
    ['is the one that undo has opened again', '3a', ['0a 3a*', '0a', 'undo 0a 3a']],
  ])('%s', (_, shown, [first, ...steps]) => {
    expect(shownAfter(first, ...steps)).toBe(shown);
  });
});

/** The question that is shown comes first. */
const showing = (names) => ({ askings: open(names), asking: open(names)[0] });

test("a step is another's only if it opens or closes some other question", () => {
  const steps = ['0a', '0a 1a 2a', '0a 1a', '1a'].map((now) =>
    isAnothersStep(showing(now), showing('0a 1a')),
  );
  expect(steps).toEqual([true, true, false, false]);
});

describe('a key is late', () => {
  /** Seats 1 and 2 are on phones. Each step is who made it and what is then open, and they come at times 1, 2, 3. */
  function after(first, ...steps) {
    const overtaking = new Overtaking(false);
    let before = { ...showing(first), revision: 0, fresh: [], onPhones: [1, 2] };
    for (const [i, step] of steps.entries()) {
      const [by, names] = step.split(': ');
      const fresh = [{ by: by === 'dealer' ? by : 'person', typed: by !== 'dealer' }];
      const now = { ...before, ...showing(names), revision: before.revision + Number(by !== 'turn'), fresh };
      overtaking.follow(now, before, by === 'own', i + 1);
      before = now;
    }
    return overtaking;
  }

  test.each([
    ['after a phone has answered the question shown', 1, ['1a 2a', 'phone: 2a']],
    ["after a phone's card has taken the umpire's question away", 1, ['0a 1a', 'phone: 3x']],
    ["after a bot's card has done so", 1, ['0a 1a', 'dealer: 3x']],
    [
      "if her run goes on to a phone's seat, past one that has just answered",
      1,
      ['0a 1a 2a', 'phone: 0a 2a', 'own: 2a'],
    ],
    ['never in a run through her own seats', -Infinity, ['0a 1a 3a', 'phone: 0a 3a', 'own: 3a']],
    ['never once she has turned to a seat herself', -Infinity, ['1a 2a 3a', 'phone: 2a 3a', 'turn: 3a 2a']],
    ['never once her question has come back', -Infinity, ['0a 1a', 'dealer: 3x', 'dealer: 0a 1a']],
  ])('%s', (_, at, [first, ...steps]) => {
    expect(after(first, ...steps).at).toBe(at);
  });

  test("for Backspace if a phone's card came after the umpire's, beside her question", () => {
    expect(after('0a 1a', 'own: 0b 1a', 'phone: 0b').isLastCardAnothers).toBe(true);
    expect(after('0a 1a', 'phone: 0a', 'own: 0b').isLastCardAnothers).toBe(false);
    expect(after('1a 2a', 'phone: 2a').isLastCardAnothers).toBe(false);
  });
});

test('cards that were typed ahead are dropped once a phone has changed the question', async () => {
  const desk = deskWith('rank', 'rank', 'rank');
  const typing = desk.typesAhead('357');
  desk.overtaking.at = desk.clock + 5;
  await typing;
  expect([desk.taken, desk.refusals]).toEqual([['3'], ['A phone answered meanwhile. Not taken: 5 7']]);
});

test('N says "not spades" after an ace, and otherwise turns to the next seat', async () => {
  const desk = await deskWith('encounter', 'encounter').types('ANN');
  expect([desk.taken, desk.chosen]).toEqual([['A'], ['next seat']]);
});

test('cards can be typed ahead through a volley that could be skipped, and X does not skip it', async () => {
  const desk = await deskWith('certain', 'certain', 'certain').typesAhead('35X');
  expect([desk.taken, desk.refusals.length]).toEqual([['3', '5'], 1]);
});
