import { derbyTroupe } from '../../bots/derby';
import { derby } from '../../rules/derby';
import { shippedTeams } from '../../rules/derby/setup';
import { type Pairing, servePairings } from './pairing';

const { random, novice } = derbyTroupe.bots;

const choices: Pairing['choices'] = (players) => ({
  sides: players.map((player, seat) => ({ team: shippedTeams[seat], player, cards: 'dealt' })),
  options: { halfLength: { jams: 2 } },
});

servePairings(derby, derbyTroupe, [
  { name: 'novice against random', challenger: novice, opponent: random, least: 0.9, choices },
]);
