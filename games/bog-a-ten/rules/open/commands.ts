import { z } from 'zod';
import type { Seat } from '../../../../engine/game';
import { isRefusal, read, type Refusal } from '../../../../engine/refusal';
import { isCharted, type Play } from '../play';
import { refuse } from '../refusals';
import { finish } from '../turn/turn';
import { wish } from '../umpire/attendance';
import { bidFarewell } from './leaving';
import { nameless } from './names';
import { dropBots, namesake } from './seating';
import {
  berthAt,
  changeBerth,
  changeTable,
  type Honour,
  openLimits,
  seatOf,
  tableOf,
  type Terms,
  termsSchema,
} from './state';
import { notePresent, passOver } from './waiting';

const id = z.string().regex(/^[a-z\d]{1,24}$/);

/** A stranger may have typed it, so it holds nothing that would break a line or turn other text round. */
const nameSchema = z
  .string()
  .overwrite((name) => name.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim())
  .regex(/[\p{L}\p{N}\p{S}]/u, 'a name cannot be empty')
  .max(openLimits.name, `a name is ${openLimits.name} characters at most`);

const commandSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('arrive'), id, name: nameSchema, phone: id.optional() }),
  z.strictObject({
    do: z.enum(['let-in', 'turn-away', 'leave', 'present', 'remove-name', 'drop-phone']),
    id,
  }),
  z.strictObject({ do: z.literal('pass-over'), keys: z.array(z.string()).max(16) }),
  z.strictObject({ do: z.literal('terms'), terms: termsSchema }),
  z.strictObject({ do: z.literal('close') }),
]);
export type OpenCommand = z.infer<typeof commandSchema>;

const verbSchema = z.looseObject({ do: z.union(commandSchema.options.map(({ shape }) => shape.do)) });

export const isOpenCommand = (input: unknown): boolean => verbSchema.safeParse(input).success;

/** B54. A crew may leave, or say that it is still here. The rest are the umpire's alone. */
export function takeOpenCommand(play: Play, input: unknown, by: 'umpire' | Seat): Refusal | null {
  const { state } = play;
  const command = read(commandSchema, input, 'a command');
  if (isRefusal(command)) return command;
  const isOwn = (command.do === 'leave' || command.do === 'present') && seatOf(state, command.id) === by;
  if (by !== 'umpire' && !isOwn) return refuse('umpireOnly');
  if (state.phase === 'over' && command.do !== 'remove-name') return refuse('tableClosed');

  switch (command.do) {
    case 'arrive':
      return arrive(play, command.id, command.name, command.phone ?? null);
    case 'let-in':
      return letIn(play, command.id);
    case 'turn-away':
    case 'leave':
      return leave(play, command.id, command.do === 'turn-away');
    case 'remove-name':
      return removeName(play, command.id);
    case 'present':
    case 'drop-phone': {
      const seat = seatOf(state, command.id);
      if (seat < 0) return refuse('noSuch', 'crew');
      if (command.do === 'present') notePresent(state, seat);
      else changeBerth(state, seat, { phone: null });
      return null;
    }
    case 'pass-over':
      return passOver(play, command.keys);
    case 'terms':
      return changeTerms(play, command.terms);
    case 'close':
      Object.assign(state, { fight: null, lastFight: null, clash: null, lastClash: null });
      changeTable(state, { queue: [] });
      finish(play, 'closed');
      return null;
  }
}

function arrive({ state, events }: Play, id: string, name: string, phone: string | null): Refusal | null {
  const { queue, berths, terms, farewells } = tableOf(state);
  const here = [...queue, ...berths.filter(({ hasGone }) => !hasGone)];
  if (here.some((each) => each.id === id || (phone !== null && each.phone === phone)))
    return refuse('alreadyHere');
  if (queue.length >= openLimits.queue[phone === null ? 'all' : 'phones']) return refuse('queueFull');
  if (namesake(state, name)) return refuse('nameTaken', 'crew', name);
  // Whoever has been turned away is never let in unseen.
  const isSuspect = farewells.some((each) => each.phone === phone && each.why === 'turned-away');
  const isLetIn = phone === null || !(terms.asksFirst || isSuspect);
  changeTable(state, { queue: [...queue, { id, phone, name, isLetIn }] });
  events.push({ type: 'queued', rule: 'B54', isLetIn });
  return null;
}

function letIn({ state }: Play, id: string): Refusal | null {
  const { queue } = tableOf(state);
  if (!queue.some((each) => each.id === id && !each.isLetIn)) return refuse('notAtTheDoor');
  changeTable(state, { queue: queue.map((each) => (each.id === id ? { ...each, isLetIn: true } : each)) });
  return null;
}

/** A crew that leaves in mid-turn is passed over until that turn ends (B30). */
function leave(play: Play, id: string, turnedAway: boolean): Refusal | null {
  const { state, events } = play;
  const { queue, farewells } = tableOf(state);
  const queued = queue.find((each) => each.id === id);
  if (queued) {
    changeTable(state, { queue: queue.filter((each) => each !== queued) });
    if (turnedAway) bidFarewell(state, { ...queued, name: '' }, 'turned-away');
    else
      changeTable(state, {
        farewells: farewells.filter(({ phone, why }) => phone !== queued.phone || why === 'turned-away'),
      });
    events.push({ type: 'unqueued', rule: 'B54', turnedAway });
    return null;
  }
  const seat = seatOf(state, id);
  if (seat < 0) return refuse('noSuch', 'crew');
  if (turnedAway) bidFarewell(state, { phone: berthAt(state, seat).phone, name: '' }, 'turned-away');
  changeBerth(state, seat, { passedOn: state.turn, ...(turnedAway && { phone: null }) });
  return wish(play, seat, 'retire');
}

/** The crew keeps its seat and its place on the roll, under the name of its colour. */
function removeName({ state, events }: Play, id: string): Refusal | null {
  const { berths, quickest, latest, removed } = tableOf(state);
  if (removed.includes(id)) return refuse('noChange');
  const crew = state.crews[berths.findIndex((each) => each.id === id)];
  if (crew) crew.name = nameless(crew);
  const cleaned = (roll: readonly Honour[]) =>
    roll.map((each) => (each.id === id ? { ...each, name: nameless(each) } : each));
  changeTable(state, {
    ...{ quickest: cleaned(quickest), latest: cleaned(latest) },
    removed: [...removed, id].slice(-openLimits.removed),
  });
  events.push({ type: 'name-removed', rule: null, id });
  return null;
}

function changeTerms(play: Play, terms: Terms): Refusal | null {
  const { state, events } = play;
  if (terms.bots > 0 && !isCharted(play)) return refuse('botNeedsMap');
  const wantsFewer = terms.bots < tableOf(state).terms.bots;
  changeTable(state, { terms, watchedOn: state.turn, wait: { ...tableOf(state).wait, keys: [] } });
  events.push({ type: 'terms-changed', rule: null, terms });
  if (wantsFewer) dropBots(play);
  return null;
}
