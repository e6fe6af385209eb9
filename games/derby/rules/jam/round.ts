import type { Card } from '../../../../engine/cards';
import { assertDefined } from '../../../../engine/refusal';
import { beginActivation, playActivation } from '../activation/activation';
import { ask, her, jamOf, type Play, type Next, skaterAt } from '../bout';
import { valueOf } from '../cards/cards';
import { doChores } from '../cards/chores';
import { noteShown, speedCardOf } from '../cards/deck';
import { endJam } from './jam';
import { formPack } from './pack';
import { comeBack, dueBack, serveRound, wayBack } from './penalties';
import { judge } from './scoring';
import { attributeOf, blockersOn } from '../skaters';
import type { Jam, Skater } from '../state';
import { nearestTo } from '../track';

/** Takes a jam one step further. */
export function playJam(play: Play): Next {
  const { state } = play;
  const jam = jamOf(state);
  const chores = doChores(play);
  if (chores) return chores;
  if (state.activation) return playActivation(play);
  if (!jam.underWay) return beginRound(play, jam);
  const [level] = jam.order;
  if (level && !jam.calledOff) return activateFirst(play, jam, level);
  endRound(play, jam);
  return 'go-on';
}

/** D13, D27. */
function beginRound(play: Play, jam: Jam): Next {
  const back = dueBack(play.state);
  if (back >= 0) {
    const skater = skaterAt(play.state, back);
    const [lane, another] = wayBack(jam).lanes;
    if (another) return ask('return', skater.seat, back);
    comeBack(play, skater, assertDefined(lane, 'a free lane'));
    return 'go-on';
  }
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
  jam.round += 1;
  jam.underWay = true;
  for (const skater of jam.skaters) skater.spent = false;
  play.events.push({ type: 'round', rule: 'D13', round: jam.round });
  return 'go-on';
}

/** D13. Speed cards are turned up for a tie only when its turn comes, which cannot change the order. */
function activateFirst(play: Play, jam: Jam, level: number[]): Next {
  const { state } = play;
  if (level.length === 1) {
    jam.order.shift();
    beginActivation(play, assertDefined(level[0], 'a skater'));
    return 'go-on';
  }
  for (const index of level) {
    const skater = skaterAt(state, index);
    const card = speedCardOf(state, skater);
    if (!card) return ask('tie', skater.seat, index);
    if (!skater.shown) showSpeedCard(play, skater, card);
  }
  const merit = (index: number) => {
    const skater = skaterAt(state, index);
    return 100 * valueOf(assertDefined(skater.shown, 'a card face up')) + attributeOf(play, skater, 'speed');
  };
  // The group is in order of lanes, and the sort is stable.
  jam.order.splice(0, 1, ...level.toSorted((a, b) => merit(b) - merit(a)).map((index) => [index]));
  return 'go-on';
}

export function showSpeedCard(play: Play, skater: Skater, card: Card): void {
  skater.shown = card;
  play.events.push({ type: 'shown', rule: 'D13', ...her(skater), card });
  noteShown(play, skater.seat, card);
}

/** D27, D29, D32. A jam that is called off ends on the spot. */
function endRound(play: Play, jam: Jam): void {
  jam.underWay = false;
  jam.order = [];
  serveRound(play.state);
  if (!jam.calledOff) {
    formPack(play);
    judge(play);
  }
  if (jam.calledOff || jam.round >= play.options.jamRounds) endJam(play);
}
