import { expect, test } from 'vitest';
import { cay, chart, gap, northOfExit, pointsAlong, spots, stone } from './survey';
import { lagoon, toExit, toPoint } from './table';

const keepsCourse = (crews) => {
  const game = lagoon({ crews });
  for (let seat = 0; seat < crews; seat++) game.placed('deep', seat).sails(toExit);
  return game.passesQuietly();
};

const raptors = () => lagoon().withCrewIn('island').turns('K 10');

/** A game at each kind of question, which is put to the first crew or to everyone. */
const moments = {
  move: () => lagoon({ crews: 2 }),
  encounter: () => lagoon({ crews: 2 }).allStay().turns('K'),
  size: () => lagoon({ crews: 2 }).withCrewIn('beach').turns('J Q 2'),
  'short-straw': () => lagoon({ crews: 2 }).allStay().turns('A♠'),
  ball: () => moments['short-straw']().draws(0),
  aim: () => moments.ball().draws(4),
  fire: () => moments.aim().aims(0, 1, 2, 3).turns('2 2'),
  attack: () => moments.fire().turns('2 2').turns('2'),
  search: () => lagoon({ crews: 2 }).withCrewIn('island').turns('2 2'),
  straw: () => lagoon({ crews: 2 }).inTemple().allStay().turns('2'),
};
const purposes = Object.keys(moments);

test('a crew can be handed to the bot, with dealt cards, in mid-fight', () => {
  const game = moments.fire().umpire('seat', { seat: 0, player: 'novice', cards: 'dealt' });
  expect(game.referee.seats(game.state)[0]).toEqual({ name: 'Red', player: 'novice', inGame: true });
  expect(game.asked).toMatchObject({ key: '1/0/fire/2', draw: { pile: 'shoe', place: 0 } });
});

test('straws and balls are each real or dealt, and can change in mid-game', () => {
  const game = moments['short-straw']().umpire('lots', { straws: 'dealt', balls: 'real' });
  expect(game.asked.draw).not.toBeNull();
  expect(game.draws(0).asked).toMatchObject({ for: 'ball', draw: null });
});

test('holding course moves every crew that has one, for this turn only', () => {
  const game = keepsCourse(3).umpire('hold-course');
  for (const { at } of game.state.crews) expect(gap(at, northOfExit(10))).toBeCloseTo(0);
  expect(game.asked.for).toBe('encounter');
  expect(game.passesQuietly().asked.key).toBe('3/0/move');
});

test('holding course still asks, in seat order, a crew with no course and a bot', () => {
  const game = keepsCourse(4)
    .placed('beach', 1)
    .umpire('seat', { seat: 2, player: 'novice', cards: 'dealt' });
  expect(game.umpire('hold-course').asked.key).toBe('2/1/move');
  expect(game.moves('stay').asked.key).toBe('2/2/move');
  expect(game.accepts().asked.for).toBe('encounter');
});

test('holding course takes a crew on over the stones, and is refused when there is no course to hold', () => {
  const creeping = lagoon({ templeRun: true }).placed(stone(3)).umpire('hold-course');
  expect(creeping.asked.key).toBe('1/0/straw/4');
  expect(lagoon().refusalOfCommand({ do: 'hold-course' })).toContain('No crew');
  expect(keepsCourse(1).moves('keep').refusalOfCommand({ do: 'hold-course' })).toContain('No crew');
});

test.each(purposes)('an override at the %s question is logged, and leaves it open', (purpose) => {
  const game = moments[purpose]();
  const { key } = game.asked;
  expect(game.asked.for).toBe(purpose);
  game.having({ integrity: 12, red: 5, black: 6, idol: true });
  expect(game.crew()).toMatchObject({ integrity: 12, tokens: { red: 5, black: 6 }, idol: true });
  expect(game.eventsOf('overridden').map(({ what }) => what)).toEqual(['integrity', 'red', 'black', 'idol']);
  expect(game.asked.key).toBe(key);
});

