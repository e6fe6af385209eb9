import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Stage, timing } from '../../renderer/show/stage';

const ace = { name: 'ace', lasts: 3000 };
const tentacles = { name: 'tentacles', lasts: 3000 };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function theatre() {
  let staged = null;
  const stage = new Stage((now) => (staged = now));
  return {
    stage,
    types: (moment?) => stage.follow(moment, true),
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
  stage.follow(undefined, false);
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

test('a moment that ends a run of quick keys is played in full when they stop', () => {
  const { types, after } = theatre();
  types();
  after(150);
  types(ace);
  expect([after(timing.hurried - 1), after(1), after(2999), after(1)]).toEqual([null, 'ace', 'ace', null]);
});

test('one in the middle of a run is a still picture, and one that is playing is stilled', () => {
  const { types, after } = theatre();
  for (const moment of [undefined, ace, undefined]) {
    types(moment);
    after(150);
  }
  expect([after(0), after(timing.leastShown)]).toEqual(['ace, still', null]);
  types(tentacles);
  expect(after(150)).toBe('tentacles');
  types();
  expect(after(0)).toBe('tentacles, still');
});

test('undo takes a moment from the wings too', () => {
  const { stage, types, after } = theatre();
  types();
  types(ace);
  stage.clear();
  expect(after(timing.hurried)).toBe(null);
});
