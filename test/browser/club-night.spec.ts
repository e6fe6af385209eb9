import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { reaction } from '../../protocol/limits';
import { northOfExit, spots, stone } from '../rules/bog-a-ten/survey';
import { presets } from '../../games/bog-a-ten/rules/options';
import { test } from './club';
import { Skipper } from './skipper';
import { promptOf } from './umpire';

const colours = ['red', 'blue', 'yellow', 'green'];
const real = (...names) => names.map((name, i) => ({ name, colour: colours[i], cards: 'real' }));

/** Makes a Club night game through a socket, and shows it on the Console. `set` puts a crew down and overrides it. */
async function staged({ host, page }, crews, more = {}) {
  const socket = await host.umpire();
  const options = { ...presets['club-night'].options, stonesPerTurn: 2 };
  const game = await socket.create({ crews, options, straws: 'real', balls: 'real', ...more });
  await page.goto(`${host.urls.console}#/game/${game}`);
  await promptOf(page).waitFor();
  async function set(seat, at, holdings) {
    if (holdings) await socket.command({ do: 'override', seat, set: holdings });
    if (at) await socket.command({ do: 'place', seat, at });
  }
  return { socket, set };
}

test.use({ withTable: false });

test('two phones, the Console and a bot play Club night at once, to a result', async ({ club }) => {
  test.slow();
  const { page, umpire, prompt, log, strip, dialog, button, crew, host } = club;
  const bot = { name: 'Tin', colour: 'green', player: 'novice', cards: 'dealt' };
  const { socket, set } = await staged(club, [...real('Ada', 'Bertie', 'Cleo'), bot]);
  // On the stones a bot turns no cards, and ten tokens of each colour pay for every straw.
  await set(3, stone(1), { red: 10, black: 10 });
  await set(0, northOfExit(70), { jokers: 0 });
  await set(1, spots.island, { jokers: 0 });
  await set(2, spots.deep, { jokers: 0, red: 1 });
  await socket.command({ do: 'lots', straws: 'dealt', balls: 'dealt' });
  const [ada, bertie] = [new Skipper(await club.phone(0)), new Skipper(await club.phone(1))];

  await test.step("all three choose at once, and nobody's order disturbs another's choice", async () => {
    await expect(prompt).toContainText('Cleo: choose your course');
    await page.keyboard.press('0');
    await ada.button(/^Exit$/).tap();
    await ada.button(/^Full steam/).tap();
    await expect(ada.prompt).toContainText('further: saves a turn.');
    await bertie.choose(/^Stay and search/);
    await expect(bertie.prompt).toContainText('Waiting for Ada and Cleo');
    await expect(bertie.prompt.getByLabel('Your order')).toContainText('Stay and search');
    await ada.choose(/^Full steam for the exit/);
    await expect(button('Change the order of Ada: Full steam for the exit')).toBeVisible();

    await bertie.lookUp();
    await bertie.button('Change my mind').tap();
    bertie.lastTapAt = Date.now();
    await expect(button('Turn to Bertie')).toBeVisible();
    await expect(button('Stay put')).toBeVisible();
    await umpire.accept();
    await expect(log).not.toContainText('Cleo stays');
    await bertie.choose(/^Stay and search/);
    await expect(log).toContainText('Cleo stays');
  });

  await test.step("a half-typed card stays Cleo's while the phones enter theirs", async () => {
    await expect(ada.prompt).toContainText('Ada needs a 7 or better, or the boiler bursts.');
    await expect(prompt).toContainText('Cleo: turn an encounter card');
    await setTimeout(reaction);
    await page.keyboard.press('a');
    await ada.turns('3');
    await expect(crew('Ada').getByLabel('integrity 24')).toBeVisible();
    await umpire.turns('h');
    await expect(log).toContainText('Cleo turns A♥ in deep water: a Tylosaur!');
    await bertie.turns('2');
    await expect(strip).toHaveCount(3);
    await page.keyboard.press('Backspace');
    await expect(page.getByRole('alert')).toContainText("The last card was a phone's.");
  });

  await test.step("undo shows the question that it opens again, and a correction mends Ada's boiler", async () => {
    await umpire.undo();
    await expect(prompt).toContainText('Bertie: turn an encounter card');
    await setTimeout(reaction);
    await bertie.turns('5');
    await expect(prompt).toContainText('Cleo: turn another card');
    await strip.first().click();
    await dialog.getByRole('group').first().waitFor();
    await page.keyboard.press('9');
    await dialog.getByText('Correct it').click();
    await expect(crew('Ada').getByLabel('integrity 30')).toBeVisible();
    await expect(strip).toHaveText([/9/, /A/, /5/]);
    await expect(prompt).toContainText('Cleo: turn another card');
    await umpire.turns('4');
  });

  await test.step('Cleo throws bait, and Bertie digs once too often', async () => {
    await expect(button('Fight F')).toContainText('59% to stop it');
    await umpire.answered(() => button('Throw red').click());
    await expect(crew('Cleo').getByLabel('0 red tokens')).toBeVisible();
    await bertie.choose('6', /Red$/);
    await bertie.choose(/^Dig deeper/);
    await expect(bertie.prompt).toContainText('Bertie needs better than a 6, or the natives wake.');
    await bertie.choose('6', /Black$/);
    await expect(crew('Bertie').getByLabel('0 red tokens')).toBeVisible();
  });

  await expect(prompt).toContainText('Cleo: choose your course');
  await set(0, null, { idol: true });
  await expect(ada.page.getByRole('banner').getByLabel('holds an idol')).toBeVisible();
  await setTimeout(reaction);
  await umpire.accept();
  await Promise.all([ada.choose(/^Exit$/, /for the exit.*out through the exit/), bertie.choose(/^Go down/)]);
  for (const screen of [page, ada.page, bertie.page])
    await expect(screen.getByLabel('Result').getByRole('listitem').first()).toContainText('Ada');
  expect(await host.check()).toMatchObject({ ok: true, games: 1, notReplayed: 0 });
});

