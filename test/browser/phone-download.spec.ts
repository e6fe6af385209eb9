import { expect } from '@playwright/test';
import { shippedTeams } from '../../games/derby/rules/setup';
import { test } from './club';
import { promptOf } from './umpire';

test.use({ withTable: false });

/** Scripts and styles, in bytes: as they cross the network, and once the browser has unpacked them. */
const most = { sent: 300_000, unpacked: 790_000 };

/** `mark` is in that game's scripts and its theme, and in nobody else's. */
const games = [
  {
    kind: 'bog-a-ten',
    mark: /Tylosaur|data-game=.?bog-a-ten/,
    choices: { crews: ['red', 'blue'].map((colour) => ({ name: colour, colour })) },
  },
  {
    kind: 'derby',
    mark: /Hell on Eight Wheels|data-game=.?derby/,
    choices: { sides: shippedTeams.slice(0, 2).map((team) => ({ team, cards: 'dealt' })) },
  },
];

const notForPhones = /\/(\w*(console|table|setup|replay|report|print)|rulebook)\w*-/i;

for (const { kind, mark, choices } of games)
  test(`a phone at ${kind} downloads only its own screen`, async ({ club }) => {
    const umpire = await club.host.umpire();
    await umpire.create(choices, 'Small', kind);
    const phone = await club.phone(0);
    await expect(promptOf(phone)).toBeVisible();
    await phone.waitForLoadState('networkidle');

    const files = await phone.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name, encodedBodySize: sent, decodedBodySize: unpacked }) => ({ name, sent, unpacked })),
    );
    const code = files.filter(({ name }) => /\.(js|css)$/.test(name));
    const total = (some, size) => some.reduce((sum, file) => sum + file[size], 0);
    const [sent, unpacked] = [total(code, 'sent'), total(code, 'unpacked')];
    const rest = total(files, 'sent') - sent;
    console.log(
      `${kind}: ${code.length} files, ${sent} bytes sent, ${unpacked} unpacked. Fonts and pictures: ${rest}.`,
    );
    expect(sent).toBeGreaterThan(0);
    expect(sent).toBeLessThan(most.sent);
    expect(unpacked).toBeLessThan(most.unpacked);
    expect(sent + rest).toBeLessThan(530_000);

    expect(code.map(({ name }) => name).filter((name) => notForPhones.test(name))).toEqual([]);
    const texts = await Promise.all(code.map(async ({ name }) => (await phone.request.get(name)).text()));
    const found = games.filter((game) => texts.some((text) => game.mark.test(text)));
    expect(found.map((game) => game.mark)).toEqual([mark]);
    expect(texts.some((text) => text.includes('You turn the cards. It knows the rules.'))).toBe(false);
    await umpire.leave();
  });
