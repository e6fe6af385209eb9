import { test as base, expect } from '@playwright/test';
import { Coach } from './coach';
import { openClub } from './served';
import { promptOf, Umpire } from './umpire';

/** Each test has a host of its own, a Console and a Table, and fails if either page reports an error. */
export const test = base.extend({
  /** The pause before each of a bot's answers. */
  pace: [0, { option: true }],
  /** Tests that never look at the Table can do without one. */
  withTable: [true, { option: true }],
  /** Without a GPU, animation is slow to draw, so only the tests of the show have it. */
  withShow: [false, { option: true }],
  /** More flags for `turncard serve`. */
  flags: [[], { option: true }],
  club: async ({ browser, pace, withTable, withShow, flags }, use) => {
    // The Table scales with its screen, and without a GPU a small one is much quicker to draw.
    const club = await openClub(browser, withTable && { width: 960, height: 540 }, pace, flags);
    const { page, host } = club;
    if (!withShow) {
      const socket = await host.umpire();
      await socket.request('prefer', { preferences: { still: true, moments: false, muted: true } });
      await socket.leave();
    }
    await use({
      ...club,
      umpire: new Umpire(page),
      coach: new Coach(page),
      prompt: promptOf(page),
      log: page.getByRole('log'),
      dialog: page.getByRole('dialog'),
      strip: page.getByLabel("'s cards").getByRole('button'),
      button: (name) => page.getByRole('button', { name }),
      crew: (name) => page.getByRole('complementary').getByRole('button', { name }),
    });
    await club.close();
    expect(club.errors).toEqual([]);
  },
});

/** Stays put, where the launches start: in deep water. */
export async function allStay(umpire, crews) {
  for (let i = 0; i < crews; i++) await umpire.choose('0', 'Enter');
}
