import type { Seat } from '../../../../engine/game';
import { isChart } from '../chart/chart';
import { distance, hair } from '../chart/geometry';
import { isInWater, standingPoint } from '../crew';
import { crewAt, type StaticData } from '../play';
import type { State } from '../state';
import type { Clash } from './clash';

/** B43. */
export const gunRange = 30;
/** B45. */
export const boardingRange = 5;

/** B43, B45, B46. Null when the crews are models on a table, and only a tape can tell. */
export function isInReach(
  { chart }: StaticData,
  state: State,
  seat: Seat,
  target: Seat,
  deed: Clash['do'],
): boolean | null {
  if (state.rivalry.ruledOut.includes(rangeKey(seat, target, deed))) return false;
  const [one, other] = [crewAt(state, seat), crewAt(state, target)];
  const [here, there] = [one.place, other.place];
  if (here.on === 'island' && there.on === 'island' && here.island === there.island) return true;
  const within = (range: number) =>
    isChart(chart) ? distance(standingPoint(chart, one), standingPoint(chart, other)) <= range + hair : null;

  if (deed === 'shoot') return within(gunRange);
  if (here.on === 'beach' && there.on === 'beach') return isChart(chart) ? here.beach === there.beach : null;
  return isInWater(one) && isInWater(other) && within(boardingRange);
}

/** Trading needs the same nearness as a fight, and a distance is the same both ways. */
export const rangeKey = (seat: Seat, target: Seat, deed: Clash['do']): string =>
  `${deed === 'shoot' ? 'shoot' : 'fight'}/${Math.min(seat, target)}/${Math.max(seat, target)}`;

/** B42: one action in a turn. */
export function useUpAction(state: State, seat: Seat): void {
  state.rivalry = { ...state.rivalry, idle: state.rivalry.idle.filter((other) => other !== seat) };
}

export function ruleOut(state: State, key: string): void {
  state.rivalry = { ...state.rivalry, ruledOut: [...state.rivalry.ruledOut, key] };
}
