import { expect, test } from 'vitest';
import { bout, lineUp, meeting, rink } from './rink';

const short = { options: { halfLength: { jams: 2 } } };
const timed = { options: { halfLength: { minutes: 45 } } };

function jams(game, count) {
  for (let jam = 0; jam < count; jam++) game.startsJam().endsJam();
  return game;
}

test.each([2, 4, 9])('D7: after two halves of %i jams, most points wins', (length) => {
  const game = jams(bout({ options: { halfLength: { jams: length } } }), length - 1);
  expect(game.state.half).toBe(1);
  expect(jams(game, 1).state.half).toBe(2);
  expect(jams(game.umpire('set-score', { seat: 1, score: 1 }), length - 1).outcome).toBeNull();
  expect(jams(game, 1).outcome).toEqual({ winners: [1], places: [2, 1] });
  expect(game.questions).toEqual([]);
});

test('D7: a tie goes to further jams, until one breaks it', () => {
  const game = jams(bout(short), 5);
  expect(game.state).toMatchObject({ half: 3, phase: 'break' });
  game.startsJam().umpire('set-score', { seat: 0, score: 2 });
  expect(game.outcome).toBeNull();
  expect(game.endsJam().outcome.winners).toEqual([0]);
});

test('D7: after three further jams it is a draw', () => {
  const game = jams(bout(short), 6);
  expect(game.outcome).toBeNull();
  expect(jams(game, 1).outcome).toEqual({ winners: [], places: [1, 1] });
});

test('D7: nobody calls off a jam in overtime', () => {
  const game = jams(bout(short), 4)
    .startsJam()
    .at({ E: [12, 6] })
    .moves('E', '2 A')
    .straightOn();
  expect([game.lead, game.asked.for]).toEqual(['E', 'speed']);
});

test('D7: overtime keeps the tiredness and used support crew of the second half', () => {
  const game = jams(bout({ ...short, crew: [['Medic']] }), 3).startsJam();
  meeting({}, game).clash('5♠ 6♥').turns('K♦').answers(true).endsJam().startsJam();
  expect([game.state.half, game.skater('C').tired]).toEqual([3, 2]);
  expect(meeting({}, game).clash('5♠ 6♥').turns('K♦').namesIn('injured')).toBe('B');
});

test('D7: on the clock, a half has any number of jams, and one that has begun is finished', () => {
  const game = jams(bout(timed), 10).startsJam();
  expect(game.clock).toEqual({
    name: 'half 1',
    length: 2_700_000,
    stopped: false,
    command: { do: 'time-up' },
  });
  expect(game.umpire('time-up').state).toMatchObject({ half: 1, phase: 'skating' });
  expect(game.clock).toBeNull();
  expect(game.refusalOfCommand({ do: 'time-up' })).toContain('No clock');
  expect(game.endsJam().clock).toMatchObject({ name: 'half 2', stopped: true });
  expect(game.accepts().clock.stopped).toBe(false);
});

test('D7: a clock that runs out before the line-ups are revealed ends the half at once', () => {
  const choosing = bout(timed).accepts().umpire('time-up');
  expect(choosing.state).toMatchObject({ half: 2, phase: 'break', results: [] });
  expect(choosing.view(1).coaches[0].lineUp).toBeNull();
  const revealed = bout({ ...timed, crew: [['Bench manager']] }).linesUp();
  expect(revealed.umpire('time-up').state).toMatchObject({ half: 1, phase: 'bench' });
});

test('D7: the second clock ends the bout, or starts an overtime that has no clock', () => {
  const lateOn = () => jams(bout(timed).umpire('time-up'), 1);
  expect(lateOn().umpire('set-score', { seat: 0, score: 1 }).umpire('time-up').outcome.winners).toEqual([0]);
  const level = lateOn().umpire('time-up');
  expect([level.state.half, level.clock]).toEqual([3, null]);
});

test('D7: halves by jams have no clock', () => {
  expect(rink().clock).toBeNull();
  expect(rink().refusalOfCommand({ do: 'time-up' })).toContain('No clock');
});

