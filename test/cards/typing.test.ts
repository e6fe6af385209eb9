import { describe, expect, test } from 'vitest';
import { deskWith } from './desk';

const times = (n, question) => Array(n).fill(question);

describe('the keys', () => {
  test('2 to 9, J, Q, K and A are ranks, and the card is taken on that key with no Enter', async () => {
    const desk = await deskWith(...times(12, 'rank')).types('23456789JQKA');
    expect(desk.taken).toEqual([...'23456789JQKA']);
  });

  test('0, T and 1 are all a ten', async () => {
    expect((await deskWith(...times(3, 'rank')).types('0T1')).taken).toEqual(['10', '10', '10']);
  });

  test('a 0 straight after a 1 is swallowed, and only one, and only then', async () => {
    const desk = await deskWith(...times(9, 'rank')).types('100150');
    expect(desk.taken).toEqual(['10', '10', '10', '5', '10']);
    expect((await deskWith('colour').types('10H')).taken).toEqual(['10♥']);
  });

  test('the 0 of a 10 does not reach the choice that follows', async () => {
    const desk = await deskWith('rank', 'choice').types('10');
    expect(desk).toMatchObject({ taken: ['10'], chosen: [], refusals: [] });
  });

  test('a 0 that comes a second after a 1 is a card or a choice of its own', async () => {
    expect((await deskWith(...times(3, 'rank')).types('105', 1000)).taken).toEqual(['10', '10', '5']);
    expect((await deskWith('rank', 'choice').types('10', 700)).chosen).toEqual(['0']);
  });

  test('a 0 that could be either is refused aloud, unless the ten still needs its suit', async () => {
    const desk = await deskWith(...times(3, 'rank')).types('10', 800);
    expect(desk).toMatchObject({ taken: ['10'], refusals: [expect.stringContaining('again')] });
    expect((await desk.types('0')).taken).toEqual(['10', '10']);
    expect(await deskWith('colour').types('10H', 5000)).toMatchObject({ taken: ['10♥'], refusals: [] });
  });

  test('X and * are a joker, which needs no suit', async () => {
    expect((await deskWith('withJokers', 'withJokers').types('X*')).taken).toEqual(['joker', 'joker']);
  });

  test('a joker is refused in a game that has none', async () => {
    const desk = await deskWith('rank').types('X');
    expect(desk).toMatchObject({ taken: [], refusals: [expect.stringContaining('no jokers')] });
  });

  test('S, H, D and C are suits, and come after the rank', async () => {
    const desk = await deskWith(...times(5, 'suit')).types('2S3H4D5CH');
    expect(desk.taken).toEqual(['2♠', '3♥', '4♦', '5♣']);
    expect(desk.refusals).toEqual([expect.stringContaining('rank first')]);
  });

  test('R and B are enough where only the colour matters, and nowhere else', async () => {
    expect((await deskWith(...times(3, 'colour')).types('2RQBKD')).taken).toEqual(['red 2', 'black Q', 'K♦']);
    expect(await deskWith('suit').types('2R')).toMatchObject({
      taken: [],
      half: { rank: '2', need: 'suit' },
    });
  });

  test('R, B and Space are a red, a black and a clear straw', async () => {
    expect((await deskWith(...times(3, 'straw')).types('RB ')).taken).toEqual(['red', 'black', 'clear']);
  });

  test('a digit is a ball, or the crew with the short straw', async () => {
    const desk = await deskWith('shortStraw', 'ball').types('2356');
    expect(desk.taken).toEqual(['Cleo', '6']);
    expect(desk.refusals).toEqual([expect.stringContaining('1, 3'), expect.stringContaining('2, 4, 6, 8')]);
  });

  test('Space turns one dealt card, and a rank does not', async () => {
    const desk = await deskWith(...times(3, 'dealt')).types(' 7');
    expect(desk).toMatchObject({ taken: ['dealt'], refusals: [expect.stringContaining('Space')] });
  });

  test('Enter accepts a proposal, and answers no card', async () => {
    const desk = await deskWith('choice', 'rank').types(['Enter', 'Enter']);
    expect(desk.taken).toEqual(['accepted']);
    expect(desk.refusals).toHaveLength(1);
  });

  test('Backspace takes back the last card, or a half-typed one', async () => {
    const desk = await deskWith('rank', 'colour').types(['7', 'Q', 'Backspace']);
    expect(desk).toMatchObject({ taken: ['7'], half: null });
    expect((await desk.types(['Backspace', '8'])).taken).toEqual(['7', 'taken back', '8']);
  });

  test('undo and redo wait their turn behind the cards', async () => {
    const desk = await deskWith(...times(3, 'rank')).typesAhead(['7', 'Undo', 'Redo', '8']);
    expect(desk.taken).toEqual(['7', 'undone', 'redone', '8']);
  });
});

