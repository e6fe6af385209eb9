import { expect, test } from 'vitest';
import { expected } from '../../renderer/kit/camera/entered-cards';
import { deskWith } from './desk';

test('cards answer their questions in order, and wait through a choice', async () => {
  const desk = deskWith('rank choice suit rank');
  await desk.sees('7H KS 2C');
  expect(desk.taken).toEqual(['7♥']);
  await desk.types('Enter');
  expect(desk.taken).toEqual(['7♥', 'accepted', 'K♠', '2♣']);
});

test('a doubtful suit holds up only a question that needs it, and one key settles it', async () => {
  const desk = deskWith('rank colour suit');
  await desk.sees('7H/7D 8H/8D 9H/9D');
  expect([desk.taken, desk.hold()]).toEqual([['red 7', 'red 8'], 'unsure']);
  await desk.types('D');
  expect(desk.taken.at(-1)).toBe('9♦');
});

test.each([
  [' ', '3♠'],
  ['8', '8♠'],
])('a doubtful rank is settled by "%s", and the cards behind it wait for that', async (key, card) => {
  const desk = deskWith('suit rank');
  await desk.sees('3S/8S QD');
  expect(desk.taken).toEqual([]);
  await desk.types(key);
  expect(desk.taken).toEqual([card, 'Q♦']);
});

test('a joker is typed in its place, and a better reading settles a doubt', async () => {
  const desk = deskWith('withJokers rank rank');
  await desk.sees('? 3S/8S');
  await desk.types('X');
  await desk.sees('8S', { id: 2, isCorrection: true });
  await desk.sees('3S', { id: 2, isCorrection: true });
  expect([desk.taken, desk.seen.waiting.value]).toEqual([['joker', '8♠'], []]);
});

test('a card that was typed is not counted again when it is seen, even after a slip was taken back', async () => {
  const desk = deskWith('rank rank rank');
  for (const key of ['6', 'Undo', '7']) await desk.types(key);
  await desk.sees('7H');
  expect([desk.taken, desk.hold()]).toEqual([['7'], 'typed']);
  await desk.sees('7H');
  expect(desk.taken).toEqual(['7', '7♥']);
});

test("a card like a phone's is neither counted nor dropped until someone says which", async () => {
  const desk = deskWith('rank rank rank');
  await desk.phoneEnters('7H');
  await desk.sees('7H 2C');
  expect([desk.taken, desk.hold()]).toEqual([['7♥'], 'phone']);
  await desk.types(' ');
  expect(desk.taken).toEqual(['7♥', '7♥', '2♣']);
});

test('typing a misread card again leaves the doubtful one behind it waiting', async () => {
  const desk = deskWith('rank rank');
  await desk.sees('7H 3S/8S');
  for (const key of ['Undo', '8']) await desk.types(key);
  expect([desk.taken, desk.seen.waiting.value.length]).toEqual([['8'], 1]);
});

test('typing a card again that could not be read leaves the next such card waiting', async () => {
  const desk = deskWith('rank rank rank');
  await desk.sees('? ? 7H');
  for (const key of ['4', 'Undo', '4']) await desk.types(key);
  expect([desk.taken, desk.seen.waiting.value.length]).toEqual([['4'], 2]);
});

test('a doubtful card that is laid after an undo is settled by its key, once', async () => {
  const desk = deskWith('rank rank');
  for (const key of ['6', 'Undo']) await desk.types(key);
  await desk.sees('7H/2H');
  await desk.types('7');
  expect([desk.taken, desk.seen.waiting.value]).toEqual([['7♥'], []]);
});

test('cards that are typed ahead, undone and typed again are not counted when they are laid', async () => {
  const desk = deskWith('rank choice rank rank rank');
  for (const key of ['6', 'Enter', '9', 'Undo', 'Undo', 'Undo', '7', 'Enter', '9']) await desk.types(key);
  await desk.sees('7H 9C');
  expect(desk.taken).toEqual(['7', 'accepted', '9']);
});

test('a misread card that is typed again is not expected, whatever a phone has typed', async () => {
  const desk = deskWith('rank rank rank');
  await desk.sees('7H');
  await desk.phoneEnters('KS');
  for (const key of ['Undo', 'Undo', '8']) await desk.types(key);
  await desk.phoneEnters('KS');
  await desk.sees('8C');
  expect(desk.taken).toEqual(['8', 'K♠', '8♣']);
});

test('neither key of "10" repeats a ten that has just been read', async () => {
  const desk = deskWith('rank rank rank');
  await desk.sees('10H 4C');
  for (const key of '10') await desk.types(key, 200);
  expect(desk.taken).toEqual(['10♥', '4♣']);
});

test('a card that was taken for a typed one can be counted, and one that was typed long ago is not waited for', async () => {
  const desk = deskWith('rank rank rank rank');
  await desk.types('7');
  await desk.sees('7H');
  await desk.types(' ');
  await desk.types('9');
  desk.clock += expected.inZone;
  await desk.sees('9C');
  expect(desk.taken).toEqual(['7', '7♥', '9', '9♣']);
});

test('a card that is typed just after it was read is refused once', async () => {
  const desk = deskWith('rank rank');
  await desk.sees('7H');
  await desk.types('7', 700);
  expect([desk.taken, desk.refusals]).toEqual([['7♥'], [expect.stringContaining('has just read 7♥')]]);
  await desk.types('7', 700);
  expect(desk.taken).toEqual(['7♥', '7']);
});

test('after an undo no waiting card slides to the earlier question', async () => {
  const desk = deskWith('rank choice rank');
  await desk.sees('7H KS');
  await desk.types('Undo');
  expect([desk.taken, desk.hold()]).toEqual([[], 'astray']);
  await desk.types('2');
  await desk.types('Enter');
  await desk.types(' ');
  expect(desk.taken).toEqual(['2', 'accepted', 'K♠']);
});

test.each([
  ['choice', 'held', {}, {}],
  ['left-over', 'rank', { chapter: 2 }, {}],
  ['astray', 'rank', { onPhones: [0] }, {}],
  ['astray', 'list', {}, {}],
  ['again', 'rank', {}, { mayBeOld: true }],
])('an early card waits for a word: %s', async (hold, question, changes, facts) => {
  const desk = deskWith(`choice ${question}`);
  await desk.sees('5D', facts);
  await desk.changes(changes);
  await desk.types('Enter');
  expect([desk.taken, desk.hold()]).toEqual([['accepted'], hold]);
  await desk.types(' ');
  expect(desk.taken.at(-1)).toBe('5♦');
});

test('a card waits while a dialog is open, and one that the host refuses is kept and not sent again', async () => {
  const desk = deskWith('rank', { isPaused: true });
  await desk.sees('5D');
  expect([desk.taken, desk.hold()]).toEqual([[], null]);
  desk.refusing = true;
  await desk.changes({ isPaused: false });
  expect([desk.taken, desk.hold()]).toEqual([[], 'astray']);
});

test('where hands are secret, only a lone card that is asked for is taken, and no other is named', async () => {
  const desk = deskWith('choice rank rank', { isOpenPile: false });
  await desk.sees('AS');
  await desk.types('Enter');
  await desk.sees('KD QD', { isAlone: false });
  expect(desk.seen.waiting.value).toEqual([]);
  await desk.sees('4C');
  expect(desk.taken).toEqual(['accepted', '4♣']);
  expect(desk.refusals.join()).not.toMatch(/[♠♦]/);
});
