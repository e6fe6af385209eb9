import { expect, onTestFinished, test } from 'vitest';
import { Store } from '../../db/store';
import { readCampaign } from '../../host/features/campaigns/read';
import { simulateSeasons } from '../../host/features/simulation/seasons';
import { playSeason } from '../../host/workers/play-season';
import { tempFolder } from './club';
import { fair } from './fair';

const choices = { players: ['novice', 'novice', 'novice'] };

const simulated = (more) =>
  simulateSeasons(
    { catalogue: [fair], workerFile: null },
    { title: fair, choicesFor: () => choices, seasons: 8, seed: 's', workers: 1, ...more },
  );

test('a hook can amend the plan, and change who plays', () => {
  const { record } = playSeason(fair, choices, 's', (before) =>
    before.played.length === 1 ? { plan: fair.game.series.amend(before, 'late'), chosen: [2, 0] } : undefined,
  );
  expect(record.plan.chosen).toEqual(['late']);
  expect(record.played.map(({ members }) => members.join())).toEqual(['0,1', '2,0', '0,2']);
});

test("the report counts each seat's titles, and those of the first game's winner", async () => {
  const seasons = Array.from({ length: 8 }, (_, i) => playSeason(fair, choices, `s/${i + 1}`));
  const champions = seasons.map(({ champions }) => champions[0]);
  // The first game is between members 0 and 1, in those seats.
  const ledFirst = seasons.filter(({ record }, i) => record.played[0].tally.winners.includes(champions[i]));
  expect(new Set(champions).size).toBeGreaterThan(1);
  const report = await simulated({});
  expect(report).toMatchObject({
    ...{ seasons: 8, finished: 8, games: 24, firstWinnerTitles: ledFirst.length },
    titles: [0, 1, 2].map((seat) => champions.filter((each) => each === seat).length),
  });
  expect(await simulated({ workers: 3 })).toEqual(report);
});

test('a stored season reads as it was played', async () => {
  const store = await Store.open(tempFolder());
  onTestFinished(() => store.close());
  await simulated({ seasons: 1, store });
  const { played } = readCampaign(store, [fair], store.campaigns.list(false)[0]);
  const tallies = (games) => games.map(({ tally }) => tally);
  expect(tallies(played)).toEqual(tallies(playSeason(fair, choices, 's/1').record.played));
});
