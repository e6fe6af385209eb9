import { proposalBot } from '../../engine/define';
import { derbyBots } from '../../games/derby/bots';
import { derby } from '../../games/derby/rules';
import { shippedTeams } from '../../games/derby/rules/setup';
import { careerStudies } from './career';
import { habits } from './derby-habits';
import { lopsided } from './derby-teams';
import type { FigureTable } from './figure-table';
import type { Pairing, Target } from './pairing';
import { serveBench } from './serve';

const { random, novice, club, expert } = derbyBots.levels;

/** Where blockers move singly a jam takes far longer to play, so those pairings have two-jam halves. */
const jamsInHalf = { 'club-night': 4, full: 2, rookie: 2 };

const mirror = (team) => ({ ...team, name: 'Mirror' });

/** The seeds go round the shipped teams. The opponent has one, and the challenger has the team made from it. */
const against =
  (preset, teamFrom = mirror, opponents = shippedTeams): Pairing['choices'] =>
  (players, challenger, seed) => {
    const shipped = opponents[seed % opponents.length];
    return {
      sides: players.map((player, seat) => ({
        team: seat === challenger ? teamFrom(shipped) : shipped,
        player,
        cards: 'dealt',
      })),
      options: { preset, halfLength: { jams: jamsInHalf[preset] } },
    };
  };

/** Eight jams between club bots. The seeds go round all twelve pairings of the shipped teams. */
const clubBouts = (preset) => (seed) => ({
  sides: [seed, seed + 1 + (Math.floor(seed / 4) % 3)].map((team) => ({
    team: shippedTeams[team % 4],
    player: 'club',
    cards: 'dealt',
  })),
  options: { preset, halfLength: { jams: 4 } },
});

const evening: FigureTable = {
  name: 'club-night: bouts of eight jams between club bots',
  samples: { night: clubBouts('club-night'), full: clubBouts('full') },
  figures: [
    { name: 'activations in a jam', of: ({ night }) => night.activationsPerJam, most: 20 },
    {
      name: 'answers in a jam, against full',
      of: ({ night, full }) => night.answers / night.jams / (full.answers / full.jams),
      share: true,
      most: 0.5,
    },
    { name: 'minutes in a bout, by the model', of: ({ night }) => night.minutes, most: 45 },
    { name: 'points in a jam', of: ({ night }) => night.pointsPerJam, least: 3 },
    { name: 'blocks in a jam', of: ({ night }) => night.blocksPerJam, least: 2 },
    {
      name: 'bouts in which the lead changes',
      of: ({ night }) => night.leadChangeShare,
      share: true,
      least: 0.5,
    },
    { name: 'strategy cards that confuse', of: ({ night }) => night.confusedShare, share: true },
    { name: 'full: activations in a jam', of: ({ full }) => full.activationsPerJam },
    { name: 'full: minutes in a bout, by the model', of: ({ full }) => full.minutes },
    { name: 'full: points in a jam', of: ({ full }) => full.pointsPerJam },
    { name: 'full: blocks in a jam', of: ({ full }) => full.blocksPerJam },
    { name: 'full: bouts in which the lead changes', of: ({ full }) => full.leadChangeShare, share: true },
    { name: 'full: strategy cards that confuse', of: ({ full }) => full.confusedShare, share: true },
  ],
};

const between = (preset, name, challenger, opponent, terms: Partial<Pairing> = {}): Pairing => ({
  name: `${preset}: ${name}`,
  challenger,
  opponent,
  choices: against(preset),
  ...terms,
});

const [aStepUp, worthBuying, noRunaway] = [
  { least: 0.65, most: 0.85 },
  { least: 0.35, most: 0.65 },
  { most: 0.65 },
];

/** A team that puts Soul or Speed on every skater, blockers and all, is only reported. */
const teamTargets: Record<keyof typeof lopsided, Target> = {
  'all Strength': worthBuying,
  'all Strategy': worthBuying,
  "all in on jammers' Speed": worthBuying,
  "all in on jammers' Soul": worthBuying,
  "all in on jammers' Strength": noRunaway,
  'five stars, seven of the cheapest': noRunaway,
  'Slippery jammers': noRunaway,
  'Soul dumped to 5': noRunaway,
  'all Soul': {},
  'all Speed': {},
};

const habitsIn = (preset) =>
  Object.entries(habits[preset]).map(([name, bot]) =>
    between(preset, `habit: ${name}`, bot, club, { most: 0.55 }),
  );

const teamsIn = (preset) =>
  Object.entries(teamTargets).map(([name, target]) =>
    between(preset, `team: ${name}`, club, club, { ...target, choices: against(preset, lopsided[name]) }),
  );

/** A mean over four opponents could hide one that is outclassed. */
const shippedIn = (preset) =>
  shippedTeams.map((team) =>
    between(preset, `shipped: ${team.short} against the rest`, club, club, {
      ...worthBuying,
      choices: against(
        preset,
        () => team,
        shippedTeams.filter((each) => each !== team),
      ),
    }),
  );

serveBench(derby, derbyBots, [
  evening,
  between('club-night', 'expert against club', expert, club, aStepUp),
  between('club-night', 'club against novice', club, novice, aStepUp),
  between('club-night', 'proposals against novice', proposalBot, novice, { least: 0.5 }),
  between('club-night', 'proposals against club', proposalBot, club),
  between('club-night', 'novice against random', novice, random, { least: 0.9 }),
  ...habitsIn('club-night'),
  ...teamsIn('club-night'),
  ...shippedIn('club-night'),
  ...['full', 'rookie'].flatMap((preset) => [
    between(preset, 'expert against club', expert, club, { least: 0.6, games: 40 }),
    between(preset, 'club against novice', club, novice, { least: 0.6 }),
    between(preset, 'proposals against novice', proposalBot, novice, { least: 0.5 }),
    between(preset, 'proposals against club', proposalBot, club),
  ]),
  ...habitsIn('full'),
  ...teamsIn('full'),
  ...shippedIn('full'),
  ...careerStudies,
]);
