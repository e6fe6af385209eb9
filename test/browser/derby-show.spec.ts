import { expect } from '@playwright/test';
import { shippedTeams } from '../../games/derby/rules/setup';
import { accepted } from '../engine/sitting';
import { Client } from '../host/client';
import { test } from './club';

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

  // The home jammer is carried a lap round, and past the whole pack.
  for (const segment of [10, 25, 4])
    accepted(await socket.command({ do: 'place', skater: 4, segment, lane: 6 }));
  await expect(table.locator('[data-moment=grand-slam]')).toContainText('Ebola laps the lot: +4');
  await page.keyboard.press('7');
  await expect(log).toContainText('shows 7');
  await expect(table.getByRole('status')).toContainText('shows 7');
  await expect(table.getByLabel('Scoreboard')).toContainText(/Eagles4.*Lead.*Ebola.*\+4/s);

  await expect(table.locator('[data-moment]')).toHaveCount(0);
  await expect.poll(() => table.evaluate(() => document.getAnimations().length)).toBe(0);
  await socket.leave();
});
