import { cardName } from '../../../../engine/cards';
import { shortened } from '../../../../engine/words';
import { type Bout } from '../../rules/bout';
import { rankName } from '../../rules/cards/cards';
import { presetOf } from '../../rules/presets';
import { isJammer } from '../../rules/skaters';
import type { Skater } from '../../rules/state';
import { allLanes, type Cell, lap, markAt } from '../../rules/track';
import { shortName } from '../../rules/words/names';
import type { ClearView } from '../../../../renderer/kit/board/clear-view';
import {
  type Box,
  boxAround,
  claimPlace,
  grown,
  intersection,
  nearestIn,
  overlap,
} from '../../../../renderer/kit/board/labels';
import type { Point } from '../../../../renderer/kit/board/paint';
import { conditionsOf } from '../model/conditions';
import { floor, middleOf } from './oval';
import { fixturesOf } from './rink';
import { placesFor } from './tag-places';
import { jammerRadius, measureTag, tagSize } from './tokens';

interface Tag {
  name: string;
  /** Whatever most needs saying about her, or nothing. */
  note: string;
  size: number;
  box: Box;
}

/** In feet, between a tag and anything else. */
const gap = 0.25;

/** The marks on the track, which a tag covers only if it must. */
const marks = Array.from({ length: lap }, (_, distance) => distance).flatMap((distance) =>
  allLanes.flatMap((lane) =>
    markAt(distance, lane) ? { ...boxAround(middleOf({ distance, lane }), 2), weight: 3 } : [],
  ),
);

/** The skaters who get a name tag: the one being asked, the two in a block or a whip, the jammers, and anyone in trouble. */
export function skatersToName({ state: { phase, jam, activation } }: Bout, active: number | null): number[] {
  if (phase !== 'skating') return [];
  const busy = [active, activation?.skater, activation?.offers[0]?.by];
  return (jam?.skaters ?? []).flatMap((skater, index) =>
    busy.includes(index) || isJammer(skater) || skater.down || skater.outOfPlay ? index : [],
  );
}

/** D42: the card that she was dealt, once it is turned up, or the speed that she has declared. */
function cardNote(bout: Bout, { shown, ready }: Skater): string {
  if (ready) return `speed ${rankName(ready.speed)}`;
  return shown && presetOf(bout).speedCard === 'either' ? `dealt ${cardName(shown)}` : '';
}

/** The more tags there are round one pack, and the larger their lettering, the less of a name they have. */
const lettersAt = (size: number, tags: number): number =>
  tags <= 5 || size <= tagSize ? 13 : size > 2.1 ? 7 : 9;

/** Whether the line to a tag would pass under a panel, so that nobody could follow it. */
function isCutOff(from: Point, tag: Box, covered: Box[]): boolean {
  const to = nearestIn(tag, from);
  const along = (share: number) =>
    boxAround([from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])], gap);
  return covered.some(
    (cover) =>
      overlap(along(0), cover) === 0 && [0.25, 0.5, 0.75].some((share) => overlap(along(share), cover) > 0),
  );
}

/**
 * The tags of those who are `named` and in the picture, and their places, which keep off the `planned` cells.
 * The one being asked has first pick, and then the jammers.
 */
export function tagsOf(
  bout: Bout,
  named: number[],
  active: number | null,
  { shown, covered, leastLettering }: ClearView,
  planned: Cell[],
): Map<number, Tag> {
  const size = Math.max(tagSize, leastLettering);
  const skating = [...(bout.state.jam?.skaters.entries() ?? [])].filter(([, skater]) => skater.onTrack);
  const within = grown(intersection(shown, { x: 0, y: 0, ...floor }), -gap);
  const taken = [
    ...covered.map((box) => grown(box, gap)),
    ...skating.map(([, skater]) => boxAround(middleOf(skater), isJammer(skater) ? 2 * jammerRadius : 3.4)),
    ...planned.map((cell) => boxAround(middleOf(cell), 2.4)),
  ];
  const preset = presetOf(bout);
  const painted = [...fixturesOf(preset), ...(preset.marks ? marks : [])];
  const priority = ([index, skater]: [number, Skater]) =>
    Number(index === active) * 2 + Number(isJammer(skater));
  const tags = new Map<number, Tag>();
  for (const [index, skater] of skating
    .filter(([each, skater]) => named.includes(each) && overlap(boxAround(middleOf(skater), 1), shown) > 0)
    .sort((a, b) => priority(b) - priority(a))) {
    const number = String(skater.place + 1);
    const name = `${number} ${shortened(shortName(bout, skater), lettersAt(size, named.length))}`;
    const [condition = cardNote(bout, skater), ...more] = conditionsOf(bout, skater);
    const wordings = [
      { name, note: more.length > 0 ? `${condition} +${more.length}` : condition },
      { name, note: '' },
      { name: number, note: '' },
    ];
    // The tag is shortened until it fits somewhere. Her token shows her number and her condition in any case.
    for (const wording of wordings) {
      const { width, height } = measureTag(wording.name, wording.note, size);
      const [first, ...rest] = placesFor(skater, width, height, within).filter(
        (place) =>
          !taken.some((other) => overlap(place, other) > 0) && !isCutOff(middleOf(skater), place, covered),
      );
      if (!first || width > within.width) continue;
      const box = claimPlace(floor, painted, [first, ...rest]);
      taken.push(grown(box, gap));
      tags.set(index, { ...wording, size, box });
      break;
    }
  }
  return tags;
}
