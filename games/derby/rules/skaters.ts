import type { Seat } from '../../../engine/game';
import { type Bout, coachOf, formOf, type Her, of, type StaticData, sheetOf } from './bout';
import { presetOf } from './presets';
import type { Form, Jam, Skater, State } from './state';
import type { Ability, Attribute, Support } from './teams/team';
import { cellId, jammerPost } from './track';

export const has = (staticData: StaticData, skater: Her, ability: Ability): boolean =>
  sheetOf(staticData, skater).abilities.includes(ability);

/** D4: whether a team has such a member of the support crew, who has not yet been used up in this half. */
export const canCallOn = (bout: Bout, seat: Seat, support: Support): boolean =>
  of(bout.teams, seat).crew.includes(support) && !coachOf(bout.state, seat).ledger.used.includes(support);

/** D17: from the end of the move in which it came on, to the end of her next. */
function isConfused({ activation, jam }: State, skater: Her & { confused?: boolean }): boolean {
  const isMoving = activation !== null && jam?.skaters[activation.skater] === skater;
  return isMoving ? activation.confused : skater.confused === true;
}

/** D2, D10, D15, D17, D25: an attribute as it stands now. */
export function attributeOf(bout: Bout, skater: Her & { tired: number }, attribute: Attribute): number {
  const { injuries, strain } = formOf(bout.state, skater);
  let loss = skater.tired;
  for (const injury of injuries) if (injury === attribute) loss += 1;
  if (attribute === 'speed') loss += strain;
  if (attribute === 'strategy' && isConfused(bout.state, skater)) loss += 2;
  return Math.max(2, sheetOf(bout, skater)[attribute] - loss);
}

/** D24. */
export const poiseFrom = ({ soul, strength }: Record<'soul' | 'strength', number>): number =>
  Math.ceil((soul + strength) / 2);

/** D24: what she braces on. Were it one attribute, a jammer who bought only that could never be stopped. */
export const poiseOf = (bout: Bout, skater: Her & { tired: number }): number =>
  poiseFrom({ soul: attributeOf(bout, skater, 'soul'), strength: attributeOf(bout, skater, 'strength') });

/** D10: what she would lose from each attribute by skating the next jam. */
export const tirednessOf = (bout: Bout, skater: Her): number =>
  has(bout, skater, 'Iron Lungs') || presetOf(bout).setSkaters
    ? 0
    : Math.min(2, formOf(bout.state, skater).streak);

/** D27. */
export const mostPenalties = 7;
export const isFit = (form: Form): boolean => !form.absent && form.penalties < mostPenalties;

export const isJammer = ({ post }: Skater): boolean => post === jammerPost;

export const onTrack = (jam: Jam): Skater[] => jam.skaters.filter((skater) => skater.onTrack);

export const blockersOn = (jam: Jam): Skater[] =>
  jam.skaters.filter((skater) => skater.onTrack && !isJammer(skater));

export const atPost = (jam: Jam, seat: Seat, post: number): Skater | undefined =>
  jam.skaters.find((skater) => skater.seat === seat && skater.post === post);

export function occupiedCells(jam: Jam, except?: Skater): Set<number> {
  const cells = new Set<number>();
  for (const skater of jam.skaters)
    if (skater.onTrack && skater !== except) cells.add(cellId(skater.distance, skater.lane));
  return cells;
}
