import { cardName } from '../../engine/cards';
import { thumbnailSide } from '../../vision/live/motion';
import { Watcher } from '../../vision/live/watcher';
import { asImage, realNetworks } from './deck';
import { frameTime } from './film';

/** What the watcher makes of every other frame: "7♥", "?" for a card that it cannot read, "7♥ again?" for one that it asks about. */
export async function watch(played) {
  const networks = await realNetworks();
  const seen = { cards: [], arrivals: [], lastRunAt: 0 };
  let time = 0;
  const finder = (...input) => {
    seen.lastRunAt = time;
    return networks.finder(...input);
  };
  const watcher = new Watcher({ ...networks, finder });
  played.shots = played.wait(700).shots.filter((_, i) => i % 2 === 0);
  for await (const picture of played.frames()) {
    time += 2 * frameTime;
    const { data, info } = await asImage(picture)
      .resize(thumbnailSide)
      .raw()
      .toBuffer({ resolveWithObject: true });
    const report = await watcher.see({
      time,
      size: played.size,
      thumbnail: { ...info, data },
      picture: () => picture,
    });
    seen.arrivals.push(...(report?.arrivals.filter(({ isCorrection }) => !isCorrection) ?? []));
  }
  seen.cards = seen.arrivals.map(
    ({ sure, mayBeOld }) => (sure ? cardName(sure) : '?') + (mayBeOld ? ' again?' : ''),
  );
  return seen;
}
