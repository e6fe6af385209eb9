import { describe, expect, test } from 'vitest';
import { seeded } from '../../../engine/random';
import { bogATenBots } from '../../../games/bog-a-ten/bots';
import { isWorthSteam } from '../../../games/bog-a-ten/bots/planning/steam';
import { fullSteam } from '../../../games/bog-a-ten/rules/gambles/hurry';
import { exitRadius } from '../../../games/bog-a-ten/rules/chart/chart';
import { northOfExit, stone } from '../../rules/bog-a-ten/survey';
import { clubNight, lagoon, toExit } from '../../rules/bog-a-ten/table';

const seenAt = ({ referee, state, asked }) => ({
  staticData: referee.staticData,
  view: state,
  question: asked,
});
const choiceOf = (level, game) => bogATenBots.levels[level].decide(seenAt(game), seeded('bots'));
const hintAt = (game) => bogATenBots.hint(seenAt(game), seeded('bots'));

const fromExit = (gap, game = clubNight()) =>
  game.placed(northOfExit(exitRadius + gap)).having({ idol: true });
const lastDash = (game?) => fromExit(30 + fullSteam.further - 1, game);
const digging = (card) => clubNight().placed('island').meetsNothing().turns(card);

/** Two Tylosaurs, in deep water. */
const beset = (holdings) =>
  clubNight().placed(northOfExit(75)).having(holdings).sails(toExit).turns('K A♥ 9');

/** Four stones from the end, with a token or two. Its rival is a stone ahead, or has yet to begin. */
function onStones(isBehind) {
  const game = clubNight({ crews: 2 }).placed(stone(6)).having({ men: 2, red: 1, black: 1, jokers: 0 });
  return isBehind ? game.placed(stone(7), 1).having({ red: 4, black: 4 }, 1) : game;
}

describe('proposals', () => {
  test('full steam is proposed for the last dash, and for nothing that risks the boiler', () => {
    expect(lastDash().accepts().crew().status).toBe('escaped');
    for (const game of [fromExit(29), fromExit(31 + fullSteam.further), clubNight(), lastDash(lagoon())])
      expect(game.asked.proposal).not.toHaveProperty('hurry');
  });

  test('a run is proposed only with tokens to spare', () => {
    const proposalWith = (tokens) =>
      clubNight().placed(stone(4)).having({ red: tokens, black: tokens }).asked.proposal;
    expect([proposalWith(1), proposalWith(5)]).toEqual([{ move: 'keep' }, { move: 'keep', hurry: true }]);
  });

  test('full pockets go to the temple in Club night, and search on in Classic', () => {
    const goalOf = (game, tokens) => game.having({ red: tokens, black: tokens }).asked.proposal.goal.island;
    expect(goalOf(clubNight(), 3)).toBe('temple');
    expect(goalOf(clubNight(), 2)).not.toBe('temple');
    expect(goalOf(lagoon(), 3)).not.toBe('temple');
  });

  test("a relief crew with fair odds goes straight back in from the temple's beach", () => {
    const moveWith = (tokens) =>
      clubNight().placed('temple beach').having({ red: tokens, black: tokens }).asked.proposal.move;
    expect([moveWith(2), moveWith(1)]).toEqual(['climb', 'sail']);
  });

  test('on an island, where a fight gains nothing, flight is proposed', () => {
    expect(clubNight().placed('island').allStay().turns('K K 9 9').asked).toMatchObject({
      for: 'react',
      proposal: 'flee',
    });
  });
});

test('full steam is worth its risk where it saves a turn, and not where it saves none', () => {
  const worthAt = (length) => isWorthSteam(length, 30, 60);
  expect([30, 31, 30 + fullSteam.further, 59].map(worthAt)).toEqual([false, true, true, false]);
});

describe.each(['club', 'expert'])('the %s bot', (level) => {
  test('makes the last dash', () => {
    const game = lastDash();
    expect(game.answers(choiceOf(level, game)).crew().status).toBe('escaped');
  });

  test('digs from a two, and not from a ten', () => {
    expect(['2♥', '10♥'].map((card) => choiceOf(level, digging(card)))).toEqual([true, false]);
  });

  test('throws a token that it has no other use for, and otherwise flees what would kill it', () => {
    expect(choiceOf(level, beset({ idol: true, men: 1, black: 3 }))).toBe('black');
    expect(choiceOf(level, beset({ idol: true, men: 1 }))).toBe('flee');
  });

  test('creeps with a long lead, and runs when it would lose by creeping', () => {
    expect(choiceOf(level, onStones(false))).toEqual({ move: 'keep' });
    expect(choiceOf(level, onStones(true))).toEqual({ move: 'keep', hurry: true });
  });

  test('keeps its joker from an easy fight, and sends a hard one after the crew with the idol', () => {
    const meeting = (cards, idol) =>
      clubNight({ crews: 3 })
        .placed(northOfExit(70), 2)
        .having({ idol, men: 2, jokers: 0 }, 2)
        .allStay()
        .turns(cards);
    expect(choiceOf(level, meeting('J 5 2 2', false))).toBe('keep');
    expect(choiceOf(level, meeting('K 5 2 2', true))).toEqual({ encounter: 0, to: 2 });
  });

  test('does not take an empty pocket into the temple, relief or no relief', () => {
    expect(choiceOf(level, clubNight().placed('temple beach')).move).toBe('sail');
  });
});

test.each([
  ['the last dash', lastDash, /^Make for the exit at full steam: you are out this turn/],
  [
    'full steam',
    () => clubNight({ crews: 2 }).placed(northOfExit(85)).having({ idol: true }),
    /going 10 further is (not )?worth a 38% risk of losing 6 integrity/,
  ],
  [
    'a run',
    () => onStones(true),
    /at a run: .* from \d+% to \d+%; that wins \d+% .* against \d+% if you creep\.$/,
  ],
  [
    'a dig',
    () => digging('2♥'),
    /^Dig deeper: 92% of the cards find more, and the rest cost you 1 token and your other search here/,
  ],
  ['no dig', () => digging('10♥'), /^Stop digging: 69% of the cards would cost you 1 token/],
  [
    'flight',
    () => beset({ idol: true, men: 1 }),
    /^Flee: a fight would cost 0\.5 men and \d\.\d integrity on average/,
  ],
  [
    'bait',
    () => beset({ idol: true, men: 1, red: 3 }),
    /^Throw a red token: .* no other use once you have the idol/,
  ],
  ['the joker', () => clubNight({ crews: 2 }).allStay().turns('J 5 2'), /^Keep the joker .* is 9\d%/],
  ['a certain volley', () => lagoon().placed('beach').allStay().turns('J 2'), /^Skip the cards/],
])('the hint for %s gives its reason, and an answer that the rules take', (_, scene, reason) => {
  const game = scene();
  const { answer, why } = hintAt(game);
  expect(why).toMatch(reason);
  expect(game.refusalOf(answer)).toBeUndefined();
});
