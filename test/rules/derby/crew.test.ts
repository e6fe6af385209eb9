import { expect, test } from 'vitest';
import { bout, lineUp, meeting, rink } from './rink';

const options = { halfLength: { jams: 2 } };
const knockedDown = (game) => meeting({}, game).clash('5♠ 6♥');

test('D4: the Strategist changes up to three cards, unseen, before the speed cards are laid, in every jam', () => {
  const game = bout({ cards: ['dealt', 'real'], crew: [['Strategist']] }).linesUp();
  const { hand } = game.deck(0);
  expect(game.waitsFor).toBe('strategist');
  expect(game.refusalOf({ cards: hand.slice(0, 4) })).toContain('3 cards at most');
  game.answers({ cards: hand.slice(0, 3) });
  expect(game.waitsFor).toBe('lay A');
  expect(game.deck(0).hand).toHaveLength(10);
  expect(game.deck(0).hand.filter((card) => hand.includes(card))).toEqual(hand.slice(3));
  expect(game.view(1).coaches[0].deck).toMatchObject({ discards: [], buried: [-1, -1, -1] });
  expect(game.acceptsAll('lay', 'lay-out').endsJam().linesUp().waitsFor).toBe('strategist');
});

test('D4: the bench manager changes one skater once a half, and the home side is asked first', () => {
  const game = bout({ crew: [['Bench manager'], ['Bench manager']], options }).linesUp();
  expect(game.eventsOf('lined-up')).toHaveLength(2);
  expect(game.asked).toMatchObject({ for: 'bench', seat: 0 });
  game.answers({ swap: { post: 4, member: 5 } });
  expect(game.asked).toMatchObject({ for: 'bench', seat: 1 });
  game.answers({ swap: null }).accepts();
  expect([game.skater('F').post, game.skater('E')]).toEqual([4, undefined]);

  expect(game.endsJam().linesUp().asked).toMatchObject({ for: 'bench', seat: 1 });
  game.acceptsAll('bench', 'lay-out');
  expect(game.endsJam().linesUp().asked).toMatchObject({ for: 'bench', seat: 0 });
});

test('D4: the bench manager cannot take a skater out of the box, or field one twice', () => {
  const game = bout({ crew: [['Bench manager']] })
    .inForm('B', { box: { rounds: 1, post: 1 } })
    .linesUp();
  expect(game.refusalOf({ swap: { post: 1, member: 5 } })).toContain('in the box');
  expect(game.refusalOf({ swap: { post: 2, member: 0 } })).toContain('only one post');
  expect(game.refusalOf({ swap: { post: -1, member: 5 } })).toContain('Choose a skater');
});

test('D4: the Medic cancels one injury a half', () => {
  const game = knockedDown(rink({ crew: [['Medic']], options })).turns('K♦');
  expect(game.waitsFor).toBe('medic B');
  expect(game.answers(true).form('B').injuries).toEqual([]);
  expect(knockedDown(game.endsJam().startsJam()).turns('K♦').form('B').injuries).toEqual(['speed']);
  expect(knockedDown(game.endsJam().startsJam()).turns('K♦').waitsFor).toBe('medic B');
});

test('D4: the Medic is no help against the referee', () => {
  expect(
    meeting({ crew: [['Medic'], ['Medic']] })
      .fouled()
      .turns('9')
      .namesIn('penalty'),
  ).toBe('W');
});

test('D4: the Trainer lets one skater ignore tiredness', () => {
  const game = rink().endsJam().startsJam(lineUp('ABCDE', 'E'));
  expect([game.skater('E').tired, game.skater('D').tired]).toEqual([0, 1]);
  expect(bout().refusalOf(lineUp('ABCDE', 'F'))).toContain('in the line-up');
  expect(bout({ crew: [['Medic']] }).refusalOf(lineUp('ABCDE', 'E'))).toContain('no trainer');
});

test('D4: the Mascot is offered only when 2 more Soul would save her, and before the Medic', () => {
  const tested = (card) => knockedDown(rink({ crew: [['Medic', 'Mascot']] })).turns(card);
  expect(tested('10♦').waitsFor).toBe('mascot B');
  expect(tested('J♦').waitsFor).toBe('medic B');
  expect(tested('10♦').declines().waitsFor).toBe('medic B');
  expect(tested('10♦').declines().declines().form('B').injuries).toEqual(['speed']);
  expect(tested('8').asked.for).toBe('speed');
});

test('D4: the Mascot can save a blocker from a penalty, once a half', () => {
  const game = meeting({ crew: [['Trainer'], ['Mascot']] })
    .fouled()
    .turns('10')
    .answers(true);
  expect(game.form('W').penalties).toBe(0);
  expect(meeting({}, game.endsJam().startsJam()).fouled().turns('10').form('W').penalties).toBe(1);
});
