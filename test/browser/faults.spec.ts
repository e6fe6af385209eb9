import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { crewsWith } from '../engine/sitting';
import { test } from './club';

test.use({ withTable: false });

test('a crashed window reopens on the same question, and a problem report has its errors and its game', async ({
  club,
}) => {
  const { host, page, prompt, open } = club;
  const socket = await host.umpire();
  const game = await socket.create({ crews: crewsWith('real') });
  await socket.stay();
  await socket.turns('J 2 9');
  await socket.leave();
  await page.goto(`${host.urls.console}#/game/${game}`);
  const [question, address] = [await prompt.innerText(), page.url()];

  const devTools = await page.context().newCDPSession(page);
  void devTools.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');
  const again = await open(address, { width: 1366, height: 768 });
  await expect(again.getByLabel('Prompt', { exact: true })).toHaveText(question, { useInnerText: true });

  await again.evaluate(
    () => void setTimeout(() => dispatchEvent(new ErrorEvent('error', { error: new Error('Oops') }))),
  );
  await again.evaluate(() => void (location.hash = '#/'));
  await again.getByRole('button', { name: 'About' }).click();
  await again.getByRole('button', { name: 'Save a problem report' }).click();
  await expect(again.getByRole('dialog')).toContainText('shows every hand');
  const [download] = await Promise.all([
    again.waitForEvent('download'),
    again.getByRole('button', { name: 'Save the file' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('Turncard problem report.turncard');
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    problem: { log: [{ from: 'console', text: expect.arrayContaining(['Error: Oops']) }] },
    content: { games: [{ id: game }] },
  });
});
