import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { asImage } from '../camera/deck';
import { Film, frameTime } from '../camera/film';
import { openClub } from './served';

export const cameraStrip = (page) => page.getByRole('region', { name: 'Camera' });

/** Turns the camera on from the bar, and waits until the reader is ready. The set-up is left open. */
export async function turnCameraOn(page) {
  await page.getByRole('button', { name: 'Camera', exact: true }).click();
  await page.getByRole('button', { name: 'Turn the camera on' }).click();
  await page.getByLabel('Cards tried').waitFor({ timeout: 60_000 });
}

/** A club whose browser has this film, as a file, for its camera. */
export async function openFilmedClub(film, tableSize?) {
  const folder = mkdtempSync(join(tmpdir(), 'turncard-film-'));
  const usual = launchOptions();
  const browser = await chromium.launch({
    ...usual,
    args: [...usual.args, ...(await film.saveAs(join(folder, 'film.mjpeg')))],
  });
  const club = await openClub(browser, tableSize);
  async function close() {
    await club.close();
    await browser.close();
    rmSync(folder, { recursive: true });
  }
  return { ...club, browser, close };
}

/** Runs in the page. A file cannot wait for the game, so here a canvas stands in for the camera. */
function plugIn([width, height]) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const brush = canvas.getContext('2d');
  const webcam = (window.webcam = { tracks: [], failure: null });
  const label = 'Club webcam';
  navigator.mediaDevices.enumerateDevices = async () => [{ kind: 'videoinput', deviceId: 'club', label }];
  navigator.mediaDevices.getUserMedia = async () => {
    if (webcam.failure) throw new DOMException('', webcam.failure);
    const stream = canvas.captureStream();
    webcam.tracks.push(Object.defineProperty(stream.getVideoTracks()[0], 'label', { value: label }));
    return stream;
  };
  setInterval(() => brush.drawImage(canvas, 0, 0), 200);
  webcam.play = async (jpegs, frameTime) => {
    const frames = await Promise.all(
      jpegs.map((jpeg) =>
        createImageBitmap(new Blob([Uint8Array.from(atob(jpeg), (byte) => byte.charCodeAt(0))])),
      ),
    );
    for (const frame of frames) {
      brush.drawImage(frame, 0, 0);
      await new Promise((next) => setTimeout(next, frameTime));
    }
  };
}

/** Gives the page a camera, and a function that shows it a scene and then holds still. */
export async function plugInCamera(page, film = new Film([800, 450], 150)) {
  await page.addInitScript(plugIn, film.size);
  await page.evaluate(plugIn, film.size);
  async function show(scene, alter = (image) => image) {
    film.shots = [];
    scene(film).wait(70);
    film.shots = film.shots.filter((_, i, all) => (all.length - i) % 2 === 1);
    const jpegs = [];
    for await (const frame of film.frames())
      jpegs.push((await alter(asImage(frame)).jpeg().toBuffer()).toString('base64'));
    await page.evaluate(([frames, time]) => window.webcam.play(frames, time), [jpegs, 2 * frameTime]);
  }
  await show((film) => film);
  return show;
}
