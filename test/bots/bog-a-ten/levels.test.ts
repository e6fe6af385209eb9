import { expect, test } from 'vitest';
import { bogATenBots } from '../../../games/bog-a-ten/bots';
import { seeded } from '../../../engine/random';
import { bogATen } from '../../../games/bog-a-ten/rules';
import { designedLagoons } from '../../../games/bog-a-ten/rules/lagoons/designed';
import { presets } from '../../../games/bog-a-ten/rules/options';
import { chart, eastOf, northOfExit, sparIslands } from '../../rules/bog-a-ten/survey';
import { lagoon } from '../../rules/bog-a-ten/table';
import { playOut } from './play-out';

const { levels: bots, hint } = bogATenBots;
const botViewOf = ({ referee, state, asked }) => ({
  staticData: referee.staticData,
  view: state,
  question: asked,
});
const choiceOf = (level, game) => bots[level].decide(botViewOf(game), seeded('bots'));

function refereeOn({ chart }, levels, options) {
  const choices = bogATenBots.choices({ bots: levels, flags: {} });
  return bogATen.referee(bogATen.setUp({ ...choices, options, lagoon: { chart } }));
}

const quick = { ...presets.everything.options, stonesPerTurn: 5 };

test.each(designedLagoons.slice(1))('club and expert play every rule to an escape on $id', (map) => {
  const referee = refereeOn(map, ['expert', 'club', 'club'], quick);
  expect(playOut(referee, map.id).state.crews.map(({ status }) => status)).toContain('escaped');
});

test('club and expert play Club night to an escape', () => {
  const referee = refereeOn(designedLagoons[2], ['expert', 'club'], presets['club-night'].options);
  expect(playOut(referee, 'night', 100).state.crews.map(({ status }) => status)).toContain('escaped');
});

test('the club bot finishes under harsh and odd options', () => {
  for (const [game, options] of [
    { swimming: false },
    { elimination: true },
    { islandsPerCrew: 1 },
    { islandsPerCrew: 5, sharksAttackLaunches: true },
    { relief: true, swimming: false, islandsPerCrew: 1 },
    { relief: true, templeRun: true, stonesPerTurn: 1, islandsPerCrew: 1 },
    { ...presets['club-night'].options, elimination: true },
    { ...presets['club-night'].options, relief: false, jokers: 2, rivalry: true },
  ].entries()) {
    const referee = refereeOn(designedLagoons[2], ['club', 'club'], { ...quick, ...options });
    expect(playOut(referee, game, 300).state).toMatchObject({ phase: 'over', timeCalled: false });
  }
});

test("the expert's game goes by its seed, and not by what it has worked out before", () => {
  const ending = (referee) => playOut(referee, 'same', 8).state;
  const used = refereeOn(designedLagoons[2], ['expert', 'novice'], quick);
  playOut(used, 'other', 8);
  expect(ending(used)).toEqual(ending(refereeOn(designedLagoons[2], ['expert', 'novice'], quick)));
});

test.each(['club', 'expert'])(
  'the %s bot starts again from a wreck, but not when the exit is near',
  (level) => {
    expect(choiceOf(level, lagoon({ crews: 2 }).having({ men: 1, integrity: 2 }))).toEqual({
      move: 'give-up',
    });
    const nearly = lagoon({ crews: 2 }).placed(northOfExit(20)).having({ men: 1, integrity: 12, idol: true });
    expect(nearly.answers(choiceOf(level, nearly)).accepts().crew().status).toBe('escaped');
  },
);

test.each(['club', 'expert'])('the %s bot risks the temple with full pockets, and not with none', (level) => {
  const atTemple = () => lagoon().placed('temple beach');
  expect(choiceOf(level, atTemple().having({ red: 5, black: 5 }))).toEqual({
    move: 'climb',
    island: 'temple',
  });
  expect(choiceOf(level, atTemple()).move).toBe('sail');
  const onSpar = lagoon().placed(eastOf(chart.islands[sparIslands[0]], 'beach'));
  expect(choiceOf(level, onSpar).move).toBe('climb');
  expect(choiceOf(level, lagoon().placed('island'))).toEqual({ move: 'stay' });
});

test.each(['club', 'expert'])('the %s bot runs down a slow crew that has an idol, and fights it', (level) => {
  const game = lagoon({ crews: 2, rivalry: true })
    .placed(northOfExit(75))
    .placed(northOfExit(60), 1)
    .having({ idol: true, integrity: 8 }, 1);
  game.answers(choiceOf(level, game)).accepts().turns('2 3');
  expect(choiceOf(level, game)).toEqual({ do: 'fight', target: 1 });
});

test('every hint in a game of every rule is one sentence, with an answer that the rules take', () => {
  const hinted = new Set();
  const referee = refereeOn(designedLagoons[2], ['random', 'novice', 'random', 'novice'], {
    ...quick,
    jokers: 4,
  });
  function apply(state, question, answer) {
    const isDue = question.for !== 'move' || state.turn === 12;
    const given = isDue && hint({ staticData: referee.staticData, view: state, question }, seeded('hint'));
    if (given) {
      hinted.add(question.for);
      expect(given.why).toMatch(/^[A-Z](?!.*(undefined|NaN|\. )).*\.$/);
      if (given.answer !== null)
        expect(referee.apply(state, question, given.answer)).not.toHaveProperty('refused');
    }
    return referee.apply(state, question, answer);
  }
  for (let game = 0; game < 5; game++) playOut({ ...referee, apply }, game, 40);
  expect([...hinted]).toEqual(
    expect.arrayContaining(['move', 'aim', 'fire', 'pass', 'action', 'deed', 'spoil', 'agree']),
  );
});
