import { z } from 'zod';
import type { Seat } from '../../../../engine/game';
import { hasRepeats } from '../../../../engine/lists';
import { type Refusal, assertDefined } from '../../../../engine/refusal';
import { type Bout, coachOf, formOf, type Play, sheetOf, useUp } from '../bout';
import { refuse } from '../refusals';
import { canCallOn, isFit } from '../skaters';
import type { LineUp, State } from '../state';
import { jammerPost, pivotPost, posts } from '../track';

export const fitMembers = (state: State, seat: Seat): number[] =>
  coachOf(state, seat).ledger.forms.flatMap((form, member) => (isFit(form) ? member : []));

/** D8, D27: why a line-up is not allowed. */
function checkLineUp(bout: Bout, seat: Seat, { skaters, trained }: LineUp): Refusal | null {
  const fit = fitMembers(bout.state, seat);
  const named = skaters.filter((member) => member !== null);
  const wanted = Math.min(posts.length, fit.length);
  if (named.some((member) => !fit.includes(member))) return refuse('unfitSkater');
  if (hasRepeats(named)) return refuse('skaterTwice');
  if (named.length < wanted) return refuse('lineUpShort', wanted);

  for (const member of fit) {
    const { box } = formOf(bout.state, { seat, member });
    if (box && skaters[box.post] !== member)
      return refuse('inTheBox', sheetOf(bout, { seat, member }).name, posts[box.post] ?? '');
  }
  const movable = named.filter((member) => !formOf(bout.state, { seat, member }).box);
  const vacant = [jammerPost, pivotPost].find((post) => skaters[post] === null);
  const spare = movable.some(
    (member) =>
      skaters.indexOf(member) !== jammerPost &&
      (vacant === jammerPost || skaters.indexOf(member) !== pivotPost),
  );
  if (vacant !== undefined && spare) return refuse('keyPostEmpty');
  if (trained !== null && !canCallOn(bout, seat, 'Trainer')) return refuse('noTrainer');
  return trained === null || named.includes(trained) ? null : refuse('trainedNotInLineUp');
}

export function chooseLineUp(play: Play, seat: Seat, lineUp: LineUp): Refusal | null {
  const refusal = checkLineUp(play, seat, lineUp);
  const { skaters, trained } = lineUp;
  if (!refusal) Object.assign(coachOf(play.state, seat), { lineUp: { skaters, trained }, chosen: true });
  return refusal;
}

export const startSchema = z.strictObject({
  pivotAt: z
    .int()
    .min(0)
    .max(jammerPost - 1),
});

/** D40. The three blockers are alike, so the pivot's place is all that there is to choose. */
export const setLineUp = (pivotAt: number): LineUp => ({
  skaters: [...posts.keys()],
  trained: null,
  pivotAt,
});

export function chooseStart({ state }: Play, seat: Seat, pivotAt: number): void {
  Object.assign(coachOf(state, seat), { lineUp: setLineUp(pivotAt), chosen: true });
}

export const swapSchema = z.strictObject({
  swap: z.strictObject({ post: z.int(), member: z.int() }).nullable(),
});
export type Swap = z.infer<typeof swapSchema>;

export const lineUpOf = (state: State, seat: Seat): LineUp =>
  assertDefined(coachOf(state, seat).lineUp, 'a line-up');

/** D4: the bench manager changes one skater, or keeps that for a later jam. */
export function manageBench(play: Play, seat: Seat, { swap }: Swap): Refusal | null {
  const { state } = play;
  state.bench.shift();
  if (!swap) return null;
  const { skaters, trained } = lineUpOf(state, seat);
  const off = skaters[swap.post] ?? null;
  if (off === null || off === swap.member) return refuse('badSwap');
  const lineUp = { skaters: skaters.with(swap.post, swap.member), trained: trained === off ? null : trained };
  useUp(state, seat, 'Bench manager');
  play.events.push({ type: 'swapped', rule: 'D4', seat, member: swap.member, off });
  return chooseLineUp(play, seat, lineUp);
}

/** D27: by post, the members who are in the box, and so keep their places in the next line-up. */
export function boxedByPost(state: State, seat: Seat): (number | null)[] {
  const fit = fitMembers(state, seat);
  return posts.map(
    (_, post) => fit.find((member) => formOf(state, { seat, member }).box?.post === post) ?? null,
  );
}

/** D4: whether the bench manager could put this member on at this post. */
export function canSwap(bout: Bout, seat: Seat, post: number, member: number): boolean {
  const { skaters } = lineUpOf(bout.state, seat);
  const isChange = skaters[post] !== null && !skaters.includes(member);
  return isChange && !checkLineUp(bout, seat, { skaters: skaters.with(post, member), trained: null });
}
