import type { Picture } from '../../vision/picture';
import { readFile } from './files';
import { fail } from './flags';

export const photoLimits = { megabytes: 100, megapixels: 120 };

/** A larger photograph is shrunk to this as it is decoded. */
const longestSide = 3000;
const leastSide = 16;

/** A JPEG or a PNG, the right way up. */
export async function readPhoto(file: string): Promise<Picture> {
  const { default: sharp } = await import('sharp');
  // No other decoder is let near the file.
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: ['VipsForeignLoadJpegBuffer', 'VipsForeignLoadPngBuffer'] });

  const { megabytes, megapixels } = photoLimits;
  const bytes = await readFile(file, megabytes * 1e6);
  if (bytes.length > megabytes * 1e6) fail(`${file} is larger than ${megabytes} MB.`);
  if (bytes.length === 0) fail(`${file} is empty.`);
  const photo = sharp(bytes, { limitInputPixels: false, failOn: 'error', autoOrient: true });
  const { width, height } = await photo.metadata().catch(() => fail(`${file} is not a JPEG or PNG picture.`));
  const size = `${file} is ${width} by ${height} pixels`;
  if (width * height > megapixels * 1e6)
    fail(`${size}, which is over the limit of ${megapixels} megapixels.`);
  if (Math.min(width, height) < leastSide) fail(`${size}, which is too small to show a card.`);

  const { data, info } = await photo
    .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(() => fail(`${file} is damaged, or was cut short.`));
  return { width: info.width, height: info.height, data };
}