test.each(purposes)('a crew left with no men at the %s question is asked nothing more', (purpose) => {
  const game = moments[purpose]().having({ men: 0 });
  expect(game.eventsOf('wiped-out')).toHaveLength(1);
  expect(game.asked.key).toMatch(/^(1\/1\/|2\/0\/move)/);
});

test.each(purposes)(
  'a crew can be placed anywhere at the %s question, and the turn goes on to its end',
  (purpose) => {
    for (const [where, on] of [
      ...['deep', 'shallows', 'beach', 'island'].map((each) => [each, each]),
      [stone(7), 'stones'],
    ]) {
      const game = moments[purpose]().placed(where);
      expect(game.crew().place.on).toBe(on);
      for (let left = 30; game.state.turn === 1 && left > 0; left--) {
        if (game.asked.type === 'choice') game.accepts();
        else if (game.asked.ask.kind === 'card') game.turns('2♦');
        else game.draws(game.asked.ask.lots[0].id);
      }
      expect(game.asked.key).toBe(game.crew().place.on === 'stones' ? '2/1/move' : '2/0/move');
    }
  },
);

test('taking the last of the integrity sinks a launch in water', () => {
  expect(lagoon().having({ integrity: 0 }).lastEvent('sank').swimmers).toBe(4);
  expect(lagoon({ swimming: false }).having({ integrity: 0 }).eventsOf('wiped-out')).toHaveLength(1);
});

test('a crew that loses men before it has fired aims again, and keeps the cards turned', () => {
  const game = raptors().aims(0, 0, 1, 2).turns('9').having({ men: 2 });
  expect(
    game
      .aims(0, 1)
      .turns('5')
      .eventsOf('fired')
      .map(({ firepower }) => firepower),
  ).toEqual([15, 9]);
});

test('a crew that is sunk before it has fired is left with knives', () => {
  const game = lagoon().withCrewIn('deep').turns('J 2').turns('9 9').having({ integrity: 0 }).turns('9 9');
  expect(game.lastEvent('fired')).toMatchObject({ weapons: 0, firepower: 36 });
});

test('attacks follow the terrain that a crew has been placed on', () => {
  const game = moments.attack().placed('beach').turns('9');
  expect(game.lastEvent('attacked').result).toBe('missed');
});

test('a crew placed on an island has its launch at the beach, and loses its course', () => {
  const game = keepsCourse(1).placed('island');
  expect(game.crew()).toMatchObject({ place: { on: 'island', island: cay }, course: null });
});

test('a point on the very waterline counts as the beach, to place a crew on or to sail to', () => {
  const waterline = chart.beaches.flatMap(({ outline }, beach) =>
    pointsAlong([...outline, outline[0]], 4).map((at) => ({ at, beach })),
  );
  for (const { at, beach } of waterline) {
    const game = lagoon().placed(at);
    expect(game.crew().place).toEqual({ on: 'beach', beach });
    expect(game.refusalOf({ move: 'sail', ...toExit })).toBeUndefined();
    expect(lagoon().refusalOf({ move: 'sail', ...toPoint(at) })).toBeUndefined();
  }
});

test('an override or a placing that cannot be is refused', () => {
  const game = lagoon({ crews: 2, swimming: false })
    .wishes('sit-out', 1)
    .placed('beach')
    .having({ integrity: 0 });
  const override = (set, seat = 0) => game.refusalOfCommand({ do: 'override', seat, set });
  const place = (at, seat = 0) => game.refusalOfCommand({ do: 'place', seat, at });
  expect(override({ men: 5 })).toContain('from 0 to 4');
  expect(override({ integrity: 31 })).toContain('from 0 to 30');
  expect(override({ red: -1 })).toContain('from 0 to');
  expect(override({ men: 4 })).toContain('change nothing');
  expect(override({ men: 1 }, 1)).toContain('not on the map');
  expect(place(spots.deep, 1)).toContain('not on the map');
  expect(place([306, 10])).toContain('off the map');
  expect(place(spots.deep)).toContain('nobody may swim');
});
