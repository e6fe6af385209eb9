import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import type { Size } from './picture';

/** The build's copies of the runtime and the weights, by how their names begin. */
export type ReaderFile = 'ort-wasm' | 'finder' | 'index' | 'face';

/** Gives each picture's scores. The pictures are of one size, as `Pyramid.cut` makes them. */
export type Network = (pictures: Float32Array[], size: Size) => Promise<Float32Array[]>;

export type Networks = Record<Exclude<ReaderFile, 'ort-wasm'>, Network>;

async function networkFrom(weights: Uint8Array): Promise<Network> {
  const session = await InferenceSession.create(weights);
  return async (pictures, [width, height]) => {
    if (pictures.length === 0) return [];
    const batch = new Float32Array(pictures.length * 3 * width * height);
    pictures.forEach((picture, i) => batch.set(picture, i * picture.length));
    const { scores } = await session.run({
      pictures: new Tensor(batch, [pictures.length, 3, height, width]),
    });
    const all = scores?.data;
    if (!(all instanceof Float32Array)) throw new Error('The network gave no scores');
    const each = all.length / pictures.length;
    return pictures.map((_, i) => all.subarray(i * each, (i + 1) * each));
  };
}

export async function loadNetworks(read: (file: ReaderFile) => Promise<Uint8Array>): Promise<Networks> {
  // The other core is the game's, and threads would need a cross-origin isolated page.
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = await read('ort-wasm');
  return {
    finder: await networkFrom(await read('finder')),
    index: await networkFrom(await read('index')),
    face: await networkFrom(await read('face')),
  };
}
