import { z } from 'zod';
import type { Daily } from '../../../engine/daily';
import { count } from '../../../engine/words';
import type { BogATen } from '.';
import { generateLagoon } from './lagoons/generator';
import { usualPreset } from './options';
import { crewAt } from './play';
import { rank } from './ranking';

const rivals = [
  { name: 'Black Jack', colour: 'white' },
  { name: 'Lady Jane', colour: 'purple' },
  { name: 'The Professor', colour: 'green' },
  { name: 'Captain Quill', colour: 'blue' },
  { name: 'Doctor Moth', colour: 'yellow' },
];

const levels = ['club', 'novice'];

const ownPlay = z.union([
  z.object({ do: z.literal('hold-course') }),
  z.object({ do: z.literal('rethink'), seat: z.literal(0) }),
  z.object({ do: z.literal('wish'), seat: z.literal(0), wish: z.literal('give-up') }),
]);

const places = ['first', 'second', 'third'];

/** A new lagoon each day, and a race against a club bot and a novice. */
export const daily: Daily<BogATen> = {
  choices: (random) => ({
    lagoon: { chart: generateLagoon(String(random.below(2 ** 30))) },
    options: usualPreset.options,
    crews: [
      { name: 'Red', colour: 'red', cards: 'dealt' },
      ...random
        .shuffled(rivals)
        .slice(0, levels.length)
        .map((rival, i) => ({ ...rival, player: levels[i], cards: 'dealt' })),
    ],
  }),
  isOwnPlay: (command) => ownPlay.safeParse(command).success,
  resultOf(state) {
    const { status, men, idol } = crewAt(state, 0);
    const [place = 0] = rank(state).places;
    const placed = places[place - 1] ?? `in place ${place}`;
    const how = status === 'escaped' ? `out ${placed}` : `${placed} of ${state.crews.length}`;
    const held = status === 'escaped' ? count(men, 'man', 'men') : idol ? 'idol in hand' : 'no idol';
    return `${how}, turn ${state.turn}, ${held}`;
  },
};
