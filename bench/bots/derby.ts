import { derbyBots } from '../../games/derby/bots';
import { derby } from '../../games/derby/rules';
import { shippedTeams } from '../../games/derby/rules/setup';
import { habits } from './derby-habits';
import { lopsided } from './derby-teams';
import { type Pairing, servePairings } from './pairing';

const { random, novice, club, expert } = derbyBots.levels;

/** The seeds go round the shipped teams. The opponent has one, and the challenger has the team made from it. */
const against =
  (teamFrom, opponents = shippedTeams): Pairing['choices'] =>
  (players, challenger, seed) => {
    const shipped = opponents[seed % opponents.length];
    return {
      sides: players.map((player, seat) => ({
        team: seat === challenger ? teamFrom(shipped) : shipped,
        player,
        cards: 'dealt',
      })),
      options: { halfLength: { jams: 2 } },
    };
  };

const choices = against((team) => ({ ...team, name: 'Mirror' }));

/** A mean over four opponents could hide one that is outclassed, so these meet each of them alone. */
const strongest = ["all in on jammers' Speed", 'five stars, seven of the cheapest'];

servePairings(derby, derbyBots, [
  { name: 'novice against random', challenger: novice, opponent: random, least: 0.9, choices },
  { name: 'club against novice', challenger: club, opponent: novice, least: 0.7, choices },
  { name: 'expert against club', challenger: expert, opponent: club, least: 0.6, choices },
  ...Object.entries(habits).map(([name, challenger]) => ({
    name: `habit: ${name}`,
    challenger,
    opponent: club,
    most: 0.55,
    choices,
  })),
  ...Object.entries(lopsided).map(([name, teamFrom]) => ({
    name: `team: ${name}`,
    challenger: club,
    opponent: club,
    most: 0.65,
    choices: against(teamFrom),
  })),
  ...strongest.flatMap((name) =>
    shippedTeams.map((team) => ({
      name: `${name.split(',')[0]} against the ${team.short}`,
      challenger: club,
      opponent: club,
      most: 0.65,
      choices: against(lopsided[name], [team]),
    })),
  ),
]);
