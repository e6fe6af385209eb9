import type { Seat } from '../../../../engine/game';
import { copy } from '../../../../engine/json';
import { assertDefined } from '../../../../engine/refusal';
import { overtime } from '../activation/activation';
import { type Bout, coachOf, forBoth, formOf, jamOf, of, type Play, seats } from '../bout';
import { dealAfresh } from '../cards/chores';
import { fitMembers, lineUpOf } from './line-up';
import { findPack } from '../pack/out-of-play';
import { presetOf } from '../presets';
import { tirednessOf } from '../skaters';
import type { Skater, State } from '../state';
import { jammerPost, pivotPost, startingCells, startsOutside } from '../track';

/** D7: a bout that is still level after so many extra jams is drawn, unless it is a final. */
export const extraJams = 3;

/** D9, D10, D27, D38, D40. */
function takeTheFloor(play: Play, seat: Seat): Skater[] {
  const { state } = play;
  const { skaters, trained, pivotAt = pivotPost } = lineUpOf(state, seat);
  const cells = startingCells(startsOutside(state.number, seat));
  return skaters.flatMap((member, post) => {
    if (member === null) return [];
    const cell = assertDefined(
      cells[post === pivotPost ? pivotAt : post === pivotAt ? pivotPost : post],
      'a start',
    );
    const skater = { seat, member };
    const onTrack = !formOf(state, skater).box;
    return {
      ...{ ...skater, ...cell, place: post, post },
      ...{
        onTrack,
        sentOff: false,
        thrust: onTrack && post === jammerPost ? presetOf(play).thrust.atStart : 0,
      },
      tired: member === trained ? 0 : tirednessOf(play, skater),
      ...{ down: false, outOfPlay: null, spent: false, confused: false, shown: null, ready: null },
    };
  });
}

/** D9 to D12. */
export function beginJam(play: Play): void {
  const { state } = play;
  state.phase = 'skating';
  state.activation = null;
  state.jam = {
    ...{ round: 0, underWay: false, order: [], middle: 0, pack: null, lead: null },
    skaters: seats.flatMap((seat) => takeTheFloor(play, seat)),
    ...{ starPassed: [false, false], fouled: [false, false], calledOff: false, blocks: 0, leadTeam: null },
    ...{ bids: null, pace: null, sharedDeck: false, highlights: [] },
    lapped: forBoth(() => Array<number>(4).fill(presetOf(play).firstPassScores ? -1 : 0)),
    before: forBoth((seat) => copy(coachOf(state, seat).ledger)),
  };
  const { outOfPlay, blockers } = presetOf(play);
  if (outOfPlay || blockers === 'together') state.jam.pack = findPack(state.jam);
  dealAfresh(play, seats, true);
}

/** Puts everything back as it was when the jam began, with the same line-ups. */
export function restartJam(play: Play): void {
  const { state } = play;
  for (const seat of seats) coachOf(state, seat).ledger = copy(of(jamOf(state).before, seat));
  state.take += 1;
  play.events.push({ type: 'restarted', rule: null });
  beginJam(play);
}

export const scoresOf = (state: State) => forBoth((seat) => coachOf(state, seat).ledger.score);

/** D10, D15, D32. */
export function endJam(play: Play): void {
  const { state, events } = play;
  const jam = jamOf(state);
  const result = {
    half: state.half,
    points: forBoth((seat) => coachOf(state, seat).ledger.score - of(jam.before, seat).score),
    jammers: forBoth((seat) => lineUpOf(state, seat).skaters[jammerPost] ?? null),
    ...{ lead: jam.leadTeam, rounds: jam.round, blocks: jam.blocks, calledOff: jam.calledOff },
  };
  state.results.push(result);
  state.phase = 'break';
  events.push({ type: 'jam-over', rule: 'D32', jam: state.results.length, result: copy(result) });
  for (const seat of seats) {
    const { ledger } = coachOf(state, seat);
    ledger.forms = ledger.forms.map((form, member) => {
      const skated = lineUpOf(state, seat).skaters.includes(member);
      return { ...form, strain: 0, streak: skated ? form.streak + 1 : 0, jams: form.jams + Number(skated) };
    });
  }
  endHalfIfDue(play);
}

/** D7, between jams. Overtime goes on from the second half, with its tiredness. */
export function endHalfIfDue(play: Play): void {
  const { state, events, options } = play;
  const { half } = state;
  const jams = state.results.filter((result) => result.half === half).length;
  const [home, away] = scoresOf(state);
  if (half === overtime) {
    if (home !== away || (jams === extraJams && options.stakes !== 'final')) endBout(play);
    return;
  }
  if ('jams' in options.halfLength ? jams < options.halfLength.jams : state.timeUp < half) return;
  if (half === 2 && home !== away) return endBout(play);

  events.push({ type: 'half-over', rule: 'D7', half });
  Object.assign(state, { half: half + 1, phase: 'break' });
  if (half === 2) return;
  for (const { ledger } of state.coaches) {
    ledger.used = [];
    ledger.forms = ledger.forms.map((form) => ({ ...form, streak: 0, excused: false }));
  }
}

/** D8. */
export function callLineUps(play: Play): void {
  const { state } = play;
  Object.assign(state, {
    phase: 'line-ups',
    number: state.results.length + 1,
    jam: null,
    take: 1,
    stopping: false,
  });
  for (const coach of state.coaches) Object.assign(coach, { lineUp: null, chosen: false });
  state.forfeits = seats.filter((seat) => fitMembers(state, seat).length < 2);
  if (state.forfeits.length > 0) endBout(play);
  else play.events.push({ type: 'jam', rule: 'D8', jam: state.number, half: state.half });
}

/** D7, D8. Null for a draw. */
export function winnerOf(state: State): Seat | null {
  const [home, away] =
    state.forfeits.length > 0 ? forBoth((seat) => Number(!state.forfeits.includes(seat))) : scoresOf(state);
  return home === away ? null : Number(away > home);
}

function endBout({ state, events }: Play): void {
  state.phase = 'over';
  const forfeit = state.forfeits.length > 0;
  const rule = forfeit ? 'D8' : 'D7';
  events.push({ type: 'over', rule, winner: winnerOf(state), scores: scoresOf(state), forfeit });
}

/** So many jams are taken to be left while a clock is running. */
const jamsOnTheClock = 4;

/** D7: the jams that are to come in this half, after this one. */
export function jamsLeftInHalf({ state, options: { halfLength } }: Bout): number {
  if (state.half > 2) return 0;
  if (!('jams' in halfLength)) return state.timeUp >= state.half ? 0 : jamsOnTheClock;
  return halfLength.jams - 1 - state.results.filter(({ half }) => half === state.half).length;
}

export const isLastJam = (bout: Bout): boolean => bout.state.half >= 2 && jamsLeftInHalf(bout) <= 0;
