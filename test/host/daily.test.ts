import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { accepted } from '../engine/sitting';
import { Club } from './club';

const setClock = (...date) => vi.setSystemTime(new Date(...date));
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  setClock(2027, 2, 5, 23, 50);
});
afterEach(() => vi.useRealTimers());

const begin = async (umpire, kind) => accepted(await umpire.request('daily', { kind })).id;
const cardOf = async (umpire, kind) => (await umpire.request('dailies')).find((each) => each.kind === kind);

/** Takes every proposal, for so many answers or to the end. */
async function playOn(umpire, answers = Infinity) {
  for (let i = 0; i < answers && (await umpire.settled()).asking; i++) await umpire.playOn();
  return umpire.settled();
}

test.each(['bog-a-ten', 'derby'])(
  '%s: two machines have one game all day, and another the next',
  async (kind) => {
    async function opening() {
      const { umpire } = await Club.open();
      await begin(umpire, kind);
      const { game, view, snapshot } = await playOn(umpire, 6);
      expect(snapshot.seed).toBeNull();
      return { staticData: game.staticData, view };
    }
    const late = await opening();
    setClock(2027, 2, 5, 0, 1);
    expect(await opening()).toEqual(late);
    setClock(2027, 2, 6, 0, 1);
    expect((await opening()).view).not.toEqual(late.view);
  },
);

test('a game begun before midnight stays that day’s, through a restart', async () => {
  const club = await Club.open();
  const id = await begin(club.umpire, 'bog-a-ten');
  expect(await begin(club.umpire, 'bog-a-ten')).toBe(id);
  expect(await cardOf(club.umpire, 'bog-a-ten')).toMatchObject({ isUnderWay: true, result: null });

  setClock(2027, 2, 6, 0, 5);
  const { umpire } = await club.restart();
  expect((await playOn(umpire)).snapshot.daily.line).toMatch(
    /^Turncard · Bog-A-Ten · 5 Mar 2027 · (out \w+|\w+ of 3), turn \d+, [\w ]+$/,
  );
  expect(await cardOf(umpire, 'bog-a-ten')).toMatchObject({ isUnderWay: false, result: null });
});

test('the first result stands, even deleted, and a later attempt says that it is a repeat', async () => {
  const { umpire } = await Club.open();
  const game = await begin(umpire, 'derby');
  const { daily: first } = (await playOn(umpire)).snapshot;
  const scores = umpire.view.coaches.map(({ ledger }) => ledger.score);
  const how = ['lost', 'drew', 'won'][1 + Math.sign(scores[0] - scores[1])];
  expect(first.line).toBe(`Turncard · Hell on Eight Wheels · 5 Mar 2027 · ${how} ${scores.join('–')}`);

  await umpire.inGame('undo');
  expect((await playOn(umpire)).snapshot.daily.words).toBe(`${first.words} (with undo)`);
  await umpire.request('again', { game, sameDeal: true });
  expect((await playOn(umpire)).snapshot.daily.words).toBe(`${first.words} (a repeat)`);
  await umpire.request('bin', { game, binned: true });
  expect(await cardOf(umpire, 'derby')).toEqual({ kind: 'derby', result: first, isUnderWay: false });
});

async function endEarly(umpire) {
  accepted(await umpire.command({ do: 'call-time' }));
  return (await playOn(umpire)).snapshot.daily?.words.match(/\((.*)\)$/)[1];
}

test('an undo, a hint and the umpire’s tools are all said, and a fresh deal is not the day’s', async () => {
  const { umpire } = await Club.open();
  const game = await begin(umpire, 'bog-a-ten');
  await playOn(umpire, 1);
  await umpire.inGame('undo');
  accepted(await umpire.inGame('hint', { asking: umpire.askingOf(0).number }));
  expect(await endEarly(umpire)).toBe("with undo, with hints, with the umpire's tools");
  await umpire.request('again', { game, sameDeal: false });
  expect(await endEarly(umpire)).toBeUndefined();
});

test('to throw an attempt away, or to try it out in a copy, is no way round', async () => {
  const { umpire } = await Club.open();
  const game = await begin(umpire, 'bog-a-ten');
  accepted(await umpire.request('play-on-from', { game, line: 1 }));
  expect(await endEarly(umpire)).toBe("a repeat, with the umpire's tools");
  await umpire.request('open', { game });
  expect(await endEarly(umpire)).toBe("with undo, with the umpire's tools");

  setClock(2027, 2, 6, 12);
  await umpire.request('bin', { game: await begin(umpire, 'bog-a-ten'), binned: true });
  await umpire.request('empty-bin');
  await begin(umpire, 'bog-a-ten');
  expect(await endEarly(umpire)).toBe("a repeat, with the umpire's tools");
  expect(await umpire.request('daily', { kind: 'chess' })).toEqual({
    refused: 'There is no such deal of the day.',
  });
});
