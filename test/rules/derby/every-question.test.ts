import { expect, test } from 'vitest';
import { seeded } from '../../../engine/random';
import { pilesOf } from '../../../games/derby/rules/cards/deck';
import { howMany } from '../../length';
import { frozen, held, rink } from './rink';
import { accepted, anyAnswer, everyKindOfMoment, purposes, refereeFor, tables, wander } from './wander';

const moments = everyKindOfMoment();

test('these tests meet every kind of question', () => {
  expect(new Set(moments.map(({ question }) => question.for))).toEqual(new Set(purposes));
});

test('nonsense is refused with a reason at every question, and changes nothing', () => {
  const nonsense = [
    ...[undefined, null, 7, 'yes', [], {}, { lot: 'short' }, { rank: '1', suits: 'S' }],
    ...[{ rank: 'joker', suits: 'SHDC' }, { cards: [-1] }, { cards: [52] }, { cards: [0.5] }],
    ...[{ lanes: [0] }, { lanes: Array(500).fill(3) }, { lane: 7 }, { thrust: 1, card: -1 }],
    ...[{ swap: { post: 9, member: 0 } }, { swap: { post: 0, member: 99 } }],
    ...[
      { pivotAt: 4 },
      { pivotAt: -1 },
      { thrust: 1, speed: -1, card: -1 },
      { thrust: 1, speed: 'deck', card: 0 },
    ],
    { skaters: [0, 1, 2, 3, 99], trained: null },
  ];
  for (const { referee, state, question } of moments) {
    for (const answer of nonsense)
      expect(
        referee.apply(frozen(state), question, frozen(answer)),
        `${question.key} ${JSON.stringify(answer)}`,
      ).toMatchObject({ refused: expect.stringMatching(/\w.*\.$/) });
  }
});

test('a command that makes no sense is refused', () => {
  const game = rink();
  for (const command of [...[null, 'stop', {}, { do: 'win' }, { do: 'stop' }, { do: 'deal-again', seat: 0 }]])
    expect(game.refusalOfCommand(command)).toContain('not a command');
  for (const [command, fault] of [
    [{ do: 'set-score', seat: 2, score: 1 }, ': the seat'],
    [{ do: 'set-score', seat: 0, score: -1 }, 'cannot be: the score must be at least 0.'],
    [{ do: 'set-thrust', skater: 0, thrust: 4 }, ': the thrust'],
    [{ do: 'place', skater: 0, segment: 36, lane: 1 }, 'cannot be: the segment must be at most 35.'],
  ])
    expect(game.refusalOfCommand(command)).toContain(fault);
});

test('a dealt seat plays only cards that it holds, each once, at a thrust that she may have', () => {
  for (const { referee, state, question } of moments) {
    if (!['strategist', 'lay', 'pace', 'recover', 'block', 'guard', 'play'].includes(question.for)) continue;
    const { hand } = state.coaches[question.seat].deck;
    const { stock, discards } = pilesOf(state, question.seat);
    const [elsewhere] = [...stock, ...discards];
    const answers =
      question.for === 'play'
        ? [
            { ...question.proposal, card: elsewhere },
            { ...question.proposal, speed: elsewhere },
            { ...question.proposal, speed: hand[0], card: hand[0] },
            { ...question.proposal, thrust: 4 },
          ]
        : [{ cards: [elsewhere] }, { cards: [hand[0], hand[0]] }];
    for (const answer of answers)
      expect(referee.apply(frozen(state), question, answer)).toHaveProperty('refused');
  }
  const game = rink({ cards: ['dealt', 'real'] })
    .holding(0, '2♠')
    .up('B');
  expect(game.refusalOf({ thrust: 2, card: held('2♠')[0] })).toContain('must be 1');
});

const shorter = howMany({ short: 12, long: 45 });
const flipped = { real: 'dealt', dealt: 'real' };

test.each([
  [
    'deal again',
    () => ({ do: 'deal-again' }),
    ({ phase }, cards) => phase === 'skating' && cards.includes('real'),
  ],
  ['restart the jam', () => ({ do: 'restart-jam' }), ({ phase }) => phase === 'skating'],
  ['stop after this jam', () => ({ do: 'stop', stopping: true }), () => true],
  [
    'change the home deck',
    (cards) => ({ do: 'seat', seat: 0, player: 'person', cards: flipped[cards[0]] }),
    () => true,
  ],
  [
    'change the away deck',
    (cards) => ({ do: 'seat', seat: 1, player: 'person', cards: flipped[cards[1]] }),
    () => true,
  ],
])('the umpire can %s at every kind of question, and play goes on', (name, commandFor, applies) => {
  const random = seeded(name);
  for (const { referee, cards, question, ...moment } of moments) {
    const step = referee.command(frozen(moment.state), commandFor(cards), 'umpire');
    expect('state' in step, question.key).toBe(applies(moment.state, cards));
    let { state } = step;
    for (
      let answers = 0;
      answers < (referee.staticData.options.preset === 'full' ? 45 : shorter) &&
      state &&
      !referee.outcome(state);
      answers++
    ) {
      expect(referee.faults(state), question.key).toEqual([]);
      const [next] = referee.questions(state);
      ({ state } = accepted(referee.apply(state, next, anyAnswer(referee, state, next, random)), next));
    }
  }
});

test.each(tables)('no key comes up twice in a %s bout with %s and %s decks', (preset, ...cards) => {
  for (const seed of [1, 2]) {
    const keys = [...wander(refereeFor(cards, { preset }), seed)].map(({ question }) => question.key);
    expect(keys.length).toBeGreaterThan(preset === 'club-night' ? 100 : 200);
    expect(keys.filter((key, i) => keys.indexOf(key) !== i)).toEqual([]);
  }
});
