import { bogATenBots } from '../../games/bog-a-ten/bots';
import { bogATen } from '../../games/bog-a-ten/rules';
import { fairSeats } from './bog-a-ten-seats';
import type { Pairing } from './pairing';
import { serveBench } from './serve';

const { random, novice, club, expert } = bogATenBots.levels;

const under =
  (preset: string): Pairing['choices'] =>
  (bots) =>
    bogATenBots.choices({ bots, flags: { preset } });
const choices = under('classic');

serveBench(bogATen, bogATenBots, [
  { name: 'novice against random', challenger: novice, opponent: random, least: 0.9, choices },
  { name: 'club against novice', challenger: club, opponent: novice, choices },
  { name: 'expert against novice', challenger: expert, opponent: novice, least: 0.6, choices },
  { name: 'expert against club', challenger: expert, opponent: club, choices },
  {
    name: 'expert against novice, Everything',
    challenger: expert,
    opponent: novice,
    choices: under('everything'),
  },
  ...fairSeats,
]);
