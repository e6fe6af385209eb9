import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { presets } from '../../games/bog-a-ten/rules/options';
import { shippedTeams } from '../../games/derby/rules/setup';
import { accepted, card } from '../engine/sitting';
import { pretendNetwork, Client } from '../host/client';
import { spots, stone } from '../rules/bog-a-ten/survey';
import { playUntil } from './wall';

/**
 * Every screen and dialog, on one host. A leg sets its positions up over the socket, and calls `stop(name)` at each
 * screen of the Console, or `stop(name, page)` at a Table or a phone. To add a screen, add a line to a leg, or a leg.
 */
export async function tour(club, stop, legs = Object.keys(allLegs)) {
  const { page, host } = club;
  const url = new URL(host.urls.console);
  const desk = await Client.open(url.port, url.searchParams.get('token'));
  await desk.request('prefer', { preferences: { help: 'table' } });
  const button = (name) => page.getByRole('button', { name }).last();
  const dialogs = page.locator('dialog[open]');

  const guide = {
    ...club,
    desk,
    button,
    stop,
    async go(hash, sign) {
      await page.evaluate((to) => (location.hash = to), hash);
      await page.getByText(sign).first().waitFor();
    },
    /** Opens a dialog by a button's name or a function, stops there, does what else is `within` it, and closes it. */
    async dialog(name, opener, within) {
      const before = await dialogs.count();
      await (typeof opener === 'function' ? opener() : button(opener).click());
      await dialogs.nth(before).waitFor();
      await stop(name);
      await within?.();
      await page.keyboard.press('Escape');
      await dialogs.nth(before).waitFor({ state: 'detached' });
    },
    /** Plays on to a question, or with no purpose to the end, and stops there. */
    async question(name, purpose, rank) {
      await playUntil(desk, (question) => question.for === purpose, rank);
      await page.locator(purpose ? anyAsking(desk) : 'text=This one is saved').waitFor();
      await stop(name);
    },
    async begin(choices, kind = 'bog-a-ten') {
      await guide.go('#/bin', 'Bin');
      const { id } = accepted(
        await desk.request('create', { kind, name: 'Club night', seed: 'tour', choices }),
      );
      await desk.settled();
      await guide.go(`#/game/${id}`, 'Club night');
      return id;
    },
  };
  for (const leg of legs) await allLegs[leg](guide);
  await desk.leave();
}

/** Where several crews are asked at once, the Console shows the first that has no phone. */
const anyAsking = (desk) => desk.snapshot.askings.map(({ number }) => `[data-asking="${number}"]`).join();

const crews = ['Ada', 'Bertie', 'Cleo'].map((name, seat) => ({
  name,
  colour: ['red', 'blue', 'purple'][seat],
  cards: 'real',
}));

