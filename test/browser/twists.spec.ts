import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from './club';

const men = ['Carruthers', 'Higgins', 'Noakes', 'Pym'].map((name, i) => ({
  name,
  traits: i === 1 ? ['crack-shot'] : [],
}));
const crews = [
  { name: 'Ada', colour: 'red', outfit: { launch: 'Saucy Sue', fittings: ['boiler'], men } },
  { name: 'Bertie', colour: 'blue' },
];
const relics = {
  beasts: [{ name: 'Dowager', creature: 'tylosaur' }],
  wrecks: [{ name: 'Petrel', red: 1, black: 1 }],
};

const graveFaults = async (page) =>
  (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id }) => id);

test("a night's twist, relics and names are on the Table, the Console and a phone", async ({ club }) => {
  const { host, page, table, umpire, dialog, button, log } = club;
  const socket = await host.umpire();
  const game = await socket.create({ crews, relics, twist: 'fog' });
  await socket.leave();
  await page.goto(`${host.urls.console}#/game/${game}`);

  await expect(table.getByLabel("Tonight's twist")).toContainText('Fog. Launches sail 6 less');
  await expect(table.getByLabel('The race')).toContainText('Saucy Sue');
  await expect(club.prompt).toContainText('You can sail up to 28 cm');
  await button('Tonight').click();
  await expect(dialog).toContainText('Pass within 8 cm of the Petrel for 1 token of each colour.');
  await expect(dialog).toContainText('Higgins. Crack shot: His rifle is +3.');
  expect(await graveFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');

  for (let i = 0; i < crews.length; i++) await umpire.choose('0', 'Enter');
  await umpire.turns('K 2 Q 2 2 2 2');
  await expect(table.getByLabel('Fight')).toContainText(/Dowager.*Carruthers.*Higgins.*Noakes.*Pym/s);
  expect(await graveFaults(table)).toEqual([]);
  await umpire.turns('K');
  await expect(log).toContainText("The Dowager turns K and kills Ada's Pym.");

  const phone = await club.phone(0);
  await phone.getByRole('button', { name: 'Turn 2 Crews' }).click();
  await expect(phone.getByRole('dialog')).toContainText('Pym, fallen');
  expect(await graveFaults(phone)).toEqual([]);
});