describe('habits are harmless', () => {
  test('a card settled by its rank swallows one suit', async () => {
    const desk = await deskWith(...times(4, 'rank')).types('7H10SKRC');
    expect(desk.taken).toEqual(['7', '10', 'K']);
    expect(desk.refusals).toEqual([expect.stringContaining('Not taken: C')]);
  });

  test('a suit that comes later is the answer to a choice', async () => {
    expect((await deskWith('rank', 'choice').types('7H', 500)).chosen).toEqual([]);
    expect((await deskWith('rank', 'choice').types('7H', 1000)).chosen).toEqual(['H']);
  });

  test('Enter is ignored for 300 ms after a card', async () => {
    const desk = await deskWith('rank', 'choice').types(['7', 'Enter'], 299);
    expect(desk).toMatchObject({ taken: ['7'], refusals: [] });
    expect((await desk.types(['Enter'], 1)).taken).toEqual(['7', 'accepted']);
  });

  test('the 300 ms run from the suit, when one is typed', async () => {
    expect((await deskWith('rank', 'choice').types(['7', 'H', 'Enter'], 250)).taken).toEqual(['7']);
  });
});

describe('a key that may belong to the card before is not a straw or a ball', () => {
  test.each([0, 200, 1000, 10_000])('in 5 R 7 R, %i ms apart, and it is when pressed again', async (gap) => {
    const desk = deskWith('rank', 'rank', 'straw');
    await (gap ? desk.types('5R7R', gap) : desk.typesAhead('5R7R'));
    expect(desk).toMatchObject({ taken: ['5', '7'], refusals: [expect.stringContaining('again')] });
    expect((await desk.types('R')).taken).toEqual(['5', '7', 'red']);
  });

  test('after the first card of a game, a 10, or a card too many', async () => {
    expect((await deskWith('rank', 'straw').types('7B', 1000)).taken).toEqual(['7']);
    expect((await deskWith('rank', 'straw').types('10R')).taken).toEqual(['10']);
    expect((await deskWith('straw').types('7R')).taken).toEqual([]);
  });

  test('but it is once the card has its suit, or a straw could have been drawn, or its button is clicked', async () => {
    expect((await deskWith('rank', 'straw').types('7HR')).taken).toEqual(['7', 'red']);
    expect((await deskWith('colour', 'straw').types('7RR')).taken).toEqual(['red 7', 'red']);
    expect((await deskWith('rank', 'straw').types('7R', 2000)).taken).toEqual(['7', 'red']);
    const desk = await deskWith('rank', 'straw').types('7');
    desk.typist.press('R', desk.clock, true);
    expect((await desk.typesAhead('')).taken).toEqual(['7', 'red']);
  });

  test.each(['ball', 'shortStraw'])('nor is a rank in a run of cards, at a %s', async (lot) => {
    const key = lot === 'ball' ? '4' : '3';
    const desk = await deskWith('rank', lot).types(['7', key, key], 200);
    expect(desk.taken).toEqual(['7']);
    expect((await desk.types(key)).taken).toHaveLength(2);
  });
});

describe('the app never guesses', () => {
  test('an encounter ace waits on "Spades?", and other ranks do not', async () => {
    const desk = await deskWith(...times(5, 'encounter')).types('KA');
    expect(desk).toMatchObject({ taken: ['K'], half: { rank: 'A', need: 'spades' } });
    expect((await desk.types('SANAD')).taken).toEqual(['K', 'A♠', 'A', 'A♦']);
  });

  test.each(['5', 'A', 'R', 'B', ' ', 'Enter'])('"%s" is refused while it waits', async (key) => {
    const desk = await deskWith('encounter', 'encounter').types(['A', key]);
    expect(desk).toMatchObject({
      taken: [],
      half: { rank: 'A' },
      refusals: [expect.stringContaining('Spades?')],
    });
  });

  test('a half-typed card is forgotten when someone else answers its question', async () => {
    const desk = await deskWith('colour', 'colour').types('7');
    desk.at = 1;
    expect(await desk.types('R')).toMatchObject({ taken: [], half: null });
  });
});

