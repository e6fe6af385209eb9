import type { Seat } from '../../../../engine/game';
import { type Point, reachesCircle } from '../chart/geometry';
import { addFinds } from '../gambles/relief';
import { crewAt, type Night, type Play, type StaticData } from '../play';
import type { State } from '../state';
import type { CreatureId } from '../wildlife/creatures';
import { speciesOf } from '../wildlife/fauna';

/** B59: how near a crew must pass. */
export const wreckReach = 8;

export type OpenWreck = Night['wrecks'][number] & { index: number };

/** B59: those that still have something, or something for one seat. All who reach one in the same turn are first. */
export function openWrecks(
  { night }: StaticData,
  { plundered = [], turn, phase }: State,
  seat?: Seat,
): OpenWreck[] {
  return (night?.wrecks ?? []).flatMap((wreck, index) => {
    const visits = plundered.filter((each) => each.wreck === index);
    const isWhole = visits.every((each) => each.turn === turn && phase === 'movement');
    const share = (tokens: number) => (isWhole ? tokens : Math.floor(tokens / 2));
    const [red, black] = [share(wreck.red), share(wreck.black)];
    return red + black > 0 && visits.every((each) => each.seat !== seat)
      ? { ...wreck, index, red, black }
      : [];
  });
}

export const wrecksOn = (
  staticData: StaticData,
  state: State,
  seat: Seat,
  path: readonly Point[],
): OpenWreck[] =>
  openWrecks(staticData, state, seat).filter(({ at }) => reachesCircle(path, at, wreckReach) !== null);

/** B59. */
export function plunder(play: Play, seat: Seat, path: readonly Point[]): void {
  if (!play.night) return;
  const { state, events } = play;
  const crew = crewAt(state, seat);
  for (const { index: wreck, red, black } of wrecksOn(play, state, seat, path)) {
    addFinds(play, crew, 'red', red);
    addFinds(play, crew, 'black', black);
    state.plundered = [...(state.plundered ?? []), { wreck, seat, turn: state.turn }];
    events.push({ type: 'plundered', rule: 'B59', seat, wreck, red, black });
  }
}

/** B59: a creature with a name is in one place at a time, and dies once. Otherwise another of its kind comes. */
export function whichComes(play: Play, creature: CreatureId): CreatureId {
  const { kind } = speciesOf(play, creature);
  if (!kind) return creature;
  const { slain = [], crews } = play.state;
  const isAbout = crews.some(({ met }) => met.some((each) => each.creature === creature));
  return isAbout || slain.includes(creature) ? kind : creature;
}

/** B59, when a creature is killed. */
export function claimBounty(play: Play, seat: Seat, creature: CreatureId): void {
  const { bounty } = speciesOf(play, creature);
  if (bounty === undefined) return;
  const { state, events } = play;
  for (const colour of ['red', 'black'] as const) addFinds(play, crewAt(state, seat), colour, bounty);
  state.slain = [...(state.slain ?? []), creature];
  events.push({ type: 'bounty', rule: 'B59', seat, creature, each: bounty });
}