test('courses and cards are called out in any order, and Backspace returns to the same crew', async ({
  club,
}) => {
  const { page, umpire, prompt, log, button } = club;
  const { set } = await staged(club, real('Ada', 'Bertie', 'Cleo'));
  for (const seat of [0, 1, 2]) await set(seat, spots.deep, { jokers: 0 });
  await umpire.answered(() => button('Turn to Cleo').click());
  await umpire.choose('6', 'Enter');
  await umpire.choose('n');
  await expect(prompt).toContainText('Bertie: choose');
  await umpire.choose('0', 'Enter');
  await umpire.answered(() => button('Change the order of Cleo').click());
  await expect(prompt).toContainText('Cleo: choose');
  await umpire.choose('0', 'Enter');
  await umpire.choose('0', 'Enter');
  await expect(log).toContainText(/Ada stays.*Bertie stays.*Cleo stays/);

  await umpire.answered(() => button('Turn to Cleo').click());
  await umpire.turns('k 4');
  await umpire.choose('Backspace');
  await expect(prompt).toContainText('Cleo: turn another card');
  await umpire.turns('5 k 2 3');

  await page.keyboard.press('v');
  await expect(page.getByRole('note', { name: 'Hint' })).toContainText(/Fight|Flee/);
  await button('Put the hint away').click();

  await test.step('the odds go when they are turned off, and the price stays', async () => {
    await expect(button('Fight F')).toContainText('59% to stop it');
    await button('Settings').click();
    await page.getByRole('dialog').getByLabel('Off', { exact: true }).check();
    await page.keyboard.press('Escape');
    await expect(prompt).not.toContainText('%');
    await expect(button('Fight F')).toContainText('Stop it, or it attacks.');
  });
  await umpire.choose('n');
  await umpire.choose('l');
  await umpire.choose('f');
  await expect(prompt).toContainText('Ada: turn 4 cards');

  await umpire.turns('k k k');
  await expect(button('Shoe: 70')).toBeVisible();
  await expect(prompt).toContainText('The cards can be skipped.');
  await umpire.choose('g');
  await expect(prompt).toContainText('Ada: choose your course');
  await expect(button('Shoe: 70')).toBeVisible();
});

test('"All hold course" leaves a phone to choose, and a phone gives up from the stones', async ({ club }) => {
  const { umpire, prompt, log, button } = club;
  const { options } = presets.classic;
  const { socket, set } = await staged(club, real('Ada', 'Bertie', 'Cleo'), { options });
  for (const seat of [0, 1, 2]) await set(seat, northOfExit(70));
  const exit = { move: 'sail', goal: { to: 'exit' }, via: [] };
  for (let i = 0; i < 3; i++) await socket.answer(exit);
  await socket.turns('2 3 4');
  const bertie = new Skipper(await club.phone(1));
  await expect(prompt).toContainText('Ada: choose your course');
  await umpire.choose('g');
  await expect(button('Change the order of Cleo: Hold course')).toBeVisible();
  await expect(bertie.prompt).toContainText('Your turn');

  await set(1, stone(3));
  await socket.turns('2 3');
  await expect(bertie.prompt.getByLabel('3 of 10 stones passed')).toBeVisible();
  await bertie.button('Give up').tap();
  await setTimeout(reaction);
  await bertie.button('Yes, give up').tap();
  bertie.lastTapAt = Date.now();
  await expect(bertie.prompt).toContainText('You give up after this turn.');
  await bertie.choose('Clear');
  await expect(bertie.prompt.getByLabel('Your order')).toContainText('Give up');
  await setTimeout(reaction);
  await umpire.accept(2);
  await expect(log).toContainText('Bertie gives up');
});

test('with models, full steam and a run are switches too', async ({ club }) => {
  const { page, umpire, prompt, button, crew } = club;
  const tabletop = { name: 'Club table', unit: 'cm', islands: [{ name: 'Skull' }] };
  await staged(club, real('Ada'), { tabletop });
  await umpire.choose('f', '8');
  await umpire.turns('6');
  await expect(crew('Ada').getByLabel('integrity 24')).toBeVisible();
  await umpire.lookUp();
  await page.keyboard.press('y');
  await expect(button(/^Run/)).toHaveAttribute('aria-pressed', 'true');
  await umpire.choose('6');
  await expect(prompt).toContainText('draw a straw for running');
  await umpire.turns('_ _ _ _ _');
  await expect(prompt).toContainText('creep or run?');
  await page.keyboard.press('v');
  await expect(page.getByRole('note', { name: 'Hint' })).toContainText(/creep|run/i);
  await umpire.choose('Enter');
  await expect(prompt).toContainText('draw a straw for stone 5');
  await expect(prompt.getByLabel('4 of 10 stones passed')).toBeVisible();
});
