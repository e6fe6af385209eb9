import { expect, test } from 'vitest';
import { rehearse } from '../../engine/guide';
import { applyInput } from '../../engine/position';
import { bogATen } from '../../games/bog-a-ten/rules';
import { derby } from '../../games/derby/rules';
import opening from './derby/opening.json' with { type: 'json' };

/** Plays a script through, and checks the invariants at every input. */
function played(game) {
  const referee = game.referee(game.setUp(game.guide.choices));
  let { state } = referee.start();
  const events = rehearse(referee, game.guide).flatMap(({ input, lesson }) => {
    const step = applyInput(referee, state, input);
    ({ state } = step);
    expect(referee.faults(state)).toEqual([]);
    return step.events.map((event) => ({ ...event, lesson }));
  });
  /** What leads up to some words, and so must make them true. */
  function before(words) {
    const lesson = game.guide.lessons.findIndex(({ say }) => say.includes(words));
    return events.filter((event) => event.lesson === lesson - 1 && lesson > 0);
  }
  const tells = (words, event) => expect(before(words), words).toContainEqual(expect.objectContaining(event));
  return { state, events, tells, outcome: referee.outcome(state) };
}

test('the voyage happens as the guide tells it', () => {
  const { state, tells, outcome } = played(bogATen);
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

const jam = played(derby);

test('the jam happens as the guide tells it, with cards that two decks hold', () => {
  const { events, tells, outcome } = jam;
  tells('she is confused', { type: 'strategy', fromDeck: true, confused: true });
  tells('she dodged', { type: 'blocked', result: 'dodged' });
  tells('knocked out of bounds', { type: 'blocked', result: 'out', seat: 0 });
  tells('Veronica blocks', { type: 'whipped', seat: 0 });
  tells('Dodged. Go', { type: 'blocked', result: 'dodged', seat: 1 });
  tells('is lead jammer', { type: 'lead', seat: 0 });
  tells('four points', { type: 'scored', seat: 0, points: 4 });
  expect(events.slice(-3).map(({ type }) => type)).toEqual(['called-off', 'jam-over', 'over']);
  expect(events.filter(({ type }) => type === 'odd-card')).toEqual([]);
  expect(outcome.winners).toEqual([0]);
});

test('the jam opens with every activation of the published example', () => {
  const activations = [];
  for (const { type, seat, member, card, thrust, steps } of jam.events) {
    if (type === 'speed')
      activations.push({ skater: ['ABCDE', 'VWXYZ'][seat][member], thrust, cards: [], lanes: [] });
    if (type === 'speed' || type === 'strategy') activations.at(-1).cards.push(card.rank);
    if (type === 'skated') activations.at(-1).lanes.push(...steps.map(({ lane }) => lane));
  }
  expect(activations.slice(0, opening.activations.length)).toEqual(
    opening.activations.map(({ skater, thrust, speedCard, strategyCard, lanes }) => ({
      ...{ skater, thrust, lanes },
      cards: [speedCard, strategyCard].map((card) => card.slice(0, -1)),
    })),
  );
});