test('D8: line-ups are chosen in secret, in either order, and revealed together', () => {
  const game = bout();
  const [home, away] = game.questions;
  game.answers(lineUp('OPQRS'), away);
  expect(game.questions).toEqual([home]);
  expect([game.view(0).coaches[1].lineUp, game.eventsOf('lined-up')]).toEqual([null, []]);
  game.answers(lineUp('ABCDE'));
  expect(game.view().coaches.map((coach) => coach.lineUp)).toEqual([lineUp('ABCDE'), lineUp('OPQRS')]);
});

test('D8: a team is short only when it has too few fit skaters, and then of blockers', () => {
  expect(bout().refusalOf(lineUp('AB-DE'))).toContain('needs 5');
  expect(bout().refusalOf(lineUp('ABBDE'))).toContain('only one post');
  const game = bout().inForm('DEFGHIJKL', { penalties: 7 });
  expect(game.refusalOf(lineUp('ABCDE'))).toContain('still in the bout');
  for (const names of ['ABC--', '-AB-C']) expect(game.refusalOf(lineUp(names))).toContain('without blockers');
  expect(game.refusalOf(game.asked.proposal)).toBeUndefined();
  expect(game.startsJam('A-B-C').hands).toEqual([6, 10]);
});

test('D8: with fewer than two skaters a team forfeits, whatever the score', () => {
  const left = (out) =>
    jams(bout(), 1).umpire('set-score', { seat: 0, score: 9 }).inForm(out, { penalties: 7 }).accepts();
  expect(left('CDEFGHIJKL').startsJam('A---B').hands).toEqual([4, 10]);
  const game = left('BCDEFGHIJKL');
  expect(game.outcome.winners).toEqual([1]);
  expect(game.lastEvent('over')).toMatchObject({ rule: 'D8', forfeit: true });
});

test('D9: the home team starts outside, and the teams swap for every jam', () => {
  const inner = [
    [0, 3],
    [-1, 2],
    [-2, 3],
    [-3, 2],
    [-6, 3],
  ];
  const outer = [
    [0, 4],
    [-1, 5],
    [-2, 4],
    [-3, 5],
    [-6, 4],
  ];
  const game = rink(short);
  const cells = () => [...'ABCDEVWXYZ'].map((name) => game.cell(name));
  expect(cells()).toEqual([...outer, ...inner]);
  game.endsJam().startsJam();
  expect(cells()).toEqual([...inner, ...outer]);
  game.endsJam().startsJam();
  expect(cells()).toEqual([...outer, ...inner]);
});

test('D10: she has 1 less Speed after one jam, 2 less after two, and is fresh after a rest or at half-time', () => {
  const game = bout();
  const tiredness = ['ABCDE', 'ABCDE', 'AFCDE', 'ABCDE', 'ABCDE'].map((names) => {
    const tired = ['A', 'B'].map((name) => (name === 'A' ? game.startsJam(names) : game).skater(name)?.tired);
    game.endsJam();
    return tired;
  });
  expect(tiredness).toEqual([
    [0, 0],
    [1, 1],
    [2, undefined],
    [2, 0],
    [0, 0],
  ]);
  expect(jams(bout(), 2).startsJam().moves('B', '8').lastEvent('speed')).toMatchObject({
    counts: 7,
    strained: true,
  });
});

test('D10: a jam spent in the box counts as skated', () => {
  const game = bout({ options: { jamRounds: 1 } }).inForm('B', { box: { rounds: 1, post: 1 } });
  expect(jams(game, 1).startsJam().skater('B').tired).toBe(1);
});

test('D10: tiredness costs Strategy, Strength and Soul as well', () => {
  const tired = () => jams(bout(), 2).startsJam();
  expect(tired().moves('B', '2 7').lastEvent('strategy')).toMatchObject({ laterals: 6, confused: true });
  const game = meeting({}, tired()).clash('5♠ 6♥');
  expect(game.lastEvent('blocked').limits).toEqual([6, 6]);
  expect(game.turns('7♦').form('B').injuries).toEqual(['speed']);
});
