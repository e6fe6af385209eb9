import { ask, coachOf, type Play, type Next, seats } from './bout';
import { beginJam } from './jam/jam';
import { lineUpOf } from './jam/line-up';
import { playJam } from './jam/round';
import { presetOf } from './presets';
import { canCallOn } from './skaters';
import type { State } from './state';

/** D8, D40: both coaches choose at once, and the line-ups are revealed together. */
function lineUps(play: Play): Next {
  const { state, events } = play;
  const purpose = presetOf(play).setSkaters ? 'start' : 'line-up';
  const needs = seats.flatMap((seat) => (coachOf(state, seat).chosen ? [] : ask(purpose, seat)));
  if (needs.length > 0) return needs;
  for (const seat of seats)
    events.push({ type: 'lined-up', rule: 'D8', seat, members: [...lineUpOf(state, seat).skaters] });
  state.bench = seats.filter((seat) => canCallOn(play, seat, 'Bench manager'));
  state.phase = 'bench';
  return 'go-on';
}

/** D4. The home side's manager is asked first. */
function bench(play: Play): Next {
  const [seat] = play.state.bench;
  if (seat !== undefined) return ask('bench', seat);
  beginJam(play);
  return 'go-on';
}

const phases: Record<State['phase'], (play: Play) => Next> = {
  'line-ups': lineUps,
  bench,
  skating: playJam,
  break: () => ask('break', null),
  over: () => [],
};

/** Plays on to the next questions, or to the end of the bout. */
export function playOn(play: Play): void {
  let next: Next = 'go-on';
  while (next === 'go-on') next = phases[play.state.phase](play);
  play.state.needs = next;
}
