import { expect } from '@playwright/test';
import { shippedTeams } from '../../games/derby/rules/setup';
import { shortName } from '../../games/derby/rules/words/names';
import { accepted, card } from '../engine/sitting';
import { Client } from '../host/client';
import { test } from './club';
import { faultsOnTheWall } from './legibility';

test.use({ withShow: true });

test('a grand slam takes the Table, and the umpire types straight on', async ({ club }) => {
  const { page, table, host, log, prompt } = club;
  const url = new URL(host.urls.console);
  const socket = await Client.open(url.port, url.searchParams.get('token'));
  const id = await socket.create(
    { sides: shippedTeams.slice(0, 2).map((team) => ({ team })) },
    'Bout',
    'derby',
  );
  while (socket.asking.question.type === 'choice')
    accepted(await socket.answer(socket.asking.question.proposal));
  await page.goto(`${url}#/game/${id}`);
  await prompt.waitFor();
  await table.getByRole('img', { name: 'The track' }).waitFor();

  const jammer = shortName(socket.game.staticData, socket.view.jam.skaters[4]);
  // The home jammer is carried a lap round, and past the whole pack.
  for (const segment of [10, 25, 4])
    accepted(await socket.command({ do: 'place', skater: 4, segment, lane: 6 }));
  await expect(table.locator('[data-moment=grand-slam]')).toContainText(`${jammer} laps the lot: +4`);
  await page.keyboard.press('7');
  await expect(log).toContainText('shows 7');
  await expect(table.getByRole('status')).toContainText('shows 7');
  await expect(table.getByLabel('Scoreboard')).toContainText(
    new RegExp(`Eagles4.*Lead.*${jammer}.*\\+4`, 's'),
  );
  await expect(table.getByRole('img', { name: /passed for 1 point/ })).toHaveCount(4);

  await expect(table.locator('[data-moment]')).toHaveCount(0);
  await expect.poll(() => table.evaluate(() => document.getAnimations().length)).toBe(0);
  await socket.leave();
});

test('a Club night Table compares the pack cards, and tells the jam through undo, reload and a correction', async ({
  club,
}) => {
  const { page, table, host } = club;
  await page.goto('about:blank');
  const umpire = await host.umpire();
  const sides = shippedTeams.slice(0, 2).map((team) => ({ team }));
  await umpire.create({ sides, options: { preset: 'club-night', jamRounds: 1 } }, 'Bout', 'derby');
  while (umpire.asking.question.type === 'choice')
    accepted(await umpire.answer(umpire.asking.question.proposal));
  const [cards, scoreboard, story] = ['Pack cards', 'Scoreboard', 'Round by round'].map((name) =>
    table.getByLabel(name),
  );
  const isLegible = () => expect.poll(async () => (await table.evaluate(faultsOnTheWall)).faults).toEqual([]);

  accepted(await umpire.answer(card('4', 'D')));
  await expect(cards).toContainText(/Ready.*Choosing/s);
  accepted(await umpire.answer(card('K', 'H')));
  await expect(table.locator('[data-moment=whip-line]')).toContainText('Eagles link arms');
  await expect(cards).toContainText(/Eagles win the pace.*Whip.*Screen.*K is over Strategy/s);
  await table.reload();
  await expect(cards).toContainText('Eagles win the pace');
  await expect(scoreboard).toContainText(/Next pass: the lead.*11 to go.*Whip/s);
  await isLegible();

  // The umpire gives two points, and then each jammer creeps one step.
  accepted(await umpire.command({ do: 'set-score', seat: 1, score: 2 }));
  const finish = async () => {
    while (umpire.asking.question.for !== 'break') {
      const { type, proposal } = umpire.asking.question;
      accepted(await umpire.answer(type === 'choice' ? proposal : card('A')));
    }
  };
  await finish();
  await expect(story.getByLabel('Warriors')).toHaveText(/\+2.*Umpire/s);
  await isLegible();
  accepted(await umpire.inGame('undo'));
  await expect(story).toHaveCount(0);
  await finish();
  await table.reload();
  await expect(story.getByLabel('Warriors')).toHaveText(/\+2.*Umpire/s);

  const typed = umpire.lines.find(({ events }) => events[0]?.type === 'pack-card');
  accepted(await umpire.correct(typed.number, card('5', 'C')));
  await finish();
  await expect(story.getByLabel('Warriors')).toHaveText(/\+2.*Umpire/s);
  await expect(table.getByLabel('Jam summary')).toContainText(/\+0.*\+2/s);
  await umpire.leave();
});
