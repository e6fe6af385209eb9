import type { Refusal } from '../../../../../engine/refusal';
import { lagoonFormat } from '../../../rules/lagoons/format';
import { refuse } from '../../../rules/refusals';
import type { Photo } from './edits/photo';

/** The longest that a photo's base64 may be. The rest of a lagoon's file is kept for its outlines. */
const mostLetters = lagoonFormat.mostBytes * 0.7;

/** The longest side in pixels, and the JPEG quality, from best to smallest. */
const attempts = [
  [2400, 0.82],
  [2000, 0.72],
  [1600, 0.65],
  [1100, 0.55],
] as const;

const canvasOf = (width: number, height: number) =>
  Object.assign(document.createElement('canvas'), { width, height });

function encoded(image: ImageBitmap | HTMLCanvasElement, longest: number, quality: number): Photo {
  const scale = Math.min(1, longest / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const element = canvasOf(width, height);
  const canvas = element.getContext('2d');
  if (canvas) {
    // A JPEG has no transparency, and a plan drawn in black would be lost on black.
    Object.assign(canvas, { fillStyle: 'white', imageSmoothingQuality: 'high' });
    canvas.fillRect(0, 0, width, height);
    canvas.drawImage(image, 0, 0, width, height);
  }
  return { jpeg: element.toDataURL('image/jpeg', quality).split(',')[1] ?? '', width, height };
}

function shrunk(image: ImageBitmap | HTMLCanvasElement): Photo | Refusal {
  for (const [longest, quality] of attempts) {
    const photo = encoded(image, longest, quality);
    if (photo.jpeg.length <= mostLetters) return photo;
  }
  return refuse('photoTooDetailed');
}

/** The right way up, small enough to keep, and without the camera's notes of where it was taken. */
export async function readPhoto(file: File): Promise<Photo | Refusal> {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return refuse('notAPicture', file.name);
  const photo = shrunk(image);
  image.close();
  return photo;
}

/** A quarter turn clockwise, for a photo that was taken from the end of the table. */
export async function turnPhoto({ jpeg }: Photo): Promise<Photo | Refusal> {
  const image = await decodePhoto(jpeg);
  if (!image) return damagedPhoto;
  const turned = canvasOf(image.height, image.width);
  const canvas = turned.getContext('2d');
  canvas?.setTransform(0, 1, -1, 0, image.height, 0);
  canvas?.drawImage(image, 0, 0);
  image.close();
  return shrunk(turned);
}

export const damagedPhoto = refuse('photoDamaged');

/** Null if it is damaged. The page's policy allows no `data:` pictures, so the bytes are decoded here. */
export async function decodePhoto(jpeg: string): Promise<ImageBitmap | null> {
  try {
    const bytes = Uint8Array.from(atob(jpeg), (letter) => letter.charCodeAt(0));
    return await createImageBitmap(new Blob([bytes], { type: 'image/jpeg' }));
  } catch {
    return null;
  }
}
