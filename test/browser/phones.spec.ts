import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { doubleTap } from '../../protocol/limits';
import { allStay, test } from './club';
import { dealtTo } from './coach';
import { takeSeat } from './served';
import { Skipper } from './skipper';
import { promptOf } from './umpire';

test.use({ withTable: false });

test('the umpire opens the network, seats a phone, lets a TV in, and takes both back', async ({ club }) => {
  const { page, umpire, dialog, button, open, openPhone } = club;
  await umpire.startGame(['Ada', 'Bertie']);
  await allStay(umpire, 2);
  await button('Phones').click();
  await expect(dialog).toContainText('Anyone on the network can see that Turncard is running');
  await button('Open to the local network').click();

  const link = await dialog.getByLabel('The same as a link').inputValue();
  await expect(dialog.getByRole('img', { name: 'Code for Ada' })).toBeVisible();
  const phone = await takeSeat(await openPhone(link));
  await expect(promptOf(phone)).toContainText('Your turn');
  await expect(dialog.getByRole('img', { name: 'Code for Bertie' })).toBeVisible();

  const tv = await open(new URL(link).origin, { width: 640, height: 360 });
  const code = await tv.getByLabel('Code').innerText();
  await dialog.getByLabel(`Code ${code}`).getByRole('button', { name: 'Let it in' }).click();
  await expect(promptOf(tv)).toContainText('Ada');

  // The second tap of two lands on the suits that the first has brought up.
  await new Skipper(phone).tapsTwiceAt('A');
  await expect(phone.getByRole('status')).toHaveText('Spades?');
  await setTimeout(doubleTap);
  await phone.getByRole('button', { name: 'Another card' }).tap();
  await setTimeout(doubleTap);

  await button('Turn to Ada').dispatchEvent('click');
  await expect(promptOf(page)).toContainText('Ada: turn');
  // Both enter Ada's card, and the umpire's click lands just after the question has become Bertie's.
  await promptOf(page).evaluate((prompt) => {
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      [...prompt.querySelectorAll('button')].find((each) => each.textContent.trim() === '4').click();
    });
    watcher.observe(prompt, { attributeFilter: ['data-asking'] });
  });
  await promptOf(phone).getByRole('button', { name: '4', exact: true }).tap();
  await expect(page.getByText('A phone answered that first')).toBeVisible();
  await expect(promptOf(tv)).toContainText('Bertie');

  await dialog.getByRole('listitem', { name: 'Ada' }).getByRole('button', { name: 'Revoke' }).click();
  await expect(phone.getByRole('status')).toContainText('This link has been revoked.');
  await button('Shut the network out').click();
  await expect(tv.getByRole('alert')).toContainText('Reconnecting');
  await expect(page.getByText('Open to the local network')).toBeVisible();
});

test('a code is used up by the phone that takes its seat, and Back does not return to a seat that was left', async ({
  club,
}) => {
  const { umpire, dialog, button, openPhone } = club;
  await umpire.startGame(['Ada', 'Bertie']);
  await button('Phones').click();
  await button('Open to the local network').click();
  const link = dialog.getByLabel('The same as a link');
  const adas = await link.inputValue();

  const [other, phone] = [await openPhone(adas), await openPhone(adas)];
  await expect(other.getByRole('heading', { level: 2 })).toHaveText('Ada');
  await takeSeat(phone);
  await phone.reload();
  await expect(promptOf(phone)).toContainText('Your turn');
  await other.getByRole('button', { name: 'Take this seat' }).tap();
  await expect(other.getByRole('status')).toContainText('Another phone has used this code.');
  await expect(dialog.getByRole('listitem', { name: 'Ada' })).toContainText('was turned away');

  // A browser that caches the page shows it again as it is at this moment.
  await phone.evaluate(() => dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true })));
  await expect(promptOf(phone)).toBeHidden();

  await phone.goto(await link.inputValue());
  await takeSeat(phone);
  await expect(promptOf(phone)).toContainText('Your turn');
  await expect(phone.getByRole('banner')).toContainText('Bertie');
  await phone.goBack();
  await expect(phone.getByRole('status')).toContainText('This link is not valid.');
  await expect(dialog.getByRole('img', { name: 'Code for Ada' })).toBeVisible();
});

test('a new game offers the same people again, in either game, and their phones come too', async ({
  club,
}) => {
  const { page, umpire, coach, prompt, button } = club;
  await umpire.startGame(['Ada', 'Bertie', 'Cleo']);
  const phone = await club.phone(1);
  await button('Home').click();
  await button('New game').click();
  await expect(page.getByLabel('Last time')).toContainText('Ada, Bertie and Cleo');
  await button('The same people again').click();
  await button('Remove crew 1').click();
  await button('Start the game').click();
  await expect(prompt).toContainText('Bertie');
  await expect(promptOf(phone)).toContainText('Your turn');

  await button('Home').click();
  await coach.startBout(async () => {
    await page.getByLabel('Home team', { exact: true }).getByLabel('Harpies').check();
    await dealtTo(page, 'away');
  });
  await button('Home').click();
  await button('New game').click();
  await page.getByRole('radio', { name: 'Hell on Eight Wheels' }).check();
  await button('The same people again').click();
  await expect(page.getByLabel('Home team', { exact: true }).getByLabel('Harpies')).toBeChecked();
  await expect(page.getByLabel('Cards for the away team').getByLabel('App deals')).toBeChecked();
});
