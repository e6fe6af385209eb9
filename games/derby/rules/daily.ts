import { z } from 'zod';
import type { Daily } from '../../../engine/daily';
import type { Derby } from '.';
import { scoresOf, winnerOf } from './jam/jam';
import { usualPreset } from './presets';
import { shippedTeams } from './setup';

const ownPlay = z.union([
  z.object({ do: z.literal(['thrust', 'from-deck']) }),
  z.object({ do: z.literal('orders'), seat: z.literal(0) }),
]);

/** Four jams between two of the shipped teams, against a club coach. */
export const daily: Daily<Derby> = {
  choices(random) {
    const [ours, theirs] = random.shuffled(shippedTeams);
    return {
      sides: [
        { team: ours, cards: 'dealt' },
        { team: theirs, player: 'club', cards: 'dealt' },
      ],
      options: { preset: usualPreset, halfLength: { jams: 2 } },
    };
  },
  isOwnPlay: (command) => ownPlay.safeParse(command).success,
  resultOf(state) {
    const winner = winnerOf(state);
    const how = winner === null ? 'drew' : winner === 0 ? 'won' : 'lost';
    return state.forfeits.length > 0 ? `${how} by a forfeit` : `${how} ${scoresOf(state).join('–')}`;
  },
};
