import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { usualTerms } from '../../games/bog-a-ten/rules/open/state';
import { northOfExit } from '../rules/bog-a-ten/survey';
import { test } from './club';
import { promptOf } from './umpire';

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

test('an open table: a phone walks up and escapes, and a crew that the umpire adds wanders off', async ({
  club,
}) => {
  test.slow();
  const { page, table, log, dialog, button, host } = club;
  const door = table.getByRole('region', { name: 'Open table' });
  const socket = await host.umpire();
  const setTerms = (terms) => socket.command({ do: 'terms', terms: { ...usualTerms, bots: 0, ...terms } });
  let phone;

  await test.step('it starts empty, and has a code once the network is let in', async () => {
    await button('New game').click();
    await page.getByLabel('Open table').check();
    await page.getByLabel('Bots', { exact: true }).fill('0');
    await page.getByLabel('Seconds to answer').uncheck();
    await button('Open the table').click();
    await expect(promptOf(table)).toContainText('come and play');
    await expect(door.getByRole('img')).toHaveCount(0);
    await button('Open table').click();
    await dialog.getByRole('button', { name: 'Phones' }).click();
    await button('Open to the local network').click();
    await expect(door.getByRole('img', { name: 'The code to join with' })).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('a passer-by gives a name, which the room sees only once the umpire has', async () => {
    phone = await club.openPhone((await socket.caughtUp()).latest('door').link);
    await expect(phone.getByRole('listitem')).toHaveCount(3);
    await phone.getByLabel('Your name').fill('<b>Ada</b>');
    await expectAccessible(phone);
    await phone.getByRole('button', { name: 'Join the game' }).tap();
    await expect(phone.getByRole('status')).toContainText('Waiting for the umpire');
    await expect(door).toContainText('1 at the door');
    await expect(table.getByText('Ada')).toHaveCount(0);
    await expect(page.getByRole('group', { name: 'Open table' })).toContainText('<b>Ada</b> asks to join');
    await page.keyboard.press('Alt+l');
    await expect(promptOf(phone)).toContainText('Your turn');
    await phone.reload();
    await expect(promptOf(phone)).toContainText('Your turn');
  });

  await test.step('the umpire adds a crew with one key and its name', async () => {
    await page.keyboard.press('+');
    await expect(dialog.getByRole('listitem')).toHaveCount(3);
    await page.keyboard.type('Bertie');
    await page.keyboard.press('Enter');
    await expect(log).toContainText('Bertie sets out on the lagoon.');
  });

  await test.step('both are passed over, and the phone is warned', async () => {
    await setTerms({ seconds: 5 });
    await expect(log).toContainText('<b>Ada</b> is passed over (1 of 3)');
    await setTerms({ timed: false });
    await expect(phone.getByRole('alert').filter({ hasText: 'You were passed over' })).toBeVisible();
    await expectAccessible(phone);
    await phone.getByRole('button', { name: 'I’m here' }).tap();
    await expect(phone.getByText('You were passed over')).toHaveCount(0);
  });

  await test.step('the phone escapes, and the idle crew is retired', async () => {
    // The cards that the app dealt for the first turn may have sunk the launch.
    await socket.command({ do: 'override', seat: 0, set: { idol: true, integrity: 30 } });
    await socket.command({ do: 'place', seat: 0, at: northOfExit(20) });
    await promptOf(phone)
      .getByRole('button', { name: /out through the exit|escape/i })
      .last()
      .tap();
    await socket.until(() => socket.view.crews[0].order);
    await setTerms({ seconds: 5 });
    await expect(phone.getByRole('status')).toContainText('You are 1st of 1 on today’s roll of honour.');
    await expect(door.getByRole('list', { name: 'Quickest escapes' })).toContainText('<b>Ada</b>');
    await expect(log).toContainText('Bertie has wandered off, and is retired.');
    await setTerms({ timed: false, asksFirst: false });
    await phone.getByRole('button', { name: 'Go again' }).tap();
    await expect(promptOf(phone)).toContainText('Your turn');
    await expectAccessible(table);
  });

  await test.step('the roll is printed, a name is removed from it, and the table closes', async () => {
    await button('Open table').click();
    await expectAccessible(page);
    await button('Print the roll').click();
    await expect(page.getByRole('article', { name: 'Roll of honour' }).getByRole('rowheader')).toHaveText([
      '<b>Ada</b>',
    ]);
    await button('‹ Game').click();
    await button('Open table').click();
    await dialog
      .getByRole('list', { name: 'Roll of honour' })
      .getByRole('button', { name: 'Remove the name' })
      .click();
    await expect(door.getByRole('list', { name: 'Quickest escapes' })).toContainText('Red crew');
    await button('Close the table').click();
    await expect(promptOf(table)).toContainText('The table is closed: 3 crews set out, and 1 escaped.');
    await expect(phone.getByRole('status')).toContainText('The table has closed for today.');
  });
});
