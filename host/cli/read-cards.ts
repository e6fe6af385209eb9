import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { cardName } from '../../engine/cards';
import { listed } from '../../engine/words';
import type { ReaderFile } from '../../vision/networks';
import { type Reading, readPicture, thoroughSearch } from '../../vision/reader';
import { fail, print, printable } from './flags';
import { readPhoto } from './photos';

/** The build holds one copy of the runtime and the weights, among the pages' files. */
async function builtFile(start: ReaderFile): Promise<Uint8Array> {
  const folder = join(import.meta.dirname, '../renderer/assets');
  const name = (await readdir(folder)).find((each) => each.startsWith(start) && /\.(wasm|onnx)$/.test(each));
  return readFile(join(folder, name ?? fail('The card reader has not been built. Run npm start.')));
}

const sureOf = ({ sure }: Reading) => (sure?.suits.length === 1 ? sure : []);

function inWords(file: string, cards: Reading[]): string {
  const sure = cards.flatMap(sureOf).map(cardName);
  const doubts = cards
    .filter((card) => card.sure?.suits.length !== 1 && (card.sure ?? card.isWhole))
    .map(({ guesses }) => guesses.slice(0, 2).map(cardName).join(' or '));
  return `${printable(file)}: ${sure.join(' ') || 'no card that is sure'}${doubts.length > 0 ? ` (unsure: ${listed(doubts)})` : ''}`;
}

export function addReadCards(program: Command): void {
  const command: Command = program
    .command('read-cards')
    .description("read the playing cards in photographs, as the app's camera would")
    .argument('<files...>', 'JPEG or PNG pictures')
    .action(async (files: string[]) => {
      const { loadNetworks } = await import('../../vision/networks');
      let networks;
      const read = [];
      for (const file of files) {
        const photo = await readPhoto(file);
        networks ??= await loadNetworks(builtFile);
        const { cards } = await readPicture(networks, photo, thoroughSearch(photo));
        read.push({ file, cards: cards.sort((a, b) => a.box.middle[0] - b.box.middle[0]) });
      }
      print(
        command,
        read.map(({ file, cards }) => ({
          file,
          cards: cards.flatMap(sureOf).map(({ rank, suits }) => ({ rank, suit: suits })),
        })),
        read.map(({ file, cards }) => inWords(file, cards)),
      );
    });
}
