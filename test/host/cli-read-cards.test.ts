import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { photoLimits, readPhoto } from '../../host/cli/photos';
import { asImage, photoOf } from '../camera/deck';
import { howMany } from '../length';
import { tempFolder } from './club';
import { json, turncard } from './command-line';

// Reading a photograph turns the other decoders off for the whole process, and later tests draw cards from SVG.
afterAll(() => sharp.unblock({ operation: ['VipsForeignLoad'] }));

const pair = async () =>
  asImage(
    await photoOf(
      [
        { name: '10H', x: 100, y: 120, angle: 10, length: 170 },
        { name: 'AS', x: 260, y: 120, length: 170 },
      ],
      [360, 240],
    ),
  );
const cards = [
  { rank: '10', suit: 'H' },
  { rank: 'A', suit: 'S' },
];

test('read-cards gives each file as it was named, with the cards that are sure', async () => {
  const files = ['a b.JPG', 'mirrored.jpg', 'deep.png', 'crop.png', 'bare.png', 'huge.jpg'].map((name) =>
    join(tempFolder(), name),
  );
  await (await pair()).jpeg().toFile(files[0]);
  // Stored as a mirror image, which its orientation undoes.
  await (await pair()).flop().withMetadata({ orientation: 2 }).jpeg().toFile(files[1]);
  await (await pair()).toColourspace('rgb16').png().toFile(files[2]);
  await asImage(await photoOf([{ name: 'QC', x: 44, y: 61, length: 120 }], [88, 122]))
    .png()
    .toFile(files[3]);
  await asImage(await photoOf([], [200, 200]))
    .png()
    .toFile(files[4]);
  await (
    await pair()
  )
    .resize(howMany({ short: 720, long: 8700 }))
    .jpeg()
    .toFile(files[5]);
  const expected = [cards, cards, cards, [{ rank: 'Q', suit: 'C' }], [], cards];
  expect(await json('read-cards', ...files)).toEqual(files.map((file, i) => ({ file, cards: expected[i] })));
});

test('in words it gives a line for each file, and a file that is no picture ends it', async () => {
  const [good, bad] = ['good.png', 'notes.jpg'].map((name) => join(tempFolder(), name));
  await (await pair()).png().toFile(good);
  writeFileSync(bad, 'Not a picture');
  expect(await turncard('read-cards', good)).toEqual({ out: `${good}: 10♥ A♠\n`, err: '', code: 0 });
  expect(await turncard('read-cards --json', good, bad)).toEqual({
    out: '',
    err: `turncard: ${bad} is not a JPEG or PNG picture.\n`,
    code: 1,
  });
});

test('a file that cannot be read as a photograph is refused by name, with the cause', async () => {
  const file = join(tempFolder(), 'photo.png');
  const refuses = async (bytes, cause) => {
    if (bytes) writeFileSync(file, bytes);
    await expect(readPhoto(file)).rejects.toThrow(`${file} ${cause}`);
  };
  await refuses(Buffer.alloc(0), 'is empty');
  await refuses(await (await pair()).webp().toBuffer(), 'is not a JPEG or PNG');
  await refuses((await (await pair()).jpeg().toBuffer()).subarray(0, 3000), 'is damaged, or was cut short');
  await refuses(await (await pair()).resize(12).png().toBuffer(), 'is 12 by 8 pixels, which is too small');

  await (await pair()).png().toFile(file);
  const png = readFileSync(file);
  for (const at of [16, 20]) png.writeUInt32BE(30_000, at);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  await refuses(png, 'is 30000 by 30000 pixels, which is over the limit');
  truncateSync(file, photoLimits.megabytes * 1e6 + 1);
  await refuses(null, 'is larger than 100 MB');
});
