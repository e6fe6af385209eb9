import type { Card } from '../../../engine/cards';
import { type CardAsk, readCard } from '../../../engine/chance';
import { defineGame, type RefereeDefinition } from '../../../engine/define';
import type { Step } from '../../../engine/game';
import { isRefusal, read } from '../../../engine/refusal';
import { outcomeOf, pointsOf } from './scoring';
import { eventSchema, moveSchema, type OneMore, setupSchema, stateSchema } from './types';

type State = OneMore['state'];
type Event = OneMore['event'];

const rounds = 3;
const ask: CardAsk = { kind: 'card', need: 'rank', jokers: false };

function referee({ seats }: OneMore['setup']): RefereeDefinition<OneMore> {
  const seatOf = ({ turns }: State) => turns % seats.length;
  const roundOf = ({ turns }: State) => Math.min(rounds, 1 + Math.floor(turns / seats.length));
  const isOver = ({ turns }: State) => turns === rounds * seats.length;

  function questions(state: State): OneMore['question'][] {
    if (isOver(state)) return [];
    const seat = seatOf(state);
    const place = state.row.length;
    const key = `${roundOf(state)}/${seat}/${state.isCardDue ? 'card' : 'move'}/${place}`;
    if (!state.isCardDue) return [{ type: 'choice', key, seat, proposal: place < 4 ? 'one-more' : 'bank' }];
    const draw = seats[seat]?.cards === 'real' ? null : { pile: 'deck', shuffle: state.turns, place };
    return [{ type: 'chance', key, seat, ask, draw }];
  }

  /** E4. */
  function endTurn({ turns }: State, scores: number[], events: Event[]): Step<State, Event> {
    const state = { turns: turns + 1, row: [], isCardDue: true, scores };
    if (isOver(state)) events.push({ type: 'over', rule: 'E4', winners: outcomeOf(scores).winners });
    else if (seatOf(state) === 0) events.push({ type: 'round', rule: 'E1', round: roundOf(state) });
    return { state, events };
  }

  /** E1, E2. */
  function turnCard(state: State, card: Card): Step<State, Event> {
    const seat = seatOf(state);
    const turned: Event = { type: 'card', rule: 'E1', seat, card };
    if (state.row.some(({ rank }) => rank === card.rank))
      return endTurn(state, state.scores, [turned, { type: 'bust', rule: 'E2', seat }]);
    return { state: { ...state, row: [...state.row, card], isCardDue: false }, events: [turned] };
  }

  /** E3. */
  function move(state: State, chosen: 'one-more' | 'bank'): Step<State, Event> {
    const seat = seatOf(state);
    if (chosen === 'one-more')
      return { state: { ...state, isCardDue: true }, events: [{ type: 'one-more', rule: 'E3', seat }] };
    const points = pointsOf(state.row);
    const scores = state.scores.map((score, each) => score + (each === seat ? points : 0));
    return endTurn(state, scores, [{ type: 'banked', rule: 'E3', seat, points }]);
  }

  return {
    staticData: { names: seats.map(({ name }) => name) },
    start: () => ({
      state: { turns: 0, row: [], isCardDue: true, scores: seats.map(() => 0) },
      events: [{ type: 'round', rule: 'E1', round: 1 }],
    }),
    questions,
    apply(state, question, answer) {
      const given = question.type === 'chance' ? readCard(ask, answer) : read(moveSchema, answer, 'a move');
      if (isRefusal(given)) return given;
      return typeof given === 'string' ? move(state, given) : turnCard(state, given);
    },
    outcome: (state) => (isOver(state) ? outcomeOf(state.scores) : null),
    seats: () => seats.map(({ name, player }) => ({ name, player, inGame: true })),
    chapter: roundOf,
  };
}

export const oneMore = defineGame<OneMore>({
  id: 'example',
  title: 'One More',
  chapterWord: 'round',
  schemas: { setup: setupSchema, state: stateSchema, event: eventSchema },
  referee,
});
