import { bogATenBots } from '../../games/bog-a-ten/bots';
import { bogATen } from '../../games/bog-a-ten/rules';
import { evenings } from './bog-a-ten-evening';
import { habits } from './bog-a-ten-habits';
import { fairSeats } from './bog-a-ten-seats';
import { expeditionStudies } from './expedition';
import type { Pairing } from './pairing';
import { serveBench } from './serve';

const { random, novice, club, expert } = bogATenBots.levels;

const under =
  (preset: string): Pairing['choices'] =>
  (bots) =>
    bogATenBots.choices({ bots, flags: { preset } });

const between = (preset, name, challenger, opponent, terms: Partial<Pairing> = {}): Pairing => ({
  name: `${preset}: ${name}`,
  challenger,
  opponent,
  choices: under(preset),
  ...terms,
});

serveBench(bogATen, bogATenBots, [
  ...evenings,
  between('club-night', 'expert against novice', expert, novice, { least: 0.68 }),
  between('club-night', 'club against novice', club, novice),
  between('club-night', 'expert against club', expert, club),
  ...Object.entries(habits).map(([name, bot]) =>
    between('club-night', `habit: ${name}`, bot, club, { most: 0.55 }),
  ),
  between('classic', 'novice against random', novice, random, { least: 0.9 }),
  between('classic', 'club against novice', club, novice),
  between('classic', 'expert against novice', expert, novice, { least: 0.6 }),
  between('classic', 'expert against club', expert, club),
  between('everything', 'expert against novice', expert, novice),
  ...fairSeats,
  ...expeditionStudies,
]);
