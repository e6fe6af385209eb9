import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from './club';

test.use({ withTable: false });

const usualOptions = process.env.NODE_OPTIONS ?? '';
test.beforeAll(() => {
  process.env.NODE_OPTIONS = `${usualOptions} --import ${new URL('./fixed-day.js', import.meta.url)}`;
});
test.afterAll(() => {
  process.env.NODE_OPTIONS = usualOptions;
});

async function expectNoGraveFaults(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
}

for (const title of ['Bog-A-Ten', 'Hell on Eight Wheels'])
  test(`${title}: the deal of the day is played, copied and reviewed`, async ({ club }) => {
    const { page, host, prompt, button, dialog } = club;
    await page.context().grantPermissions(['clipboard-read']);
    const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
    await button(`Deal of the day: ${title}`).click();
    await expect(prompt).toBeVisible();

    // The page is away meanwhile, since drawing every answer would take minutes.
    const address = page.url();
    const player = await host.umpire();
    await page.goto('about:blank');
    while ((await player.settled()).asking) await player.playOn();
    const { line, words } = player.snapshot.daily;
    await player.leave();
    await page.goto(address);

    expect(line).toContain('30 Dec 2026');
    await expect(prompt).toContainText(line);
    await button('Copy the result').click();
    await expect.poll(clipboard).toBe(line);

    await button('Review my play').click();
    await expect(dialog.getByRole('progressbar')).toBeVisible();
    await expect(dialog).toContainText('You did what the expert would in', { timeout: 60_000 });
    await expect(dialog).toContainText("the expert's estimates");
    await expectNoGraveFaults(page);
    const chose = await dialog.getByRole('definition').first().textContent();
    await dialog.getByRole('button', { name: 'See it in the replay' }).first().click();
    await expect(page.getByRole('note', { name: 'From the review' }).first()).toContainText(chose);

    await button('‹ Back').click();
    await expect(button(`Deal of the day: ${title}`)).toContainText(words, { ignoreCase: true });
    await button(`Copy today's result: ${title}`).click();
    await expect(page.getByText(`Copied: ${line}`)).toBeVisible();
    await expectNoGraveFaults(page);
  });
