import { expect, test } from 'vitest';
import { shippedTeams } from '../../../games/derby/rules/setup';
import opening from './opening.json' with { type: 'json' };
import { card, Rink } from './rink';

const [eagles, warriors] = shippedTeams;
const rankOf = (name) => card(name).rank;

test("the shipped Eagles and Warriors begin with the example's ten skaters", () => {
  const published = Object.values(opening.skaters);
  const shipped = [eagles, warriors].flatMap(({ short, skaters }) =>
    skaters.slice(0, 5).map((skater) => ({ ...skater, team: short })),
  );
  expect(published).toMatchObject(shipped);
});

const marksOf = (from, steps) =>
  steps.flatMap(({ distance, lane, bonus, fling }, i) => {
    const before = steps[i - 1] ?? from;
    return [
      fling && `${fling} at ${before.distance},${before.lane}`,
      bonus && `bonus at ${distance},${lane}`,
    ].filter(Boolean);
  });

/** Plays one activation of the example, and tells what happened in the example's own terms. */
function replay(game, published, toCome) {
  const { thrust, speedCard, strategyCard, strategyFrom, coherentWith, lanes, block } = published;
  while (game.asked.for === 'tie') {
    const tied = toCome.find(({ skater }) => skater === game.nameAt(game.asked.skater));
    game.turns(rankOf(tied.speedCard));
  }
  const { round } = game.state.jam;
  const skater = game.nameAt(game.state.activation.skater);
  game.events.length = 0;

  game.umpire('thrust', { thrust });
  if (strategyFrom) game.umpire('from-deck', { fromDeck: true });
  if (game.asked.for === 'speed') game.turns(rankOf(speedCard));
  game.turns(rankOf(strategyCard));
  if (coherentWith) game.turns(rankOf(coherentWith));
  game.skates(...lanes);

  const zonesEntered = [];
  while (['block-card', 'whip', 'route', 'star'].includes(game.asked.for)) {
    if (game.asked.for === 'route') game.accepts();
    else if (game.asked.for !== 'block-card') game.declines();
    else {
      const of = game.nameAt(game.asked.skater);
      zonesEntered.push({ of, zone: game.state.activation.offers[0].zone, at: game.cell(skater) });
      if (block?.by === of) game.clash(block.blockCards.join(' '), block.guardCards.join(' '));
      else game.declines();
    }
  }

  const skated = game.eventsOf('skated');
  const steps = skated.flatMap((event) => event.steps);
  const [speed, strategy, coherent, blocked] = ['speed', 'strategy', 'coherent', 'blocked'].map((type) =>
    game.lastEvent(type),
  );
  const names = (cards) => cards.map(({ rank, suits }) => rank + suits);
  return {
    ...{ round, skater, thrust: speed.thrust, speedCard: speed.card.rank, strategyCard: strategy.card.rank },
    ...{ lanes: steps.map(({ lane }) => lane), end: game.cell(skater), zonesEntered },
    marks: marksOf(skated[0].from, steps),
    ...(speed.strained && { strained: true }),
    ...(strategy.fromDeck && { strategyFrom: 'deck' }),
    ...(strategy.confused && { confused: true, coherentWith: coherent.card.rank }),
    ...(blocked && {
      block: {
        ...{
          by: game.namesIn('blocked'),
          at: [blocked.at.distance, blocked.at.lane],
          result: blocked.result,
        },
        ...{ blockCards: names(blocked.cards), guardCards: names(blocked.guards) },
      },
    }),
  };
}

test('the published opening replays exactly', () => {
  const game = new Rink({ sides: [{ team: eagles }, { team: warriors }] }).orders('always').startsJam();
  for (const [name, { start }] of Object.entries(opening.skaters)) expect(game.cell(name)).toEqual(start);
  expect(game.hands).toEqual([10, 11]);

  for (const [i, published] of opening.activations.entries()) {
    const { speedCard, strategyCard, coherentWith } = published;
    expect(replay(game, published, opening.activations.slice(i))).toEqual({
      ...published,
      ...{ speedCard: rankOf(speedCard), strategyCard: rankOf(strategyCard) },
      ...(coherentWith && { coherentWith: rankOf(coherentWith) }),
    });
    expect(game.hands).toEqual([10, 11]);
  }
  expect(game.form('B').strain).toBe(1);
  expect(game.skater('V').confused).toBe(true);
  expect(game.scores).toEqual([0, 0]);
});
