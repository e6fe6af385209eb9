import { expect, test } from 'vitest';
import { moverOf } from '../../../games/derby/rules/bout';
import { card } from '../../engine/sitting';
import { KeyedBout, round1, round2, start } from './keyed';

/** What each skater has played in a round, in the order in which they skated. */
function playedIn(bout, round) {
  const events = bout.standing.flatMap((entry) =>
    entry.before.state.jam?.round === round ? entry.events : [],
  );
  return events.flatMap((event) => {
    if (event.type === 'speed') return `${bout.nameOf(event)} ${event.thrust} × ${event.card.rank}`;
    return event.type === 'strategy' ? `${event.card.rank} from the ${event.fromDeck ? 'deck' : 'hand'}` : [];
  });
}

const asked = (bout) => `${bout.nameOf(moverOf(bout.state))}: ${bout.question.for}`;

test('thrust and cards stay with their skaters when a tie goes the other way', () => {
  const bout = new KeyedBout().keys(start, round1, '6 4 + 3 ⏎ 2 ⏎');
  bout.correct(bout.placeOf('Gale', 2, 'tie'), card('7'));
  expect(asked(bout)).toBe('Gale: route');
  bout.keys('⏎');
  expect(playedIn(bout, 2)).toEqual(['Gale 1 × 7', '2 from the hand', 'Dina 2 × 6', '3 from the hand']);
});

test('a strategy card from the deck stays with the skater who took it', () => {
  const bout = new KeyedBout().keys(start, '4 5 / 3 ⏎ 2 ⏎');
  bout.correct(bout.placeOf('White', 1, 'tie'), card('6'));
  bout.keys('⏎');
  expect(playedIn(bout, 1)).toEqual(['White 1 × 6', '2 from the hand', 'Dina 1 × 5', '3 from the deck']);
});

test('a route is used again while it is legal, though its skater now goes second', () => {
  const bout = new KeyedBout()
    .keys(start, '4 5 3')
    .answer({ lanes: [3, 3, 3, 4, 5] })
    .keys('2 ⏎');
  bout.correct(bout.placeOf('White', 1, 'tie'), card('6'));
  bout.keys('⏎');
  expect(bout.inputs.at(-1).value).toEqual({ lanes: [3, 3, 3, 4, 5] });
  expect(bout.position.waiting).toEqual([]);
});

test('the cards that are kept are used when they are due, in any order, and for a tie or not', () => {
  const bout = new KeyedBout().keys(start, round1, round2);
  bout.correct(bout.placeOf('Lola', 1, 'block-card'), card('6', 'H'));
  const kept = bout.position.waiting.filter(({ value }) => value.rank);
  const openings = kept.filter(({ key }) => /(tie|speed|strategy)$/.test(key));
  const cardsOf = (inputs) =>
    inputs.map(({ key, value }) => `${key.replace(/tie$/, 'speed')} ${value.rank}`).sort();
  expect([kept.length, openings.length]).toEqual([25, 21]);

  const since = bout.inputs.length;
  while (bout.state.jam.round < 3) {
    expect(['tie', 'speed', 'strategy']).not.toContain(bout.question.for);
    bout.answer(bout.question.proposal ?? (bout.question.ask.instead ? { lot: 'none' } : card('2')));
  }
  const entered = bout.inputs.slice(since);
  expect(cardsOf(entered.filter(({ key }) => /(tie|speed|strategy)$/.test(key)))).toEqual(cardsOf(openings));
  const reported = bout.setAside.filter((input) => kept.some(({ key }) => key === input.key));
  const used = bout.standing.slice(since).filter(({ by, input }) => by === 'replay' && input.value.rank);
  expect(used.length + reported.length).toBe(25);
});

test('a skater is put down after her own move, as she was, whoever now goes first', () => {
  const place = { do: 'place', skater: 0, segment: 20, lane: 6 };
  const bout = new KeyedBout().keys(start, '4 5 3').answer({ lanes: [3, 3, 3, 4, 5] });
  bout.command(place).keys('2 ⏎');
  const [was] = bout.state.jam.skaters;
  bout.correct(bout.placeOf('White', 1, 'tie'), card('6'));
  bout.keys('⏎');
  expect(bout.state.jam.skaters[0]).toEqual(was);
});

