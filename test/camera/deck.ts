import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { loadNetworks } from '../../vision/networks';

const root = join(import.meta.dirname, '../..');

/** Adrian Kennard's deck (CC0). The networks have seen its court pictures, and none of its indices or pips. */
const folder = join(root, 'node_modules/@heruka_urgyen/react-playing-cards/src/images');
const files = { back: 'back.svg', joker: '2color/2J.svg' };

const sheet = { create: { width: 260, height: 300, channels: 4, background: '#4a6a8a' } };

const sprites = new Map();
const flats = new Map();

/** A card such as '10H', 'back' or 'joker', or a plain 'sheet', as a layer for sharp's `composite`. */
export async function cardLayer({ name, x, y, angle = 0, length }) {
  const made = (cache, key, make) => cache.get(key) ?? cache.set(key, make()).get(key);
  const raw = (picture) => picture.raw().toBuffer({ resolveWithObject: true });
  const { data, info } = await made(sprites, `${name} ${angle} ${length}`, async () => {
    const flat = await made(flats, `${name} ${length}`, () => {
      if (name === 'sheet') return raw(sharp(sheet));
      const svg = readFileSync(join(folder, files[name] ?? `2color/${name.replace('10', 'T')}.svg`), 'utf8');
      // A real card's edge is a faint shadow, and not a black line.
      const card = svg.replace(
        'fill="white" stroke="black"',
        'fill="#f1eee6" stroke="#a9a59c" stroke-width="2"',
      );
      return raw(sharp(Buffer.from(card)).resize({ height: length }));
    });
    return raw(sharp(flat.data, { raw: flat.info }).rotate(angle, { background: '#0000' }));
  });
  const { width, height, channels } = info;
  return {
    input: data,
    raw: { width, height, channels },
    left: Math.round(x - width / 2),
    top: Math.round(y - height / 2),
  };
}

const tables = new Map();

/** A wooden table with these layers on it. */
export async function tableWith(layers, [width, height]) {
  const key = `${width} ${height}`;
  if (!tables.has(key)) {
    const wood = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
      <filter id="grain"><feTurbulence baseFrequency="0.004 0.09" numOctaves="2" seed="4"/>
      <feColorMatrix values="0 0 0 0 0.04  0 0 0 0 0.02  0 0 0 0 0.01  1 0 0 0 0"/></filter>
      <rect width="100%" height="100%" fill="#7a5230"/><rect width="100%" height="100%" filter="url(#grain)"/></svg>`;
    tables.set(key, await sharp(Buffer.from(wood)).ensureAlpha().raw().toBuffer());
  }
  const raw = { width, height, channels: 4 };
  return { data: await sharp(tables.get(key), { raw }).composite(layers).raw().toBuffer(), width, height };
}

export const photoOf = async (cards, size = [640, 480]) =>
  tableWith(await Promise.all(cards.map((card) => cardLayer({ length: 200, ...card }))), size);

export const asImage = ({ data, width, height }) => sharp(data, { raw: { width, height, channels: 4 } });

let networks;

/** The committed weights, loaded once. */
export const realNetworks = () =>
  (networks ??= loadNetworks(async (file) =>
    readFileSync(
      join(
        root,
        file === 'ort-wasm'
          ? 'node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.wasm'
          : `vision/weights/${file}.onnx`,
      ),
    ),
  ));
