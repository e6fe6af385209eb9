import type { Seat } from '../../../engine/game';
import { cardName } from '../../../engine/cards';
import { count, listed, percent } from '../../../engine/words';
import { defineScreens } from '../../../renderer/kit/defaults/define-screens';
import type { Seen, Telling } from '../../../renderer/kit/game/game-screens';
import { chanceOfBust, pointsOf } from '../rules/scoring';
import type { OneMore } from '../rules/types';
import CardRow from './CardRow.vue';
import title from './title';

const colours = ['#ff8a80', '#82b1ff', '#ffe066', '#7bdc9a', '#d9a7ff', '#ffb26b'];

function playerAt({ staticData }: Seen<OneMore>, seat: Seat | null) {
  return { who: staticData.names[seat ?? 0] ?? '', colour: colours[seat ?? 0] ?? '' };
}

function tell(seen: Seen<OneMore>, event: OneMore['event']): Telling {
  if (event.type === 'round') return { text: `Round ${event.round}`, tone: 'heading', colour: null };
  if (event.type === 'over') {
    const names = event.winners.map((seat) => playerAt(seen, seat).who);
    return { text: `The game goes to ${listed(names)}.`, tone: 'big', colour: null };
  }
  const { who, colour } = playerAt(seen, event.seat);
  switch (event.type) {
    case 'card':
      return { text: `${who} turns ${cardName(event.card)}.`, tone: 'plain', colour };
    case 'one-more':
      return { text: `${who} dares one more.`, tone: 'quiet', colour };
    case 'bust':
      return { text: `${who} is bust.`, tone: 'bad', colour };
    case 'banked':
      return { text: `${who} banks ${count(event.points, 'point')}.`, tone: 'good', colour };
  }
}

export default defineScreens<OneMore>({
  ...title,
  State: CardRow,
  tell,
  turned: (seen, event) =>
    event.type === 'card' ? { ...playerAt(seen, event.seat), drawn: event.card, purpose: 'row' } : null,
  standing: (seen) =>
    seen.view.scores.map((score, seat) => {
      const { who, colour } = playerAt(seen, seat);
      return { name: who, colour, facts: [count(score, 'point')] };
    }),
  asked(seen, { type, seat }) {
    const player = playerAt(seen, seat);
    const { row } = seen.view;
    const why = `The chance of going bust is ${percent(chanceOfBust(row))}.`;
    if (type === 'choice') return { ...player, action: 'one more, or bank?', why, rule: 'E3' };
    if (row.length > 0) return { ...player, action: 'turn one more card', why, rule: 'E2' };
    return { ...player, action: 'turn a card', why: 'Shuffle first. It begins your row.', rule: 'E1' };
  },
  choice: ({ view }) => ({
    inOneRow: true,
    options: [
      { label: 'One more', key: 'Y', answer: 'one-more' },
      { label: `Bank ${count(pointsOf(view.row), 'point')}`, key: 'N', answer: 'bank' },
    ],
  }),
});
