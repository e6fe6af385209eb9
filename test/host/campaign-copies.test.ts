import { expect, test } from 'vitest';
import { toFile } from '../../engine/format';
import { designedLagoons } from '../../games/bog-a-ten/rules/lagoons/designed';
import { lagoonFormat } from '../../games/bog-a-ten/rules/lagoons/format';
import { presets } from '../../games/bog-a-ten/rules/options';
import { houseRulesFormat } from '../../games/bog-a-ten/rules/wildlife/house-rules';
import { shippedTeams } from '../../games/derby/rules/setup';
import { teamFormat } from '../../games/derby/rules/teams/format';
import { accepted, card, crewsWith } from '../engine/sitting';
import { Club, inDatabase } from './club';
import { json } from './command-line';

const crews = crewsWith('real', 'real');
const chart = { ...designedLagoons.at(-1).chart, name: 'Ours' };
const tuesday = (tylosaur) => ({ name: 'Tuesday', hits: { tylosaur }, creatures: [], encounters: {} });
const rulesFile = (hits) => toFile(houseRulesFormat, { ...tuesday(hits), options: presets.classic.options });
const lagoonFile = (changes = {}) =>
  toFile(lagoonFormat, { chart: { ...chart, ...changes }, backdrop: null });

async function season() {
  const club = await Club.open();
  const ask = async (type, fields) => accepted(await club.umpire.request(type, fields));
  const terms = { points: [5, 3], length: null, veterans: false };
  const { id: campaign } = await ask('begin-campaign', {
    kind: 'bog-a-ten',
    name: 'Winter',
    choices: { crews, terms },
  });
  const play = async (choices = {}, fromShelf = {}) =>
    (await ask('play-fixture', { campaign, choices: { crews, ...choices }, fromShelf })).id;
  return { club, campaign, ask, play, last: () => ask('last-game', { campaign }) };
}

test('of two sets that are just alike, a season keeps to the one that was chosen, or else to its own copy', async () => {
  const { club, ask, play, last } = await season();
  expect(await last()).toBeNull();
  await club.file('house-rules', rulesFile(30));
  const { id } = await club.file('house-rules', rulesFile(30));
  await play({ house: tuesday(30), shelved: { 'house-rules': id } });
  await club.file(`house-rules/${id}`, rulesFile(40));
  expect((await last()).shelved).toEqual({ 'house-rules': id });

  await ask('bin-shelved', { item: id, binned: true });
  const { shelved, setup } = await last();
  expect([shelved, setup.house]).toEqual([{}, tuesday(30)]);
});

test('a season whose plan names nothing on the shelf finds its things by what they were, and not by name', async () => {
  const { club, play, last } = await season();
  await club.file('house-rules', rulesFile(40));
  await club.file('lagoon', lagoonFile({ width: chart.width + 1 }));
  const { id } = await club.file('lagoon', lagoonFile());
  await play({ house: tuesday(30) }, { lagoon: id });
  await club.stop();
  inDatabase(club.folder, (db) => db.exec('UPDATE campaigns SET plan_version = 1; DELETE FROM versions'));
  await club.start();
  await club.file(`lagoon/${id}`, lagoonFile({ name: 'Renamed' }));
  expect((await last()).shelved).toEqual({ lagoon: id });
});

test('a lagoon too big for a message is played again from the last game, when the shelf has lost it', async () => {
  const { club, ask, play, last } = await season();
  const patch = Array.from({ length: 9000 }, (_, i) => [5 + Math.cos(i / 1433), 5 + Math.sin(i / 1433)]);
  const file = lagoonFile({ shallows: [...chart.shallows, patch] });
  expect(JSON.stringify(file).length).toBeGreaterThan(256 * 1024);
  const { id } = await club.file('lagoon', file);
  await play({}, { lagoon: id });
  await ask('bin-shelved', { item: id, binned: true });
  const first = await last();
  const second = await play({}, { lagoon: first.id });
  expect(await last()).toMatchObject({ id: second, setup: { chart: file.content.chart } });
});

test('what only a campaign has is listed once, and what the shelf has is not', async () => {
  const { club, ask, play } = await season();
  await club.file('house-rules', rulesFile(40));
  for (const hits of [30, 30, 40]) await play({ house: tuesday(hits), lagoon: { chart } });
  const team = { ...shippedTeams[0], name: 'Pier Sirens', short: 'Sirens' };
  const entries = [team, shippedTeams[1]].map((each) => ({ team: each }));
  const terms = { league: 'minor', legs: 1, options: {} };
  await ask('begin-campaign', { kind: 'derby', name: 'Autumn', choices: { terms, entries } });

  for (const [{ id: format }, name, campaign, content] of [
    [houseRulesFormat, 'Tuesday', 'Winter', rulesFile(30).content],
    [lagoonFormat, 'Ours', 'Winter', lagoonFile().content],
    [teamFormat, 'Pier Sirens', 'Autumn', team],
  ]) {
    const copies = await ask('campaign-copies', { format });
    expect(copies).toEqual([{ id: expect.any(String), name, campaign }]);
    expect((await ask('campaign-copies', { format, wanted: copies[0].id }))[0].content).toEqual(content);
  }
});

test('correcting an old game keeps its date, and it still counts as the last that was touched', async () => {
  const { club, campaign, ask, play } = await season();
  const game = await play();
  await club.umpire.stay();
  await club.umpire.turns('K');
  await club.stop();
  const night = '2020-01-07T20:00:00.000Z';
  inDatabase(club.folder, (db) =>
    db.exec(`UPDATE games SET created_at = '${night}'; UPDATE positions SET played_at = '${night}'`),
  );
  await club.start();
  accepted(await club.umpire.correct(club.umpire.lines.find(({ typed }) => typed).number, card('3')));

  const [played] = (await ask('campaign', { campaign })).played;
  expect(played.playedAt).toBe(night);
  const [{ unfinished }] = await ask('campaigns');
  expect(unfinished.playedAt > night).toBe(true);
  expect((await ask('story', { game })).begunAt).toBe(night);
  expect(await json(`list --data ${club.folder}`)).toMatchObject([{ begunAt: night }]);
});
