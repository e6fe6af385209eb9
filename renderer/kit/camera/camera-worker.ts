import runtime from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import { thumbnailSide } from '../../../vision/live/motion';
import { type Frame, Watcher } from '../../../vision/live/watcher';
import { loadNetworks } from '../../../vision/networks';
import type { Picture } from '../../../vision/picture';
import face from '../../../vision/weights/face.onnx?url';
import finder from '../../../vision/weights/finder.onnx?url';
import index from '../../../vision/weights/index.onnx?url';
import type { FromWorker, ToWorker, Zone } from './messages';

/** Milliseconds between frames. */
const pause = { idle: 200, busy: 25 };
/** A camera's first frames are dark. A pile that came out of that dark would be taken for a new card. */
const warmUp = 1200;
const longestSide = 1280;

const files = { 'ort-wasm': runtime, finder, index, face };
const tell = (message: FromWorker) => postMessage(message);
const fail = (error: unknown) => tell({ type: 'failed', reason: String(error) });

/** Draws the zone of a frame, with its longer side no more than this. Nothing beyond the zone is ever drawn. */
function painter(side: number) {
  const canvas = new OffscreenCanvas(1, 1);
  const brush = canvas.getContext('2d', { willReadFrequently: true, alpha: false });
  if (!brush) throw new Error('There is no canvas');
  function sizeOf({ displayWidth, displayHeight }: VideoFrame, zone: Zone): [number, number] {
    const [width, height] = [displayWidth * zone.width, displayHeight * zone.height];
    const scale = Math.min(1, side / Math.max(width, height));
    return [Math.round(width * scale), Math.round(height * scale)];
  }
  const paint = (frame: VideoFrame, zone: Zone): Picture => {
    const [width, height] = sizeOf(frame, zone);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const [across, down] = [frame.displayWidth, frame.displayHeight];
    brush.drawImage(
      frame,
      zone.left * across,
      zone.top * down,
      zone.width * across,
      zone.height * down,
      0,
      0,
      width,
      height,
    );
    return { width, height, data: brush.getImageData(0, 0, width, height).data };
  };
  return { sizeOf, paint };
}

async function run(): Promise<void> {
  const networks = await loadNetworks(
    async (file) => new Uint8Array(await (await fetch(files[file])).arrayBuffer()),
  );
  const [small, large] = [painter(thumbnailSide), painter(longestSide)];
  let firstFrameAt: number | undefined;
  let watching: { view: string; watcher: Watcher } | undefined;

  async function see(video: VideoFrame, zone: Zone): Promise<void> {
    const size = large.sizeOf(video, zone);
    const view = JSON.stringify([zone, size]);
    if (watching?.view !== view) watching = { view, watcher: new Watcher(networks) };
    let picture: Picture | undefined;
    const frame: Frame = {
      time: performance.now(),
      size,
      thumbnail: small.paint(video, zone),
      picture: () => (picture ??= large.paint(video, zone)),
    };
    const report = await watching.watcher.see(frame);
    if (report) tell({ type: 'report', report });
  }

  addEventListener('message', async ({ data: { frame, zone } }: MessageEvent<ToWorker>) => {
    try {
      if (frame && performance.now() - (firstFrameAt ??= performance.now()) > warmUp) await see(frame, zone);
      setTimeout(() => tell({ type: 'frame-wanted' }), watching?.watcher.isIdle ? pause.idle : pause.busy);
    } catch (error) {
      fail(error);
    } finally {
      frame?.close();
    }
  });
  tell({ type: 'frame-wanted' });
}

run().catch(fail);
