import { expect, test } from 'vitest';
import { rehearse } from '../../engine/guide';
import { applyInput } from '../../engine/position';
import { bogATen } from '../../games/bog-a-ten/rules';
import { derby } from '../../games/derby/rules';
import opening from './derby/opening.json' with { type: 'json' };

/** Plays a script through, and checks the invariants at every input. */
function played(game, guide = game.guide) {
  const referee = game.referee(game.setUp(guide.choices));
  let { state } = referee.start();
  const events = rehearse(referee, guide).flatMap(({ input, lesson, step: { keys } }) => {
    // A key moves thrust by one from what is proposed.
    if (input.value?.do === 'thrust' && keys.length > 0)
      expect(input.value.thrust - state.activation.thrust).toBe(keys[0] === '+' ? 1 : -1);
    const step = applyInput(referee, state, input);
    ({ state } = step);
    expect(referee.faults(state)).toEqual([]);
    return step.events.map((event) => ({ ...event, lesson }));
  });
  /** What leads up to some words, and so must make them true. */
  function before(words) {
    const lesson = guide.lessons.findIndex(({ say }) => say.includes(words));
    return events.filter((event) => event.lesson === lesson - 1 && lesson > 0);
  }
  const tells = (words, event) => expect(before(words), words).toContainEqual(expect.objectContaining(event));
  return { state, events, tells, outcome: referee.outcome(state) };
}

test('the Club night voyage happens as the guide tells it, and shows every choice', () => {
  const { state, tells, outcome, events } = played(bogATen);
  tells('One red token', { type: 'searched', colour: 'red', count: 1 });
  tells('two black tokens', { type: 'searched', rule: 'B50', colour: 'black', count: 2 });
  tells('Three of them', { type: 'pack', creature: 'velociraptor', count: 3 });
  tells('three red tokens', { type: 'baited' });
  tells('three red tokens', { type: 'searched', colour: 'red', count: 3 });
  tells('A Tyrannosaur', { type: 'met', creature: 'tyrannosaur' });
  tells('Equal is not enough', { type: 'fired', firepower: 48, outcome: 'unharmed' });
  tells('A miss', { type: 'attacked', result: 'missed' });
  tells('wakes Bog-A-Ten', { type: 'victim' });
  tells('Both sink', { type: 'fired', outcome: 'killed', atLeast: true });
  tells('Draw a straw', { type: 'stepped', stone: 2, hurried: true });
  tells('The idol is yours', { type: 'idol' });
  tells('Bang', { type: 'burst' });
  expect(events.filter(({ type }) => type === 'odd-card')).toEqual([]);
  expect(state.crews[0]).toMatchObject({ status: 'escaped', men: 3, tokens: { red: 0, black: 0 } });
  expect(outcome.winners).toEqual([0]);
});

test('the published voyage happens as the guide tells it', () => {
  const { state, tells, outcome } = played(bogATen, bogATen.guide.extra);
  tells('One monster', { type: 'met', creature: 'tyrannosaur' });
  tells('Equal is not enough', { type: 'fired', firepower: 48, outcome: 'unharmed' });
  tells('A miss', { type: 'attacked', result: 'missed' });
  tells('three red tokens', { type: 'searched' });
  tells('Deep water', { type: 'sailed' });
  tells('wakes Bog-A-Ten', { type: 'victim' });
  tells('you aim first', { type: 'tentacles' });
  tells('Both sink', { type: 'fired', outcome: 'killed' });
  tells('The idol is yours', { type: 'idol' });
  expect(state.crews[0]).toMatchObject({ status: 'escaped', men: 3, tokens: { red: 0, black: 0 } });
  expect(outcome.winners).toEqual([0]);
});

test('the rookie jam happens as the guide tells it, with cards that one deck holds', () => {
  const { events, tells, outcome, state } = played(derby);
  tells('That is 6 steps and up to 3', { type: 'strategy', seat: 0, member: 0, laterals: 3 });
  tells('that is every move', { type: 'skated', seat: 0, member: 0 });
  tells('two points, and you lead', { type: 'scored', seat: 0, points: 2 });
  tells('no way round', { type: 'speed', seat: 0, member: 4, thrust: 2, counts: 8 });
  tells('Your 5 wins', { type: 'blocked', seat: 1, force: 10, brace: 5, result: 'dodged' });
  tells('Two more points', { type: 'scored', seat: 0 });
  tells('They are a point behind', { type: 'scored', seat: 1, points: 2 });
  tells('stopped dead', { type: 'blocked', seat: 0, force: 6, brace: 4, result: 'stopped' });
  const [annie, belle] = state.jam.skaters;
  expect(belle.distance).toBe(annie.distance);
  expect(events.filter(({ type }) => type === 'odd-card')).toEqual([]);
  expect(events.at(-1)).toMatchObject({ type: 'over', scores: [24, 23] });
  expect(outcome.winners).toEqual([0]);
});

test('the published example happens as the guide tells it', () => {
  const { tells } = played(derby, derby.guide.extra);
  tells('she is confused', { type: 'strategy', fromDeck: true, confused: true });
  tells('she dodged', { type: 'blocked', result: 'dodged' });
});

test('the guide plays every activation of the published example', () => {
  const activations = [];
  for (const { type, seat, member, card, thrust, steps } of played(derby, derby.guide.extra).events) {
    if (type === 'speed')
      activations.push({ skater: ['ABCDE', 'VWXYZ'][seat][member], thrust, cards: [], lanes: [] });
    if (type === 'speed' || type === 'strategy') activations.at(-1).cards.push(card.rank);
    if (type === 'skated') activations.at(-1).lanes.push(...steps.map(({ lane }) => lane));
  }
  expect(activations).toEqual(
    opening.activations.map(({ skater, thrust, speedCard, strategyCard, lanes }) => ({
      ...{ skater, thrust, lanes },
      cards: [speedCard, strategyCard].map((card) => card.slice(0, -1)),
    })),
  );
});
