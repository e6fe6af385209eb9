import { z } from 'zod';
import { playerSchema, type Seat, sourceSchema } from '../../../../engine/game';
import { isRefusal, read, type Refusal } from '../../../../engine/refusal';
import { noBlock } from '../activation/block';
import { coachOf, moverOf, type Play, seats } from '../bout';
import { dealAfresh } from '../cards/chores';
import { isReal } from '../cards/deck';
import { endHalfIfDue, restartJam } from '../jam/jam';
import { chooseThrust, mostThrust } from '../activation/thrust';
import { noBid } from '../pack/pace';
import { presetOf } from '../presets';
import { refuse } from '../refusals';
import { placeSkater, setScore, setThrust } from './overrides';
import { checkSeat } from '../setup';
import { orderSchema, type State } from '../state';
import { lanes, lap } from '../track';

const seat = z.literal([0, 1]);
const skater = z.int().min(0);
const lastSegment = lap - 1;
const segment = z.int().min(0).max(lastSegment);
export const mostScore = 999;

export const commandSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('thrust'), thrust: z.int() }),
  z.strictObject({ do: z.literal('from-deck'), fromDeck: z.boolean() }),
  z.strictObject({
    do: z.literal('orders'),
    seat,
    block: orderSchema,
    whip: orderSchema,
    foul: orderSchema.optional(),
  }),
  z.strictObject({ do: z.literal('seat'), seat, player: playerSchema, cards: sourceSchema }),
  z.strictObject({ do: z.literal('deal-again') }),
  z.strictObject({ do: z.literal('restart-jam') }),
  z.strictObject({ do: z.literal('stop'), stopping: z.boolean() }),
  z.strictObject({ do: z.literal('time-up') }),
  z.strictObject({ do: z.literal('set-score'), seat, score: z.int().min(0).max(mostScore) }),
  z.strictObject({ do: z.literal('set-thrust'), skater, thrust: z.int().min(0).max(mostThrust) }),
  z.strictObject({ do: z.literal('place'), skater, segment, lane: z.int().min(1).max(lanes) }),
]);
export type Command = z.infer<typeof commandSchema>;

/** The seat that may give a command for itself. The rest are the umpire's alone. */
function ownerOf(state: State, command: Command): Seat | null {
  if (command.do === 'orders') return command.seat;
  return (command.do === 'thrust' || command.do === 'from-deck') && state.activation
    ? moverOf(state).seat
    : null;
}

export function takeCommand(play: Play, input: unknown, by: 'umpire' | Seat): Refusal | null {
  const { state, events } = play;
  const command = read(commandSchema, input, 'a command');
  if (isRefusal(command)) return command;
  if (by !== 'umpire' && by !== ownerOf(state, command)) return refuse('umpireOnly');
  if (state.phase === 'over') return refuse('gameOver', 'bout');

  switch (command.do) {
    case 'thrust':
      return isOpening(state, ['speed']) ? chooseThrust(play, command.thrust) : refuse('tooLateForThrust');
    case 'from-deck':
      if (!state.activation || !isOpening(state, ['speed', 'strategy'])) return refuse('noStrategyCardDue');
      if (presetOf(play).speedCard === 'either') return refuse('herCardAndAnother');
      state.activation.fromDeck = command.fromDeck;
      return null;
    case 'orders': {
      const coach = coachOf(state, command.seat);
      const { block, whip, foul = coach.orders.foul } = command;
      coach.orders = { block, whip, foul };
      events.push({ type: 'orders', rule: 'D34', seat: command.seat, block, whip, foul });
      return null;
    }
    case 'seat':
      return changeSeat(play, command);
    case 'deal-again': {
      const real = seats.filter((each) => isReal(state, each));
      if (state.phase !== 'skating' || real.length === 0) return refuse('noRealDeck');
      dealAgain(play, real);
      return null;
    }
    case 'restart-jam':
      if (state.phase !== 'skating') return refuse('noJam');
      restartJam(play);
      return null;
    case 'stop':
      state.stopping = command.stopping;
      events.push({ type: 'stopping', rule: null, stopping: command.stopping });
      return null;
    case 'time-up':
      return timeUp(play);
    case 'set-score':
      return setScore(play, command.seat, command.score);
    case 'set-thrust':
      return setThrust(play, command.skater, command.thrust);
    case 'place':
      return placeSkater(play, command.skater, command.segment, command.lane);
  }
}

/** With a real deck, thrust and the source of the strategy card are said before the cards are typed. */
const isOpening = (state: State, stages: string[]): boolean =>
  stages.includes(state.activation?.stage ?? '') && isReal(state, moverOf(state).seat);

/** Shuffles and deals a seat's deck again. The skaters stay where they are, and cards already played keep their effect. */
function dealAgain(play: Play, wanted: Seat[]): void {
  for (const seat of dealAfresh(play, wanted, play.state.jam?.round === 0))
    play.events.push({ type: 'redealt', rule: 'D12', seat });
}

function changeSeat(play: Play, { seat, player, cards }: Extract<Command, { do: 'seat' }>): Refusal | null {
  const { state } = play;
  const coach = coachOf(state, seat);
  const refusal = checkSeat({ player, cards });
  if (refusal) return refusal;
  const redeal = coach.cards !== cards && state.phase === 'skating';
  Object.assign(coach, { player, cards });
  play.events.push({ type: 'seat-changed', rule: null, seat, player, cards });
  if (!redeal) return null;
  // Cards that were chosen from the old hand, and not yet shown, go with it.
  if (state.activation && !state.activation.block.shown) state.activation.block = noBlock();
  if (state.activation && moverOf(state).seat === seat) state.activation.fromDeck = false;
  if (state.jam?.bids) state.jam.bids = [noBid, noBid];
  dealAgain(play, [seat]);
  return null;
}

/** D7: a jam once begun is finished. It begins when the line-ups are revealed. */
function timeUp(play: Play): Refusal | null {
  const { state, options } = play;
  if (!('minutes' in options.halfLength) || state.half > 2 || state.timeUp === state.half)
    return refuse('noClock');
  state.timeUp = state.half;
  play.events.push({ type: 'time-up', rule: 'D7', half: state.half });
  if (state.phase === 'line-ups' || state.phase === 'break') endHalfIfDue(play);
  return null;
}
