import { expect } from '@playwright/test';
import { presets } from '../../games/bog-a-ten/rules/options';
import { accepted, card } from '../engine/sitting';
import { test } from './club';

test('the Table tells who leads, who is awaited, what a card must be, and at the end the story', async ({
  club,
}) => {
  const { page, table, host } = club;
  await page.goto('about:blank');
  const umpire = await host.umpire();
  const crews = [
    { name: 'Ada', colour: 'red', cards: 'real' },
    { name: 'Bertie', colour: 'blue', cards: 'real' },
  ];
  await umpire.create({ crews, options: { ...presets.classic.options, fullSteam: true } });
  accepted(await umpire.command({ do: 'override', seat: 1, set: { idol: true } }));
  accepted(await umpire.command({ do: 'place', seat: 1, at: [235, 94] }));
  const rows = table.getByLabel('The race', { exact: true }).getByRole('listitem');
  await expect(rows).toHaveText([/^1stBertie.*running for the exit/, /^2ndAda/]);
  await expect(rows.first().getByLabel('about 2 turns from escaping')).toBeVisible();
  await expect(rows.getByLabel('awaited')).toHaveCount(2);

  accepted(
    await umpire.answer({ move: 'sail', goal: { to: 'island', island: 'temple' }, via: [], hurry: true }),
  );
  await expect(rows.last()).toContainText('to the Temple');
  await expect(rows.last().getByLabel('has chosen')).toBeVisible();
  await expect(rows.getByLabel('awaited')).toHaveCount(1);

  accepted(await umpire.answer({ move: 'stay' }));
  await expect(table.getByRole('status')).toContainText('Ada goes at full steam. Bertie stays put.');
  await expect(table.getByLabel('Needed')).toHaveText('Ada needs a 7 or better or the boiler bursts');
  await umpire.turns('7');
  await expect(table.getByLabel('Needed')).toHaveCount(0);

  await umpire.turns('J 2 2 2 2 2 2');
  const toExit = { move: 'sail', goal: { to: 'exit' }, via: [] };
  while (umpire.asking) {
    const { for: purpose, seat } = umpire.asking.question;
    accepted(await umpire.answer(purpose !== 'move' ? card('3') : seat === 1 ? toExit : { move: 'stay' }));
  }
  const story = table.getByLabel('The story of the game');
  const told = /Bertie led from turn 1 to the end.*Worst luck\. Bertie needed \d+ from 4 cards/s;
  await expect(story).toContainText(told);
  await expect(story.getByRole('img')).toContainText(/1 Bertie.*2 Ada/s);
  await table.reload();
  await expect(story).toContainText(told);
  accepted(await umpire.inGame('undo'));
  await expect(story).toHaveCount(0);
  await umpire.leave();
});
