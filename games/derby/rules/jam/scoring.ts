import type { Seat } from '../../../../engine/game';
import { sum } from '../../../../engine/lists';
import { coachOf, formToChange, her, jamOf, of, other, type Play, seats } from '../bout';
import { presetOf } from '../presets';
import { atPost, blockersOn, isJammer } from '../skaters';
import type { Jam, Skater } from '../state';
import { jammerPost, lap } from '../track';

/** D30: the distance that would make a jammer lead. It is out of reach once that has been awarded. */
export function leadLine(jam: Jam): number {
  if (jam.leadTeam !== null) return Infinity;
  let front = -Infinity;
  for (const skater of jam.skaters)
    if (skater.onTrack && !isJammer(skater) && skater.outOfPlay !== 'ahead')
      front = Math.max(front, skater.distance);
  return front + 1;
}

/** D30. */
function awardLead(play: Play, jam: Jam): void {
  if (jam.leadTeam !== null || !presetOf(play).leadJammer) return;
  const line = leadLine(jam);
  const [first] = jam.skaters
    .filter((skater) => skater.onTrack && isJammer(skater) && skater.distance >= line)
    .sort((a, b) => b.distance - a.distance || a.lane - b.lane);
  if (!first) return;
  jam.lead = jam.skaters.indexOf(first);
  jam.leadTeam = first.seat;
  play.events.push({ type: 'lead', rule: 'D30', ...her(first) });
}

const lapsOn = (jammer: Skater, blocker: Skater) =>
  Math.floor((jammer.distance - blocker.distance - 1) / lap);

/** D31: how often each opposing blocker now counts as lapped. It never goes down. */
function lapsNow(jam: Jam, jammer: Skater): number[] {
  const rivals = other(jammer.seat);
  const before = of(jam.lapped, rivals);
  const present = before.map((_, post) => {
    const blocker = atPost(jam, rivals, post);
    return blocker?.onTrack && blocker.outOfPlay !== 'ahead' ? blocker : null;
  });
  const laps = before.map((count, post) => {
    const blocker = present[post];
    return blocker ? Math.max(count, lapsOn(jammer, blocker)) : count;
  });
  const own = present.some(Boolean) ? [] : blockersOn(jam).filter(({ seat }) => seat === jammer.seat);
  const most = Math.max(...laps, ...own.map((blocker) => lapsOn(jammer, blocker)));
  return laps.map((count, post) => (present[post] ? count : most));
}

/** A quick test, since this is asked at every step: nothing changes until she has lapped someone more than the least lapped. */
function mayScore(jam: Jam, jammer: Skater): boolean {
  const lapped = of(jam.lapped, other(jammer.seat));
  const least = Math.min(...lapped);
  return (
    lapped.some((count) => count > least) || jam.skaters.some((skater) => lapsOn(jammer, skater) > least)
  );
}

function scoreFor({ state, events }: Play, jam: Jam, seat: Seat): void {
  const jammer = atPost(jam, seat, jammerPost);
  if (!jammer?.onTrack || !mayScore(jam, jammer)) return;
  const laps = lapsNow(jam, jammer);
  const points = sum(laps) - sum(of(jam.lapped, other(seat)));
  if (points === 0) return;
  jam.lapped[other(seat)] = laps;
  coachOf(state, seat).ledger.score += points;
  formToChange(state, jammer).points += points;
  // One pass through the pack is told as one score.
  const last = events.at(-1);
  if (last?.type === 'scored' && last.seat === seat) last.points += points;
  else events.push({ type: 'scored', rule: 'D31', ...her(jammer), points });
}

/** D30, D31: looks for a lead jammer and for points, whenever anyone has moved or left or come back. */
export function judge(play: Play): void {
  const jam = jamOf(play.state);
  awardLead(play, jam);
  for (const seat of seats) scoreFor(play, jam, seat);
}
