import type Konva from 'konva';
import { shortened } from '../../../engine/words';
import { type Bout, of } from '../../../rules/derby/bout';
import { isJammer } from '../../../rules/derby/skaters';
import type { Skater } from '../../../rules/derby/state';
import { lanes } from '../../../rules/derby/track';
import { shortName } from '../../../rules/derby/words/names';
import { type Box, boxAround, claimPlace, overlap } from '../../ui/labels';
import { conditionsOf } from '../conditions';
import { floor, innerRadius, middleOf, outerRadius, pointAt } from './oval';
import { furniture } from './rink';
import { nameTag, tagSize } from './tokens';

/** Whom the room is watching: the one being asked, the two in a block or a whip, the jammers, and anyone in trouble. */
export function inTheNews({ state: { phase, jam, activation } }: Bout, active: number | null): number[] {
  if (phase !== 'skating') return [];
  const busy = [active, activation?.skater, activation?.offers[0]?.by];
  return (jam?.skaters ?? []).flatMap((skater, index) =>
    busy.includes(index) || isJammer(skater) || skater.down || skater.outOfPlay ? index : [],
  );
}

/** The more tags there are round one pack, and the larger their lettering, the less of a name they have. */
const lettersAt = (size: number, tags: number): number =>
  tags <= 5 || size <= tagSize ? 13 : size > 2.45 ? 5 : size > 2.1 ? 7 : 9;

/** The tags of those who are `named`, and their places. The one being asked has first pick, and then the jammers. */
export function tagsOf(
  bout: Bout,
  named: number[],
  active: number | null,
  size: number,
): Map<number, { tag: Konva.Group; box: Box }> {
  const skating = [...(bout.state.jam?.skaters.entries() ?? [])].filter(([, skater]) => skater.onTrack);
  const taken = [
    ...furniture,
    ...skating.map(([, skater]) => ({ ...boxAround(middleOf(skater), 3.6), weight: 30 })),
  ];
  const claim = ([index, skater]: [number, Skater]) =>
    Number(index === active) * 2 + Number(isJammer(skater));
  const tags = new Map<number, { tag: Konva.Group; box: Box }>();
  for (const [index, skater] of skating
    .filter(([each]) => named.includes(each))
    .sort((a, b) => claim(b) - claim(a))) {
    const number = String(skater.place + 1);
    const name = `${number} ${shortened(shortName(bout, skater), lettersAt(size, named.length))}`;
    const conditions = conditionsOf(bout, skater);
    const wordings: [string, string[]][] = [
      [name, conditions],
      [number, conditions],
      [number, []],
    ];
    const look = {
      seat: skater.seat,
      colour: of(bout.teams, skater.seat).colour,
      lit: index === active,
      size,
    };
    // She says less until her tag lies on no other. Her token has her number in any case.
    for (const [words, notes] of wordings) {
      const tag = nameTag(words, notes, look);
      const box = claimPlace(floor, [...taken], placesFor(skater, tag.width(), tag.height()));
      if ([...tags.values()].some((other) => overlap(box, other.box) > 0.05)) continue;
      taken.push({ ...box, weight: 300 });
      tags.set(index, { tag, box });
      break;
    }
  }
  return tags;
}

/** Names stand off the track, so that they hide no mark: outside for the outer lanes, and otherwise in the infield. */
function placesFor({ distance, lane }: Skater, width: number, height: number): [Box, ...Box[]] {
  function beside(side: 1 | -1, gap: number, shift: number) {
    const edge = side > 0 ? outerRadius : innerRadius;
    const [[x, y], [outX, outY]] = [pointAt(distance + shift, edge), pointAt(distance + shift, edge + side)];
    const [dx, dy] = [outX - x, outY - y];
    const reach = gap + (Math.abs(dx) * width + Math.abs(dy) * height) / 2;
    const far = gap + Math.abs(shift) * 2 + (side > 0 === lane > lanes / 2 ? 0 : 3.5);
    return { far, box: boxAround([x + dx * reach, y + dy * reach], width, height) };
  }
  const shifts = [0, 0.5, -0.5, 1, -1, 1.6, -1.6, 2.3, -2.3, 3.2, -3.2];
  const row = height * 1.09;
  const places = shifts.flatMap((shift) => [
    beside(1, 0.5, shift),
    beside(1, 0.6 + row, shift),
    ...[0, 1, 2, 3, 4].map((rows) => beside(-1, 0.5 + rows * row, shift)),
  ]);
  return [
    beside(lane > lanes / 2 ? 1 : -1, 0.5, 0).box,
    ...places.sort((a, b) => a.far - b.far).map(({ box }) => box),
  ];
}
