import { expect, test } from 'vitest';
import { cardName, fullDeck } from '../../engine/cards';
import { sightingsIn } from '../../vision/live/sighting';
import { troubleWith } from '../../vision/live/trouble';
import { quickSearch, readPicture } from '../../vision/reader';
import { upright } from '../../vision/geometry';
import { asImage, photoOf, realNetworks } from './deck';

const look = async (photo, cardLength = null) =>
  readPicture(await realNetworks(), photo, quickSearch(upright(0, 0, photo.width, photo.height), cardLength));
const sureIn = ({ cards }) => cards.flatMap(({ sure }) => (sure ? cardName(sure) : [])).sort();

test('every card of a deck is read, at any angle', async () => {
  const place = (i) => ({
    x: 110 + (i % 9) * 200,
    y: 110 + Math.floor(i / 9) * 200,
    angle: i * 37,
    length: 160,
  });
  const photo = await photoOf(
    fullDeck.map(({ rank, suits }, i) => ({ name: rank + suits, ...place(i) })),
    [1820, 1220],
  );
  expect(sureIn(await look(photo, 160))).toEqual(fullDeck.map(cardName).sort());
});

test('overlapping cards are each read once, and so are two of a kind', async () => {
  const fan = ['6C', '9C', 'QH', 'QH'].map((name, i) => ({
    name,
    x: 170 + i * 55,
    y: 230,
    angle: i * 7 - 10,
  }));
  const photo = await photoOf([...fan, { name: '6C', x: 530, y: 240, angle: 180 }]);
  expect(sureIn(await look(photo))).toEqual(['6♣', '6♣', '9♣', 'Q♥', 'Q♥']);
});

test('a back is told from a face, and neither it nor a joker is given a name', async () => {
  const sight = await look(
    await photoOf([
      { name: 'back', x: 170, y: 240 },
      { name: 'joker', x: 450, y: 240, angle: 20 },
    ]),
  );
  expect(sureIn(sight)).toEqual([]);
  expect(sight.outlines.sort((a, b) => a.box.middle[0] - b.box.middle[0]).map(({ side }) => side)).toEqual([
    'back',
    'face',
  ]);
});

test.each([
  [null, 170, (image) => image],
  ['far', 70, (image) => image],
  ['dark', 170, (image) => image.linear(0.2, 0)],
  ['glare', 170, (image) => image.linear(0.6, 170)],
  ['blur', 170, (image) => image.blur(2.6)],
])('the trouble with a picture is named: %s', async (trouble, length, alter) => {
  const photo = await photoOf([{ name: '8S', x: 200, y: 150, angle: 15, length }], [400, 300]);
  const altered = { ...photo, data: await alter(asImage(photo)).raw().toBuffer() };
  expect(troubleWith(altered, sightingsIn(await look(altered))[0])).toBe(trouble);
});