describe('keys typed ahead', () => {
  test('answer the chance questions in order', async () => {
    const desk = await deskWith('encounter', 'encounter', 'rank', 'colour', 'straw').typesAhead('AH5104RB');
    expect(desk.taken).toEqual(['A♥', '5', '10', 'red 4', 'black']);
  });

  test('are dropped when a choice comes up, and the message shows them', async () => {
    const desk = await deskWith('rank', 'choice', 'rank').typesAhead(['K', '5', '8', 'Enter', '9']);
    expect(desk).toMatchObject({ taken: ['K'], chosen: [] });
    expect(desk.refusals).toEqual(['A choice comes first. Not taken: 5 8 Enter 9']);
  });

  test('do not include one that meets its question before the host has replied to the last answer', async () => {
    const desk = deskWith('choice', 'choice');
    desk.typist.press('Enter', 0);
    desk.at = 1;
    desk.typist.press('H', 500);
    desk.at = 0;
    expect(await desk.typesAhead([])).toMatchObject({ chosen: ['H'] });
  });

  test('are dropped too when the choice was quicker than the fingers', async () => {
    const desk = await deskWith('rank', 'choice').types('K5432', 200);
    expect(desk.chosen).toEqual([]);
    expect(desk.refusals.at(-1)).toBe('A choice comes first. Not taken: 5 4 3 2');
    expect((await desk.types('3')).chosen).toEqual(['3']);
  });

  test('do not slide past a key or an answer that was refused', async () => {
    expect((await deskWith('encounter', 'encounter', 'rank').typesAhead('KA5S')).taken).toEqual(['K']);
    const desk = Object.assign(deskWith('rank', 'rank'), { refusing: true });
    await desk.typesAhead('78');
    desk.refusing = false;
    expect((await desk.types('9')).taken).toEqual(['9']);
  });

  test('wait in sight while a bot plays, and then go to the people after it', async () => {
    const desk = await deskWith('rank', 'bot', 'colour', 'rank').types('510H7');
    expect(desk).toMatchObject({ taken: ['5'], waiting: ['1', '0', 'H', '7'], refusals: [] });
    desk.at = 2;
    desk.typist.questionChanged();
    expect(await desk.typesAhead('')).toMatchObject({ taken: ['5', '10♥', '7'], waiting: [] });
  });

  test('that waited for a bot are dropped at a choice, and Backspace withdraws them', async () => {
    const desk = await deskWith('bot', 'choice').types(['5', 'Backspace', '6']);
    expect(desk).toMatchObject({ taken: [], waiting: ['6'] });
    desk.at = 1;
    desk.typist.questionChanged();
    expect(desk).toMatchObject({ chosen: [], refusals: ['A choice comes first. Not taken: 6'] });
  });
});

describe('in a derby', () => {
  test('+, - and / are said before the card, in the order typed', async () => {
    const desk = await deskWith('opening', 'opening').typesAhead('+-7/4');
    expect(desk.taken).toEqual(['+', '-', '7', '/', '4']);
  });

  test('N declines an offer, and Enter ends a list of cards', async () => {
    const desk = await deskWith('offer', 'offer', 'list').types(['N', '9', 'S', 'Enter']);
    expect(desk.taken).toEqual(['none', '9♠', 'none']);
  });

  test('an Enter typed from habit does not end a list', async () => {
    expect((await deskWith('offer', 'list').types(['9', 'S', 'Enter'], 100)).taken).toEqual(['9♠']);
  });
});

test('where only the black suits differ, red is enough and black is not', async () => {
  const desk = await deskWith('blacks', 'blacks', 'blacks').types('qrqcqb');
  expect([desk.taken, desk.refusals]).toEqual([['red Q', 'Q♣'], [expect.stringContaining('Type S or C')]]);
});

test('a held joker is played with P in place of a real or a dealt card, and only where it is offered', async () => {
  const desk = await deskWith('held', 'held', 'dealtOrHeld', 'dealtOrHeld', 'rank').types('p7p p');
  expect(desk.taken).toEqual(['joker', '7', 'joker', 'dealt']);
  expect(desk.refusals).toHaveLength(1);
});

test('a joker has no suit, so the key after it is not swallowed as one', async () => {
  expect((await deskWith('withJokers', 'choice').types('xr')).refusals).toHaveLength(1);
});
