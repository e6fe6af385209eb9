import { assertDefined } from '../../../../engine/refusal';
import { beginActivation } from '../activation/activation';
import { showSpeedCard } from '../activation/opening';
import { ask, type Play, type Next, skaterAt } from '../bout';
import { valueOf } from '../cards/cards';
import { speedCardOf } from '../cards/deck';
import { presetOf } from '../presets';
import { attributeOf, blockersOn } from '../skaters';
import type { Jam, Skater } from '../state';
import { nearestTo } from '../track';

/** D13: front first. Level skaters share a group, in the order of their lanes. */
export function putInOrder(jam: Jam): void {
  const blockers = blockersOn(jam).sort((a, b) => a.distance - b.distance);
  jam.middle = blockers[Math.floor((blockers.length - 1) / 2)]?.distance ?? jam.middle;
  const placeOf = ({ distance }: Skater) => nearestTo(jam.middle, distance);
  const skating = [...jam.skaters.entries()]
    .filter(([, skater]) => skater.onTrack)
    .sort(([, a], [, b]) => a.lane - b.lane);
  const places = [...new Set(skating.map(([, skater]) => placeOf(skater)))].sort((a, b) => b - a);
  jam.order = places.map((place) =>
    skating.flatMap(([index, skater]) => (placeOf(skater) === place ? index : [])),
  );
}

/** D13, D42: what settles a tie, and then what settles it if those are equal. Null until her cards are known. */
function claimOf(play: Play, skater: Skater): [number, number] | null {
  if (presetOf(play).speedCard === 'either')
    return skater.ready && [skater.ready.speed, skater.ready.strategy];
  const card = speedCardOf(play.state, skater);
  if (card && !skater.shown) showSpeedCard(play, skater, card);
  return card && [valueOf(card), attributeOf(play, skater, 'speed')];
}

/** D13, D42. Cards are turned up for a tie only when its turn comes, which cannot change the order. */
export function activateFirst(play: Play, jam: Jam, level: number[]): Next {
  if (level.length === 1) {
    jam.order.shift();
    beginActivation(play, assertDefined(level[0], 'a skater'));
    return 'go-on';
  }
  const claims: { index: number; first: number; second: number }[] = [];
  for (const index of level) {
    const skater = skaterAt(play.state, index);
    const claim = claimOf(play, skater);
    if (claim) claims.push({ index, first: claim[0], second: claim[1] });
    else if (presetOf(play).speedCard === 'laid') return ask('tie', skater.seat, index);
    else {
      beginActivation(play, index, true);
      return 'go-on';
    }
  }
  // The group is in order of lanes, and the sort is stable.
  claims.sort((a, b) => b.first - a.first || b.second - a.second);
  jam.order.splice(0, 1, ...claims.map(({ index }) => [index]));
  return 'go-on';
}
