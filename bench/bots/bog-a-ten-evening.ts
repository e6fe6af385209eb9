import { bogATenBots } from '../../games/bog-a-ten/bots';
import { gambles } from '../../games/bog-a-ten/bots/efforts';
import { secondShare } from '../../games/bog-a-ten/bots/figures';
import { presets } from '../../games/bog-a-ten/rules/options';
import type { Figure, FigureTable } from './figure-table';
import type { Target } from './pairing';

const crews = 6;

const sixOf = (preset, bots = ['club']) =>
  bogATenBots.choices({ bots, flags: { preset, crews: String(crews) } });

const measures = {
  'decisions for each player': { of: (games) => games.decisionsPerCrew, target: { least: 20 } },
  'minutes, by the model': { of: (games) => games.minutes, target: { most: 45 } },
  'longest wait, median minutes': { of: (games) => games.longestWaitMinutes, target: { most: 5 } },
  'wins from the last three': {
    of: (games) => games.winsFromBehind / games.games,
    share: true,
    target: { least: 0.2 },
  },
};

const figuresFor = (sample: string, targetOf: (target: Target) => Target = () => ({})): Figure[] =>
  Object.entries(measures).map(([name, { of, target, ...rest }]) => ({
    ...rest,
    ...targetOf(target),
    name,
    of: (samples) => of(samples[sample]),
  }));

const evening = (preset, games, targetOf?): FigureTable => ({
  name: `${preset}: six club bots`,
  games,
  samples: { all: () => sixOf(preset) },
  figures: figuresFor('all', targetOf),
});

/** The expert's seat goes round the marks. */
const secondAnswers: FigureTable = {
  name: "club-night: an expert's second answers, among five club bots",
  games: 60,
  samples: {
    all: (seed) =>
      sixOf(
        'club-night',
        Array(crews)
          .fill('club')
          .with(seed % crews, 'expert'),
      ),
  },
  figures: gambles.map((kind) => ({
    name: kind,
    share: true,
    least: 0.15,
    of: (_, { all }) => secondShare(all, 'expert', kind),
  })),
};

const { options } = presets['club-night'];

/** What each of Club night's options is worth: the same evening without it. */
const leftOut = Object.keys(options)
  .filter((option) => options[option] !== presets.classic.options[option])
  .map((option): FigureTable => ({
    name: `club-night without ${option}`,
    games: 60,
    samples: { all: () => ({ ...sixOf('club-night'), options: { ...options, [option]: false } }) },
    figures: figuresFor('all'),
  }));

export const evenings = [
  evening('classic', 200),
  evening('club-night', 600, (target) => target),
  secondAnswers,
  ...leftOut,
];
