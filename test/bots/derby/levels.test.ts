import { expect, test } from 'vitest';
import { derbyBots } from '../../../games/derby/bots';
import { reasonFor } from '../../../games/derby/rules/advice/reasons';
import { isSecret } from '../../../games/derby/rules/questions';
import { seeded } from '../../../engine/random';
import { everyKindOfMoment, presetIds, refereeFor } from '../../rules/derby/wander';
import { patience, playOut, refereeFor as shippedReferee } from './play-out';
import { seated, botViewOf, sitting } from './sitting';

const short = { halfLength: { jams: 2 }, jamRounds: 2 };

/** Both teams have all the support crew. A seat with no level is a person's, with a real deck. */
function played(levels, seed, options) {
  const referee = refereeFor(
    levels.map((level) => (level ? 'dealt' : 'real')),
    options,
  );
  const start = levels.reduce(
    (state, level, seat) => (level ? seated(referee, state, seat, level) : state),
    referee.start().state,
  );
  return [...sitting(referee, start, seed)];
}

test('club finishes bouts, and makes every common decision in them', patience, () => {
  const bouts = [
    ...[0, 1, 2].map((seed) => played(['club', seed < 2 ? null : 'club'], seed, {})),
    played(['club', 'club'], 3, { preset: 'club-night' }),
  ];
  for (const steps of bouts) expect(steps.at(-1).state.phase).toBe('over');
  const steps = bouts.flat().filter(({ bot }) => bot);
  expect([...new Set(steps.map(({ question }) => question.for))]).toEqual(
    expect.arrayContaining([
      ...['line-up', 'bench', 'strategist', 'lay', 'play', 'recover', 'route', 'pace'],
      ...['block', 'guard', 'foul', 'whip', 'star', 'call'],
    ]),
  );
  const done = steps.flatMap(({ events }) => events).map(({ type }) => type);
  expect([...new Set(done)]).toEqual(
    expect.arrayContaining(['blocked', 'whipped', 'called-off', 'changed-cards']),
  );
  expect(steps.some(({ answer }) => Number.isInteger(answer.trained))).toBe(true);
});

test('club makes the decisions that its own careful play seldom brings up', () => {
  const answersAt = (purpose) =>
    moments
      .filter(({ question }) => question.for === purpose)
      .map(({ referee, state, question }) =>
        derbyBots.levels.club.decide(botViewOf(referee, state, question), seeded(purpose)),
      );
  expect(answersAt('return')).toContainEqual({ lane: 3 });
  expect(new Set(answersAt('mascot'))).toEqual(new Set([true]));
  expect(answersAt('medic')).toContain(true);
});

test.each(presetIds)('expert finishes a %s bout against a real deck', patience, (preset) => {
  expect(played([null, 'expert'], 'real', { ...short, preset }).at(-1).state.phase).toBe('over');
});

test('the same seed gives the same bout', patience, () => {
  const club = (seed) => playOut(shippedReferee('club', 2, 'club-night'), seed).state;
  expect(club('a')).toEqual(club('a'));
  const expert = () =>
    played(['expert', 'club'], 'same', { preset: 'club-night', jamRounds: 1 }).at(-1).state;
  expect(expert()).toEqual(expert());
});

const moments = everyKindOfMoment();

test.each(['club', 'expert'])('%s takes over a seat at any kind of question', patience, (level) => {
  const wanted = level === 'club' ? 4 : 1;
  for (const { referee, state, question } of moments) {
    const steps = sitting(referee, seated(referee, state, question.seat ?? 0, level), question.key);
    let [decisions, phase] = [0, state.phase];
    for (const step of steps) {
      phase = step.state.phase;
      if (step.bot && ++decisions === wanted) break;
    }
    expect(decisions === wanted || phase === 'over', question.key).toBe(true);
  }
});

test('every proposal has a reason in a few words, and a secret one has none for anybody else', () => {
  for (const { referee, state, question } of moments) {
    const reasonTo = (...seats) =>
      reasonFor(
        { ...referee.staticData, state: referee.show.state(state, { seats }) },
        referee.show.question(question, { seats }),
      );
    if (question.type !== 'choice' || question.seat === null) continue;
    expect(reasonTo(question.seat), question.key).toMatch(/^[A-Z\d][^.]{8,75}$/);
    expect(reasonTo(question.seat)).not.toMatch(/undefined|null|NaN|Infinity/);
    if (isSecret(question)) expect(reasonTo(1 - question.seat)).toBeNull();
  }
});

test('a hint is legal, and is one sentence with a reason', patience, () => {
  const hinted = new Set();
  for (const { referee, state, question } of moments) {
    const hint = derbyBots.hint(botViewOf(referee, state, question), seeded(question.key));
    if (!hint) continue;
    hinted.add(question.for);
    expect(hint.why).toMatch(/^[A-Z][^.]+, because [^.]+\.$/);
    expect(hint.why).not.toMatch(/undefined|null|NaN|Infinity/);
    if (hint.answer === null) expect(question.type).toBe('chance');
    else expect(referee.apply(state, question, hint.answer).refused).toBeUndefined();
  }
  expect([...hinted]).toEqual(
    expect.arrayContaining([
      ...['line-up', 'bench', 'strategist', 'lay', 'play', 'recover', 'route', 'return', 'block', 'guard'],
      ...['whip', 'star', 'call', 'mascot', 'medic', 'offer', 'strategy'],
      ...['start', 'pace', 'foul', 'pace-card', 'speed', 'block-card', 'guard-card', 'foul-card'],
    ]),
  );
  for (const purpose of ['break', 'lay-out', 'draw', 'tie', 'trial']) expect(hinted).not.toContain(purpose);
});
