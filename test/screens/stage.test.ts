import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Stage, timing } from '../../renderer/kit/show/stage';

const ace = { name: 'ace', lasts: 3000 };
const tentacles = { name: 'tentacles', lasts: 3000 };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function theatre() {
  let staged = null;
  const stage = new Stage((now) => (staged = now));
  return {
    stage,
    types: (moment?) => stage.follow(moment, { byPerson: true, hurried: false }),
    rattles: (moment?) => stage.follow(moment, { byPerson: true, hurried: true }),
    after(wait) {
      vi.advanceTimersByTime(wait);
      return staged && `${staged.moment.name}${staged.still ? ', still' : ''}`;
    },
  };
}

test('a moment has its whole time, whatever the bots do meanwhile', () => {
  const { stage, types, after } = theatre();
  types(ace);
  expect(after(0)).toBe('ace');
  stage.follow(undefined, { byPerson: false, hurried: false });
  expect([after(2999), after(1)]).toEqual(['ace', null]);
});

test('it leaves early once a person has played on, and at once for a newer one', () => {
  const { types, after } = theatre();
  types(ace);
  after(1000);
  types(tentacles);
  expect(after(500)).toBe('tentacles');
  types();
  expect([after(timing.leastShown - 501), after(1)]).toEqual(['tentacles', null]);
});

test('a moment near the end of a run of quick keys is played in full when they stop', () => {
  const { rattles, after } = theatre();
  rattles(ace);
  expect(after(300)).toBe(null);
  rattles();
  expect([after(timing.hurried - 1), after(1), after(2999), after(1)]).toEqual([null, 'ace', 'ace', null]);
});

test('one that the run leaves behind is never put up', () => {
  const { rattles, after } = theatre();
  rattles(ace);
  for (let keys = 0; keys < 5; keys++) {
    expect(after(300)).toBe(null);
    rattles();
  }
  expect(after(timing.hurried)).toBe(null);
});

test('one that is playing when a run begins is stilled', () => {
  const { types, rattles, after } = theatre();
  types(tentacles);
  expect(after(150)).toBe('tentacles');
  rattles();
  expect(after(0)).toBe('tentacles, still');
});

test('undo takes a moment from the wings too', () => {
  const { stage, rattles, after } = theatre();
  rattles(ace);
  stage.clear();
  expect(after(timing.hurried)).toBe(null);
});