test('a thrust waits for its skater while another, who had yet to move, goes first', () => {
  const bout = new KeyedBout().keys(start, round1, '6 4 + 3 ⏎');
  const thrust = bout.inputs.findLast(({ kind }) => kind === 'command');
  bout.correct(bout.placeOf('Gale', 2, 'tie'), card('7'));
  expect([asked(bout), bout.state.activation.thrust]).toEqual(['Gale: strategy', 1]);
  expect(bout.position.waiting).toContainEqual(thrust);
});

test('a card that her move has left behind is set aside at once, and does not wait', () => {
  const bout = new KeyedBout().keys(start, '4 5 Q K');
  expect(bout.correct(bout.placeOf('Dina', 1, 'strategy'), card('3'))).toEqual(['1.1.1/1/0/0/coherence']);
  expect([asked(bout), bout.position.waiting]).toEqual(['Dina: route', []]);
});

test('the second half is replayed when time ran out while line-ups were being chosen', () => {
  const bout = new KeyedBout({ halfLength: { minutes: 45 }, jamRounds: 1 }).keys(start, round1);
  while (bout.state.phase !== 'line-ups') bout.keys('⏎');
  bout.command({ do: 'time-up' }).keys('⏎', start, '4 5 3 ⏎');
  const { state, inputs } = bout;
  const place = bout.placeOf('Dina', 1, 'strategy');
  expect(bout.correct(place, inputs[place].value)).toEqual([]);
  expect([bout.state, bout.inputs]).toEqual([state, inputs]);
});

const rounds = (preset, ...runs) =>
  new KeyedBout({ preset }).keys(preset === 'rookie' ? '⏎ ⏎ ⏎' : start, ...runs);
const typedFor = (bout, purpose) =>
  bout.inputs.flatMap(({ key }, place) => (key.includes(`/${purpose}`) ? place : []));

test('a pack card that is corrected changes who goes first, and each jammer keeps her cards', () => {
  const bout = rounds('club-night', '6h 5h 2 3 >5555 A 4 >22');
  expect(bout.correct(typedFor(bout, 'pace-card')[0], card('4', 'H'))).toEqual([]);
  expect(playedIn(bout, 1)).toEqual(['Zsa Zsa 2 × A', '4 from the hand', 'Ebola 2 × 2', '3 from the hand']);
  expect([bout.state.jam.round, bout.position.waiting]).toEqual([2, []]);
});

test("a round's moves wait, and are not set aside, while a correction holds up its pack cards", () => {
  const bout = rounds('club-night', '6h 5h 2 3 >5555 A 4 >22');
  const later = bout.inputs.slice(typedFor(bout, 'pace-card')[1] + 1);
  const { state } = bout.standing[typedFor(bout, 'pace-card')[0]].before;
  expect(later.map((input) => bout.referee.ordering.isPassed(input, state))).toEqual(Array(6).fill(false));
});

test('a foul that was typed as none can be put in, and the referee is then asked before what was kept', () => {
  const bout = new KeyedBout().keys(start, round1);
  expect(bout.correct(typedFor(bout, 'foul-card')[0], card('2', 'C'))).toEqual([]);
  expect([asked(bout), bout.position.waiting.length]).toEqual(['Zsa Zsa: trial', 2]);
});

test("a foul card that is corrected to a worse one sets the referee's card aside, and keeps the rest", () => {
  const bout = new KeyedBout().keys(start, round1.replace(/ ⏎ 5 >.*/, ''), '2c K 5 >3211111');
  expect(bout.state.coaches[0].ledger.score).toBe(1);
  expect(bout.correct(typedFor(bout, 'foul-card')[0], card('2', 'D'))).toEqual([
    expect.stringMatching(/trial.*referee/),
  ]);
  expect([bout.state.coaches[0].ledger.score, bout.state.jam.round, bout.position.waiting]).toEqual([
    0,
    2,
    [],
  ]);
});

test("a level rookie's speed card that is corrected changes who skates first, and the other keeps her route", () => {
  const bout = rounds('rookie', '2 A 3 A >444 >33');
  const skated = () => bout.standing.flatMap(({ events }) => events).filter(({ type }) => type === 'skated');
  expect(bout.correct(typedFor(bout, 'speed')[0], card('5'))).toEqual(['1.1.1/1/1/5/route/5/0/free']);
  bout.keys('>33333');
  expect(skated().map(({ seat, steps }) => [seat, steps.length])).toEqual([
    [1, 5],
    [0, 3],
  ]);
  expect(bout.position.waiting).toEqual([]);
});
