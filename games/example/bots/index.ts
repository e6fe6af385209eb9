import { defineBots } from '../../../engine/define';
import { chanceOfBust, pointsOf } from '../rules/scoring';
import type { OneMore } from '../rules/types';

/** Three of the thirteen ranks score 2, and the rest 1. */
const averageCard = 16 / 13;

export const exampleBots = defineBots<OneMore>({
  // One bot serves every level. It goes on while a card is likely to win more than it risks.
  levels: {
    decide({ view: { row } }) {
      const risk = chanceOfBust(row);
      return (1 - risk) * averageCard > risk * pointsOf(row) ? 'one-more' : 'bank';
    },
  },
  choices: ({ bots }) => ({
    seats: (bots.length > 1 ? bots : [...bots, ...bots]).map((player, seat) => ({
      name: `Bot ${seat + 1}`,
      player,
      cards: 'dealt',
    })),
  }),
});
