import { z } from 'zod';
import type { Seat } from '../../../../engine/game';
import type { Refusal } from '../../../../engine/refusal';
import { isChart } from '../chart/chart';
import { isAtLarge, isSwimming, isWithLaunch, seatsWhere } from '../crew';
import { crewAt, type Play, type StaticData } from '../play';
import { refuse } from '../refusals';
import type { State } from '../state';
import { type Clash, goodsSchema, markSchema } from './clash';
import { isInReach, rangeKey, ruleOut, useUpAction } from './reach';
import { checkTrade, goodsOf, isNothing, offerKey } from './trade';

const target = z.int().min(0);

export const deedSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('nothing') }),
  z.strictObject({ do: z.literal('shoot'), target, at: markSchema }),
  z.strictObject({ do: z.literal('fight'), target }),
  z.strictObject({ do: z.literal('trade'), target, give: goodsSchema, take: goodsSchema }),
]);
export type Deed = z.infer<typeof deedSchema>;

/** A deed that could be done. The terms of a trade are the player's to add. */
type Opening = Extract<Deed, { do: 'shoot' | 'fight' }> | { do: 'trade'; target: Seat };

export function checkOpening(
  staticData: StaticData,
  state: State,
  seat: Seat,
  deed: Opening,
): Refusal | null {
  const crew = crewAt(state, seat);
  const other = state.crews[deed.target];
  if (!other || other === crew || !isAtLarge(other)) return refuse('badTarget');
  if (isInReach(staticData, state, seat, deed.target, deed.do) === false)
    return refuse('outOfReach', other.name);
  if (deed.do === 'shoot') {
    if (isSwimming(crew)) return refuse('swimmersCannotShoot');
    if (deed.at === 'launch' && !isWithLaunch(other)) return refuse('awayFromLaunch', other.name);
  } else if (deed.do === 'trade') {
    if (state.rivalry.ruledOut.includes(offerKey(seat, deed.target)))
      return refuse('offerDeclined', other.name);
    if (isNothing(goodsOf(crew)) && isNothing(goodsOf(other))) return refuse('nothingToTrade');
  }
  return null;
}

/** B42: none for a crew that has had its action, or an encounter, or has nobody in reach. */
export function deedsOpenTo(staticData: StaticData, state: State, seat: Seat): Opening[] {
  if (!state.rivalry.idle.includes(seat) || !isAtLarge(crewAt(state, seat))) return [];
  return seatsWhere(state, isAtLarge)
    .flatMap((other): Opening[] => [
      { do: 'shoot', target: other, at: 'crew' },
      { do: 'shoot', target: other, at: 'launch' },
      { do: 'fight', target: other },
      { do: 'trade', target: other },
    ])
    .filter((deed) => !checkOpening(staticData, state, seat, deed));
}

/** With models the app cannot see who is in reach, so one question to the table saves asking every crew. */
export const mustPoll = (staticData: StaticData, state: State): boolean =>
  !isChart(staticData.chart) &&
  !state.rivalry.polled &&
  state.rivalry.idle.filter((seat) => deedsOpenTo(staticData, state, seat).length > 0).length > 1;

export function takePoll({ state, events }: Play, anyone: boolean): void {
  state.rivalry = { ...state.rivalry, polled: true };
  if (anyone) return;
  state.rivalry = { ...state.rivalry, idle: [] };
  events.push({ type: 'peace', rule: 'B42' });
}

export function beginDeed(play: Play, seat: Seat, deed: Deed): Refusal | null {
  const { state } = play;
  if (deed.do === 'nothing') {
    useUpAction(state, seat);
    play.events.push({ type: 'held-fire', rule: 'B42', seat });
    return null;
  }
  const refusal =
    checkOpening(play, state, seat, deed) ??
    (deed.do === 'trade' ? checkTrade(state, { ...deed, seat }) : null);
  if (refusal) return refusal;

  const { men } = crewAt(state, seat);
  const between = { seat, measured: false };
  if (deed.do === 'shoot') state.clash = { ...deed, ...between, men, cards: [], picking: false };
  else if (deed.do === 'trade') state.clash = { ...deed, ...between };
  else {
    const theirs = crewAt(state, deed.target).men;
    state.clash = { ...deed, ...between, men: [men, theirs], cards: [], spoils: 0, taken: [] };
  }
  if (isInReach(play, state, seat, deed.target, deed.do)) takeMeasure(play, state.clash, true);
  return null;
}

/** A crew that finds its target out of reach still has its action. */
export function takeMeasure({ state, events }: Play, clash: Clash, inReach: boolean): void {
  const { seat, target } = clash;
  if (!inReach) {
    ruleOut(state, rangeKey(seat, target, clash.do));
    state.clash = null;
    events.push({ type: 'out-of-range', rule: clash.do === 'shoot' ? 'B43' : 'B45', seat, target });
    return;
  }
  clash.measured = true;
  if (clash.do === 'trade') {
    events.push({ type: 'offered', rule: 'B46', seat, target, give: clash.give, take: clash.take });
    return;
  }
  useUpAction(state, seat);
  if (clash.do === 'shoot') events.push({ type: 'opened-fire', rule: 'B43', seat, target, at: clash.at });
  else events.push({ type: 'boarded', rule: 'B45', seat, target });
}
