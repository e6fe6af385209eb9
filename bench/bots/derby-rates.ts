import { writeFileSync } from 'node:fs';
import { answerAsClub } from '../../games/derby/bots/expert/rollout';
import { rates } from '../../games/derby/bots/expert/rates';
import { assetsOf, raceOf } from '../../games/derby/bots/expert/standing';
import { marginOf } from '../../games/derby/bots/club/calls';
import { seeded } from '../../engine/random';
import { derby } from '../../games/derby/rules';
import { presets } from '../../games/derby/rules/presets';
import { shippedTeams } from '../../games/derby/rules/setup';

const races = ['open', 'leading', 'chasing', 'lost'];

/** The home team's assets less the away team's, each in the columns of its own place in the race. */
function rowOf(play) {
  const [home, away] = [0, 1].map((seat) =>
    races.flatMap((race) =>
      assetsOf(play, seat).map((asset) => (race === raceOf(play.state.jam, seat) ? asset : 0)),
    ),
  );
  return home.map((asset, i) => asset - away[i]);
}

/** The start of each round of a jam between club players, and what the home team went on to gain from there. */
function roundsOfJam(preset, number) {
  const random = seeded('rates', number);
  const sides = random
    .shuffled(shippedTeams)
    .slice(0, 2)
    .map((team) => ({ team, player: 'club', cards: 'dealt' }));
  const referee = derby.referee(derby.setUp({ sides, options: { preset } }));
  const play = { ...referee.staticData, ...referee.start() };
  const { state } = play;
  const rounds = [];
  while (state.phase !== 'skating') answerAsClub(play, state.needs[0]);
  for (const { deck } of state.coaches) deck.stock = random.shuffled(deck.stock);
  for (; state.phase === 'skating'; answerAsClub(play, state.needs[0]))
    if (state.jam.round > rounds.length) rounds.push({ row: rowOf(play), margin: marginOf(state, 0) });
  // A rollout is never judged before its first round is over.
  return rounds.slice(1).map(({ row, margin }) => [...row, marginOf(state, 0) - margin]);
}

/** Ridge regression of the last column on the others, by Gauss-Jordan elimination. */
function fit(rows) {
  const size = rows[0].length - 1;
  const sums = Array.from({ length: size }, (_, i) =>
    rows[0].map((_, j) => rows.reduce((sum, row) => sum + row[i] * row[j], i === j ? 60 : 0)),
  );
  for (let i = 0; i < size; i++) {
    sums[i] = sums[i].map((value) => value / sums[i][i]);
    for (let k = 0; k < size; k++)
      if (k !== i) sums[k] = sums[k].map((value, j) => value - sums[k][i] * sums[i][j]);
  }
  return sums.map((row) => Math.round(100 * row[size]) / 100);
}

const jamsToFit = { full: 4000, 'club-night': 8000 };

/** `node scripts/call-main.js bench/bots/derby-rates.ts [PRESET]` fits the expert's rates again, after a change to club or the rules. */
export function main() {
  const all = { ...rates };
  const asked = Object.keys(jamsToFit).filter((preset) => process.argv.includes(preset));
  for (const preset of asked.length > 0 ? asked : Object.keys(jamsToFit)) {
    const fitted = fit(
      Array.from({ length: jamsToFit[preset] }, (_, number) => roundsOfJam(preset, number)).flat(),
    );
    const each = fitted.length / races.length;
    all[presets[preset].blockers] = Object.fromEntries(
      races.map((race, i) => [race, fitted.slice(i * each, (i + 1) * each)]),
    );
  }
  const lines = Object.entries(all).map(
    ([blockers, byRace]) =>
      `  ${blockers}: {\n${races.map((race) => `    ${race}: [${byRace[race].join(', ')}],\n`).join('')}  },\n`,
  );
  writeFileSync(
    'games/derby/bots/expert/rates.ts',
    '/** Points for each of `assetsOf`, by how blockers move and by place in the race for lead. Written by bench/bots/derby-rates.ts. */\n' +
      `export const rates = {\n${lines.join('')}};\n`,
  );
}
