import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { readPhoto } from '../host/cli/photos';
import { realNetworks } from '../test/camera/deck';
import { readPicture, thoroughSearch } from '../vision/reader';
import { report, reportLeast } from './report';

const rankNames = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const rankOf = (name) => 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ')[rankNames.indexOf(name)] ?? name;

/** Each `NAME_labels.csv` describes the folder `NAME`: filename, class, and if it has them, suit and a box. */
function labelsIn(folder, sheet) {
  const { data } = Papa.parse(readFileSync(join(folder, sheet), 'utf8'), {
    header: true,
    skipEmptyLines: true,
  });
  return Map.groupBy(data, ({ filename }) => join(folder, sheet.replace('_labels.csv', ''), filename));
}

/** Labelled boxes are drawn tight, and by eye. */
const slack = 15;

function fits(label, { sure, corners }) {
  const isInBox = ({ middle: [x, y] }) =>
    x > label.xmin - slack && x < +label.xmax + slack && y > label.ymin - slack && y < +label.ymax + slack;
  return (
    rankOf(label.class) === sure.rank &&
    (label.suit ?? sure.suits) === sure.suits &&
    (!label.xmin || corners.some(isInBox))
  );
}

const gap = ({ xmin, xmax, ymin, ymax }, { corners: [{ middle }] }) =>
  Math.hypot(
    Math.max(0, xmin - middle[0], middle[0] - xmax),
    Math.max(0, ymin - middle[1], middle[1] - ymax),
  );

/** A card is right only if its rank and its suit are both sure, as `read-cards --json` would give it. */
export async function benchPhotographs(folder) {
  const networks = await realNetworks();
  for (const sheet of readdirSync(folder).filter((name) => name.endsWith('_labels.csv'))) {
    const photos = labelsIn(folder, sheet);
    const [missed, wrong] = [[], []];
    let count = 0;
    for (const [file, labels] of photos) {
      const photo = await readPhoto(file);
      const { cards } = await readPicture(networks, photo, thoroughSearch(photo));
      count += labels.length;
      const { filename } = labels[0];
      for (const card of cards.filter(({ sure }) => sure?.suits.length === 1)) {
        // Boxes overlap, so the nearest is taken.
        const [place = -1] = [...labels.keys()]
          .filter((i) => fits(labels[i], card))
          .sort((a, b) => gap(labels[a], card) - gap(labels[b], card));
        if (place < 0) wrong.push(`${filename} ${card.sure.rank}${card.sure.suits}`);
        else labels.splice(place, 1);
      }
      missed.push(...labels.map((label) => `${filename} ${label.class}`));
    }
    const right = count - missed.length;
    console.log(`\n${sheet}: ${photos.size} photographs. Not read: ${missed.join(', ') || 'none'}`);
    reportLeast('Cards read right, %', (100 * right) / count, 97, `${right} of ${count}`);
    report('Cards given as sure, and not in the labels', wrong.length, 0, wrong.join(', ') || 'none');
  }
}