const allLegs = {
  async firstVisit({ page, table, go, dialog, stop }) {
    await page.getByText('New campaign').waitFor();
    await stop('home, empty');
    await stop('Table, idle', table);
    await dialog('Rules', 'Rules', async () => {
      await page.keyboard.type('ace spades');
      await page.locator('mark').first().waitFor();
      await stop('a search of the rules');
      await page.getByRole('searchbox').clear();
    });
    for (const name of ['Settings', 'About', 'Challenges']) await dialog(name, name);
    await dialog('Learn', /^Learn$/);
    await dialog('projector', 'Projector', async () => {
      await page.getByLabel('On a table').check();
      for (const step of ['Corners', 'Scale']) {
        await page.getByLabel(step, { exact: true }).check();
        await stop(`projector, ${step}`);
      }
      await page.getByLabel('Picture', { exact: true }).check();
      await page.getByLabel('On a wall').check();
    });
    await go('#/bin', 'The bin is empty');
    await stop('bin, empty');
  },

  async learning({ page, go, stop, button }) {
    await go('#/', 'New campaign');
    await button('Learn in five minutes: Bog-A-Ten').click();
    await page.getByText('Fetch an idol').first().waitFor();
    await page.keyboard.press('3');
    await page.keyboard.press('Enter');
    await page.getByText('just type the rank').first().waitFor();
    await stop('the guide');
    await go('#/print/', /^1 sheet|^\d+ sheets/);
    await stop('Print');
  },

  async lagoonSetUp({ page, go, dialog, stop, button }) {
    await go('#/new', 'Start the game');
    await stop('lagoon set-up');
    await dialog('lagoons', 'Choose or draw', async () => {
      await button('Edit a copy').click();
      await page.getByLabel('Lagoon name').waitFor();
      await stop('lagoon editor');
      await button('‹ Back').click();
    });
    await dialog('house rules', 'Make some house rules', async () => {
      await page.getByLabel('Creatures', { exact: true }).check();
      await stop('house rules, creatures');
    });
    await page.getByLabel('Models on a real table').check();
    await stop('set-up for models');
  },

  async boutSetUp({ go, dialog, stop }) {
    await go('#/new/derby', 'Start the bout');
    await stop('bout set-up');
    await dialog('teams', 'More teams', () =>
      dialog('team builder', 'New team', () => dialog('sheet import', /^Import$/)),
    );
  },

  async clubNight({ page, desk, begin, stop, phone }) {
    await begin({ crews, options: presets['club-night'].options, straws: 'real' });
    const hand = await phone(0);
    async function both(name) {
      await desk.settled();
      await hand.locator(`[data-revision="${desk.snapshot.revision}"]`).waitFor();
      await page.locator(anyAsking(desk)).waitFor();
      await stop(name);
      await stop(`phone, ${name}`, hand);
    }
    for (const [seat, at] of [spots.island, spots.deep, spots.deep].entries()) {
      await desk.command({ do: 'override', seat, set: { red: 1, black: 1, jokers: 0 } });
      await desk.command({ do: 'place', seat, at });
    }
    await desk.answer({ move: 'stay' });
    await both('an order given');
    await desk.stay();
    await desk.turns('K K 9 9 K 3 3');
    await both('fight or flight');
    for (const reaction of ['red', 'flee']) await desk.answer(reaction);
    await desk.answer({ rank: '4', suits: 'H' });
    await both('digging');
    await desk.answer(false);
    await desk.command({ do: 'place', seat: 0, at: stone(3) });
    await both('creep or run');
  },

  async lagoon({ page, table, desk, begin, question, dialog, stop, button, go, phone }) {
    const id = await begin({ crews, options: presets.everything.options, straws: 'real' });
    const hand = await phone(0);
    await question('a move', 'move');
    await hand.locator('[data-asking]').waitFor();
    await stop('phone, a move', hand);
    await hand.getByLabel('Read rule').tap();
    await hand.locator('dialog').waitFor();
    await stop('phone, a rule', hand);
    await hand.getByLabel('Close').tap();
    for (const name of ['Umpire', 'Creatures', 'Shoe', 'Keys', 'Phones', 'Board in words'])
      await dialog(name, new RegExp(`^${name}`));
    await dialog('a crew', () => page.locator('aside').getByRole('button', { name: 'Bertie' }).click());
    await button(/^Table$/).click();
    await stop('the Table menu');
    await button('Standings').click();
    await table.locator('[data-overlay]').waitFor();
    await stop('Table, standings', table);
    await desk.request('overlay', { overlay: { is: 'rule', kind: 'bog-a-ten', rule: 'B18' } });
    await table.locator('[data-overlay]', { hasText: 'B18' }).waitFor();
    await stop('Table, a rule', table);
    await desk.request('overlay', { overlay: null });

    accepted(await desk.command({ do: 'place', seat: 1, at: desk.view.crews[0].at }));
    accepted(await desk.command({ do: 'override', seat: 1, set: { red: 2 } }));
    await question('a card', 'encounter');
    await stop('phone, a card', hand);
    await hand.context().close();
    await desk.turns('K Q');
    await question('a fight', 'aim', '8');
    await stop('Table, a fight', table);
    await dialog('correction', 'Correct this');
    await question('another crew in reach', 'deed', '4');
    await dialog('trade', 'Offer a trade');
    await go('#/', 'Last played');
    await dialog('recap', 'Continue');
    await desk.caughtUp();
    accepted(await desk.command({ do: 'call-time' }));
    await question('game over', undefined, '3');
    await stop('Table, the result', table);
    await go(`#/replay/${id}`, 'Play on from here');
    await stop('replay');

    await begin({
      crews,
      straws: 'real',
      tabletop: { name: 'Models', unit: 'cm', islands: [{ name: 'Skull' }, { name: 'Palm' }] },
    });
    await question('models', 'move');
    await desk.stay();
    accepted(await desk.answer(card('A', 'S')));
    await question('straws', 'short-straw');
  },

  async bout({ page, table, desk, begin, question, dialog, stop, phone }) {
    const sides = [
      { team: shippedTeams[0], cards: 'real' },
      { team: shippedTeams[1], cards: 'dealt' },
    ];
    await begin({ sides, firstHalf: 2, options: { halfLength: { jams: 2 }, jamRounds: 2 } }, 'derby');
    const uncover = async (name) => {
      await page.getByRole('button', { name: 'show me' }).click();
      await stop(name);
    };
    await question('the cover', 'line-up');
    await uncover('a line-up');
    await question('laying out', 'lay-out');
    await question('a real card', 'strategy');
    await playUntil(desk, (asked) => asked.for === 'play', '3');
    await uncover('a dealt hand');
    const hand = await phone(1);
    await hand.locator('[data-asking]').waitFor();
    await stop('phone, a dealt hand', hand);
    const token = new URL(hand.url()).searchParams.get('token');
    await hand.context().close();
    accepted(await desk.request('revoke', { token }));
    await question('a route', 'route', '3');
    await stop('Table, the track', table);
    await dialog('the umpire of a bout', 'Umpire');
    const inPanel = (name) => () => page.locator('aside').getByRole('button', { name }).first().click();
    await dialog('a team', inPanel('Eagles'));
    await dialog('a skater', () => page.locator('aside button').nth(1).click());

    await question('a block is offered', 'offer', '3');
    await question('a card for a block', 'block-card', '3');

    const display = desk.latest('displays').displays[0].key;
    await desk.request('calibrate', { display, changes: { mode: 'table' } });
    await table.locator('.table-mode').waitFor();
    await stop('Table, in table mode', table);
    await desk.request('calibrate', { display, changes: { mode: 'wall' } });
    await question('between jams', 'break', '5');
    await desk.request('prefer', { preferences: { consoleInRoom: true, highContrast: true } });
    await page.locator('.console-layout.shared').waitFor();
    await stop('the room sees the Console, in high contrast');
    await desk.request('prefer', { preferences: { consoleInRoom: false, highContrast: false } });
    await question('the box score', undefined, '5');
  },

  async campaigns({ page, go, dialog, stop, button }) {
    await go('#/new-campaign', 'Begin the expedition');
    await stop('a new season');
    await page.getByLabel('Name of crew 1').fill('Ada');
    await button('Begin the expedition').click();
    await button('Print crew sheets').waitFor();
    await stop('an expedition');
    await button('Play night 1').click();
    await page.getByText('Change the rules').click();
    await stop("an expedition's next night");
    await go('#/new-campaign', 'Begin the expedition');
    await page.getByLabel('Derby league').check();
    await button('Begin the league').waitFor();
    await stop('a new league');
    await button('Begin the league').click();
    await button('Teams and terms').waitFor();
    await stop('a league');
    await dialog('teams and terms', 'Teams and terms');

    const season = JSON.parse(
      readFileSync(join(import.meta.dirname, '../fixtures/campaign-1.turncard'), 'utf8'),
    );
    async function bring() {
      await go('#/', 'New campaign');
      const choosing = page.waitForEvent('filechooser');
      await button(/^Import$/).click();
      const buffer = Buffer.from(JSON.stringify(season));
      await (await choosing).setFiles({ name: 'a.turncard', mimeType: 'application/octet-stream', buffer });
    }
    await bring();
    await button('Save a report').waitFor();
    await stop('a season');
    season.content.campaign.plan.seasons[0].points = [9, 1];
    await dialog('an import that clashes', bring, async () => {
      await page.getByLabel('On this machine').check();
      await button('Merge').click();
      await page.getByText('What the import did').waitFor();
      await stop('what an import did');
    });
    await stop('home, full');
  },

  async keeping({ desk, go, stop, button, dialog, open, host }) {
    await desk.request('bin', { game: await desk.create({ crews }), binned: true });
    await go('#/bin', 'Club night');
    await stop('bin');
    await desk.request('back-up');
    await go('#/backups', 'Made by hand');
    await stop('backups');
    await dialog('restoring', 'Restore');

    await desk.request('open-network', { open: true });
    const tv = await open(`http://${pretendNetwork}:${new URL(host.urls.console).port}`, {
      width: 960,
      height: 540,
    });
    await button('Let it in').waitFor();
    await stop('a TV knocks', tv);
    await stop('a knock on the Console');
  },
};
