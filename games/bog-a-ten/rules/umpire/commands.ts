import { z } from 'zod';
import { cardSchema } from '../../../../engine/cards';
import { playerSchema, type Seat, sourceSchema } from '../../../../engine/game';
import { isRefusal, read, type Refusal } from '../../../../engine/refusal';
import { refuse } from '../refusals';
import { join, wish } from './attendance';
import { pointSchema } from '../chart/chart';
import { isInGame, remove } from '../crew';
import { goesUnasked } from '../turn/moves';
import { seatsToOrder, withdrawOrder } from '../turn/orders';
import { holdingsSchema, override, placeCrew, placeModel } from './overrides';
import { crewAt, type Play, type StaticData } from '../play';
import { checkPlayer, entrantSchema } from '../entrants';
import { countRealCard, freshShoe, jokersToShuffle } from '../shoe';
import { placeSchema, type State, wishSchema } from '../state';
import { finish, isDeserted } from '../turn/turn';

const seat = z.int().min(0);

const commandSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('hold-course') }),
  z.strictObject({ do: z.literal('rethink'), seat }),
  z.strictObject({ do: z.literal('shuffled') }),
  z.strictObject({ do: z.literal('set-aside'), cards: z.array(cardSchema) }),
  z.strictObject({ do: z.literal('call-time') }),
  z.strictObject({ do: z.literal('join'), crew: entrantSchema }),
  z.strictObject({ do: z.literal('wish'), seat, wish: wishSchema }),
  z.strictObject({ do: z.literal('seat'), seat, player: playerSchema, cards: sourceSchema }),
  z.strictObject({ do: z.literal('lots'), straws: sourceSchema, balls: sourceSchema }),
  z.strictObject({ do: z.literal('override'), seat, set: holdingsSchema }),
  z.strictObject({ do: z.literal('place'), seat, at: pointSchema }),
  z.strictObject({ do: z.literal('place-model'), seat, place: placeSchema }),
]);
export type Command = z.infer<typeof commandSchema>;

/** Cards that a correction sets aside have left the real shoe all the same. */
export function countSetAside(typed: unknown[]): Command | null {
  const cards = typed.flatMap((value) => cardSchema.safeParse(value).data ?? []);
  return cards.length > 0 ? { do: 'set-aside', cards } : null;
}

/** How many people's crews have yet to choose a move this turn, and have a course to keep. */
export function crewsOnCourse(staticData: StaticData, state: State): number {
  if (state.phase !== 'movement' || state.holding || state.errand) return 0;
  return seatsToOrder(state).filter((seat) => goesUnasked(staticData, crewAt(state, seat))).length;
}

/** The seat that may give a command for itself. The rest are the umpire's alone. */
const ownerOf = (command: Command): Seat | null =>
  command.do === 'rethink' || (command.do === 'wish' && command.wish === 'give-up') ? command.seat : null;

export function takeCommand(play: Play, input: unknown, by: 'umpire' | Seat): Refusal | null {
  const { state, events } = play;
  const command = read(commandSchema, input, 'a command');
  if (isRefusal(command)) return command;
  if (by !== 'umpire' && by !== ownerOf(command)) return refuse('umpireOnly');
  if (state.phase === 'over') return refuse('gameOver', 'game');
  if ('seat' in command && !state.crews[command.seat]) return refuse('noSuch', 'crew');

  switch (command.do) {
    case 'hold-course':
      if (crewsOnCourse(play, state) === 0) return refuse('noCourseToHold');
      state.holding = true;
      state.lastFight = state.lastClash = null;
      return null;
    case 'rethink':
      return withdrawOrder(play, command.seat);
    case 'shuffled':
      state.shoe = freshShoe(jokersToShuffle(play.options, state, 'real'));
      events.push({ type: 'shuffled', rule: 'B4' });
      return null;
    case 'set-aside':
      for (const card of command.cards) countRealCard(play, card);
      return null;
    case 'call-time':
      return callTime(play);
    case 'join':
      return join(play, command.crew);
    case 'wish':
      return wish(play, command.seat, command.wish);
    case 'seat': {
      const { player, cards } = command;
      const refusal = checkPlayer(play.chart, command);
      if (refusal) return refusal;
      Object.assign(crewAt(state, command.seat), { player, cards });
      events.push({ type: 'seat-changed', rule: null, seat: command.seat, player, cards });
      return null;
    }
    case 'lots':
      Object.assign(state, { straws: command.straws, balls: command.balls });
      events.push({ type: 'lots-changed', rule: null, straws: command.straws, balls: command.balls });
      return null;
    case 'override':
      return override(play, command.seat, command.set);
    case 'place':
      return placeCrew(play, command.seat, command.at);
    case 'place-model':
      return placeModel(play, command.seat, command.place);
  }
}

/** Until someone moves or plays a joker, the table is still at the end of the turn before. */
export const isBetweenTurns = (state: State): boolean =>
  state.phase === 'movement' &&
  !state.errand &&
  state.crews.every(({ done, repairs }) => !done && repairs === 0);

/** B30. */
function callTime(play: Play): Refusal | null {
  const { state } = play;
  if (state.open) return refuse('notAtOpenTable');
  const between = isBetweenTurns(state);
  const now = between || (state.phase === 'movement' && isDeserted(state));
  if (state.timeCalled && !now) return refuse('timeAlreadyCalled');
  state.timeCalled = true;
  if (!now) {
    play.events.push({ type: 'time-called', rule: 'B30' });
    return null;
  }
  // A crew that has only just started again ranks as it stood when that turn ended.
  for (const [each, crew] of state.crews.entries()) {
    const justBack = between && isInGame(crew) && crew.startedOn === state.turn && state.turn > 1;
    if (justBack) remove(play, each, 'restarting');
  }
  finish(play, 'time');
  return null;
}
