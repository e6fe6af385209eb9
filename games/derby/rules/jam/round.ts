import { playActivation } from '../activation/activation';
import { ask, jamOf, type Play, type Next, skaterAt } from '../bout';
import { doChores } from '../cards/chores';
import { formPack } from '../pack/out-of-play';
import { callPace, noBid } from '../pack/pace';
import { presetOf } from '../presets';
import { roundsInJam } from '../setup';
import type { Jam } from '../state';
import { endJam } from './jam';
import { activateFirst, putInOrder } from './order';
import { comeBack, dueBack, middleOf, serveRound, wayBack } from './penalties';
import { judge } from './scoring';

/** Takes a jam one step further. */
export function playJam(play: Play): Next {
  const { state } = play;
  const jam = jamOf(state);
  const chores = doChores(play);
  if (chores) return chores;
  if (state.activation) return playActivation(play);
  if (!jam.underWay) return beginRound(play, jam);
  if (jam.bids) return callPace(play, jam.bids);
  const [level] = jam.order;
  if (level && !jam.calledOff) return activateFirst(play, jam, level);
  endRound(play, jam);
  return 'go-on';
}

/** D13, D27, D36. */
function beginRound(play: Play, jam: Jam): Next {
  const { state } = play;
  const { blockers, refill } = presetOf(play);
  const back = dueBack(state);
  if (back >= 0) {
    const skater = skaterAt(state, back);
    const { lanes } = wayBack(jam);
    if (lanes.length > 1 && blockers === 'singly') return ask('return', skater.seat, back);
    comeBack(play, skater, middleOf(lanes));
    return 'go-on';
  }
  if (blockers === 'together') jam.bids = [noBid, noBid];
  else putInOrder(jam);
  if (refill === 'round') for (const { deck } of state.coaches) deck.chores.push('fill');
  jam.round += 1;
  jam.underWay = true;
  for (const skater of jam.skaters) skater.spent = false;
  play.events.push({ type: 'round', rule: 'D13', round: jam.round });
  return 'go-on';
}

/** D27, D29, D32. A jam that is called off ends on the spot. */
function endRound(play: Play, jam: Jam): void {
  jam.underWay = false;
  jam.order = [];
  serveRound(play.state);
  if (!jam.calledOff) {
    if (presetOf(play).outOfPlay) formPack(play);
    judge(play);
  }
  if (jam.calledOff || jam.round >= roundsInJam(play)) endJam(play);
}
