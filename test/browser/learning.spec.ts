import { expect } from '@playwright/test';
import { test } from './club';
import { Learner } from './learner';

test.use({ withTable: false });

test('a newcomer finishes the guided voyage, despite wrong keys and a reload', async ({ club }) => {
  const { page, prompt, button, host } = club;
  const learner = new Learner(page);
  await page.setViewportSize({ width: 1280, height: 720 });
  await button('Learn in five minutes: Bog-A-Ten').click();
  await learner.obeyUntil(/Type/);
  await expect(prompt).toHaveAttribute('data-spotlight');

  await page.keyboard.press('a');
  await expect(learner.guide).toContainText('Not that card');
  await page.keyboard.press('s');
  await expect(learner.guide).toContainText('left the guide’s story');
  await page.reload();
  await learner.finish();
  await expect(prompt).toContainText('Red wins!');
  await button('Leave').click();
  await expect(button('Learn it again: Bog-A-Ten')).toBeVisible();
  expect((await host.check()).ok).toBe(true);
});

test('a newcomer finishes the guided jam at 200% zoom, despite a wrong key, an undo and a reload', async ({
  club,
}) => {
  const { page, prompt, button } = club;
  const learner = new Learner(page);
  await page.setViewportSize({ width: 683, height: 384 });
  await button('Learn in five minutes: Hell on Eight Wheels').click();
  await learner.obeyUntil(/Type/);
  await expect(learner.guide).toContainText('you choose which');
  await expect(learner.guide).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('k');
  await expect(learner.guide).toContainText('left the guide’s story');

  await learner.obeyUntil(/skip ahead/);
  await learner.obey();
  await page.keyboard.press('Control+z');
  await expect(learner.guide).toContainText('skip ahead');
  await page.reload();
  await learner.finish();
  await expect(prompt).toContainText('Eagles win, 24 to 23!');
  await button('Play the bots').click();
  await expect(learner.guide).toBeHidden();
});

test('the author’s example is played through from the Learn dialog, and leads to the first game', async ({
  club,
}) => {
  const { page, button } = club;
  const learner = new Learner(page);
  await page.getByRole('button', { name: 'Learn', exact: true }).click();
  await button('Or play through the author’s example').click();
  await expect(learner.guide).toContainText('the author’s published example');
  await learner.finish();
  await expect(button('Play on alone')).toBeVisible();
  await button('Guided first game').click();
  await expect(learner.guide).toContainText('Last jam');
});

test('the rule book is searched and followed, and ? lists the keys outside a game', async ({ club }) => {
  const { page, dialog, prompt, button } = club;
  await button('Rules').click();
  await expect(dialog.getByRole('searchbox')).toBeFocused();
  await page.keyboard.type('ace spades');
  await expect(dialog.getByRole('status')).toHaveText(/^\d+ matches$/);
  await expect(dialog.locator('mark').first()).toHaveText('ace');

  await dialog.getByRole('button', { name: 'B14', exact: true }).first().click();
  await expect(dialog.getByRole('heading', { level: 3 })).toHaveText(['B14 Bog-A-Ten wakes']);
  await page.keyboard.press('Backspace');
  await expect(dialog.getByRole('searchbox')).toHaveValue('ace spades');

  await page.keyboard.type('/whip');
  await expect(dialog).toContainText('Nothing in this book has “whip”');
  await button('Look in Hell on Eight Wheels').click();
  await expect(dialog.getByRole('heading', { level: 3 }).first()).toHaveText('D28 Whips');
  await button('D31 Points').click();
  await expect(dialog.getByRole('heading', { name: 'D31 Points' })).toBeInViewport();
  await page.keyboard.press('Escape');

  await page.keyboard.press('?');
  await expect(dialog).toContainText('Take back the last card');
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Learn', exact: true }).click();
  await dialog.getByLabel('Bog-A-Ten').getByRole('button', { name: 'Start' }).click();
  await prompt.getByRole('button', { name: 'Read rule B7: published, with our ruling' }).click();
  await expect(dialog.getByRole('heading', { level: 3 })).toHaveText(['B7 Sailing']);
});
