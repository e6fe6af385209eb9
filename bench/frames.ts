import { presets } from '../rules/bog-a-ten/options';
import { colours, nameOfColour } from '../rules/bog-a-ten/setup';
import { shippedTeams } from '../rules/derby/setup';
import { openClub } from '../test/browser/served';
import { accepted } from '../test/engine/sitting';
import { percentile, report, reportLeast } from './report';
import { framesDuring } from './tracing';

/** Each has as many pieces as it can, and a seed that brings on its biggest moments. */
const games = [
  {
    kind: 'bog-a-ten',
    name: 'Bog-A-Ten, eight crews',
    seed: 'frames',
    choices: {
      crews: colours.map((colour) => ({ name: nameOfColour(colour), colour, cards: 'dealt' })),
      options: presets.classic.options,
    },
  },
  {
    kind: 'derby',
    name: 'Hell on Eight Wheels',
    seed: 'frames',
    choices: {
      sides: shippedTeams.slice(0, 2).map((team) => ({ team, cards: 'dealt' })),
      options: { halfLength: { jams: 2 } },
    },
  },
];
/** How many times each kind of scene is measured. */
const takes = 2;
const rate = (times) => (1000 * times.length) / times.reduce((sum, time) => sum + time, 0);

const isStill = () => !document.querySelector('[data-moment]') && document.getAnimations().length === 0;

/** What is moving on the Table, a moment after an answer. */
const sceneOn = (table) =>
  table.evaluate(async () => {
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    const isGliding = document
      .getAnimations()
      .some(({ effect }) => effect.target instanceof HTMLCanvasElement);
    return (
      document.querySelector('[data-moment]:not(.v-leave-active)')?.dataset.moment ??
      (isGliding ? 'pieces moving' : null)
    );
  });

/** Plays a whole game. When an answer brings on a scene, it is taken back, and given again under the trace. */
async function filmGame(browser, { kind, name, seed, choices }) {
  const { host, page, table, close } = await openClub(browser);
  try {
    await page.close();
    const umpire = await host.umpire();
    accepted(await umpire.request('create', { kind, name, seed, choices }));
    const shown = () => table.locator(`[data-revision="${umpire.snapshot.revision}"]`).waitFor();
    const rest = () =>
      table.waitForFunction(isStill, null, { polling: 500 }).then(() => table.waitForTimeout(1000));
    async function playOn() {
      const { question } = umpire.asking;
      accepted(await (question.draw ? umpire.deal() : umpire.answer(question.proposal)));
    }

    const scenes = new Map();
    for (let last = null; (await umpire.settled()).asking;) {
      await playOn();
      await shown();
      const scene = await sceneOn(table);
      const films = scenes.get(scene) ?? [];
      if (scene && scene !== last && films.length < takes) {
        accepted(await umpire.inGame('undo'));
        await rest();
        const { times } = await framesDuring(browser, table, async () => {
          await playOn();
          await table.waitForTimeout(500);
          await table.waitForFunction(isStill, null, { polling: 500 });
        });
        scenes.set(scene, [...films, times]);
      }
      last = films.length < takes ? null : scene;
    }

    for (let i = 0; i < 5; i++) accepted(await umpire.inGame('undo'));
    const console = await (await browser.newContext({ viewport: { width: 1366, height: 768 } })).newPage();
    await console.goto(`${host.urls.console}#/game/${umpire.game.id}`);
    await table.waitForTimeout(6000);
    const idle = await framesDuring(browser, table, () => table.waitForTimeout(5000));
    await Promise.all([console.context().close(), umpire.leave()]);
    return {
      scenes: [...scenes].map(([scene, films]) => ({ scene, times: films.flat() })),
      idle: idle.drawn,
    };
  } finally {
    await close();
  }
}

export async function benchFrames(browser) {
  for (const game of games) {
    console.log(`\n${game.name}: every kind of scene in a whole game, on a Table of 1920 × 1080…`);
    const { scenes, idle } = await filmGame(browser, game);
    scenes.sort((a, b) => rate(a.times) - rate(b.times));
    for (const { scene, times } of scenes)
      report(
        `  ${scene}, frames a second`,
        rate(times),
        null,
        `${times.length} frames, p95 ${percentile(times, 0.95).toFixed(1)} ms`,
      );
    const [{ scene, times }] = scenes;
    reportLeast('The busiest scene, drawn frames a second', Math.round(rate(times)), 60, scene);
    report('  its frame time, p95 ms', percentile(times, 0.95), null, `${times.length} frames`);
    report('Frames drawn when idle', idle, 0, 'the Table and the Console, in 5 s');
  }
}
