import { timing } from '../renderer/kit/show/stage';
import { presets } from '../games/bog-a-ten/rules/options';
import { colours, nameOfColour } from '../games/bog-a-ten/rules/entrants';
import { presetSchema } from '../games/derby/rules/presets';
import { shippedTeams } from '../games/derby/rules/setup';
import { openClub } from '../test/browser/served';
import { accepted } from '../test/engine/sitting';
import { percentile, report, reportLeast } from './report';
import { framesDuring } from './tracing';

/** Each has as many pieces as it can, and a seed that brings on its biggest moments. */
const games = [
  ...[presets.classic, presets['club-night']].map(({ name, options }) => ({
    kind: 'bog-a-ten',
    name: `Bog-A-Ten, ${name}, eight crews`,
    seed: 'frames',
    choices: {
      crews: colours.map((colour) => ({ name: nameOfColour(colour), colour, cards: 'dealt' })),
      options,
    },
    // So that someone sinks.
    opening: [0, 1, 2].map((seat) => ({ do: 'override', seat, set: { integrity: 1 } })),
  })),
  ...presetSchema.options.map((preset) => ({
    kind: 'derby',
    name: `Hell on Eight Wheels, ${preset}`,
    seed: 'frames',
    choices: {
      sides: shippedTeams.slice(0, 2).map((team) => ({ team, cards: 'dealt' })),
      options: { preset, halfLength: { jams: 2 } },
    },
  })),
];
/** How many times each kind of scene is measured. */
const takes = 2;
const rate = (times) => (1000 * times.length) / times.reduce((sum, time) => sum + time, 0);

const isStill = () => !document.querySelector('[data-moment]') && document.getAnimations().length === 0;

/** Answers of one sort bring on the same scene, so only the first few of each are watched. */
const sortOf = ({ events }) =>
  String([...new Set(events.map((event) => [event.type, event.result, event.outcome, event.cost].join()))]);

/** What is moving on the Table, once a moment has had time to leave the wings. */
const sceneOn = (table) =>
  table.evaluate(async (wait) => {
    await new Promise((resolve) => setTimeout(resolve, wait));
    const isGliding = document
      .getAnimations()
      .some(({ effect }) => effect.target instanceof HTMLCanvasElement);
    const moment = document.querySelector('[data-moment]:not([data-still])')?.dataset.moment;
    return moment ?? (isGliding ? 'pieces moving' : null);
  }, timing.hurried + 80);

/** Plays a whole game. When an answer brings on a scene, it is taken back, and given again under the trace. */
async function filmGame(browser, { kind, name, seed, choices, opening = [] }) {
  const { host, page, table, close } = await openClub(browser);
  try {
    await page.close();
    const umpire = await host.umpire();
    accepted(await umpire.request('create', { kind, name, seed, choices }));
    for (const command of opening) accepted(await umpire.command(command));
    const shown = () => table.locator(`[data-revision="${umpire.snapshot.revision}"]`).waitFor();
    const rest = () =>
      table.waitForFunction(isStill, null, { polling: 500 }).then(() => table.waitForTimeout(1000));
    async function playOn() {
      const { question } = umpire.asking;
      accepted(await (question.draw ? umpire.deal() : umpire.answer(question.proposal)));
    }

    const scenes = new Map();
    const looks = new Map();
    while ((await umpire.settled()).asking) {
      await playOn();
      const sort = sortOf(umpire.lines.at(-1));
      looks.set(sort, (looks.get(sort) ?? 0) + 1);
      if (looks.get(sort) > takes) continue;
      await shown();
      const seen = await sceneOn(table);
      if (!seen || scenes.get(seen)?.length >= takes) continue;
      accepted(await umpire.inGame('undo'));
      let scene;
      await rest();
      const { times } = await framesDuring(browser, table, async () => {
        await playOn();
        scene = await sceneOn(table);
        await table.waitForFunction(isStill, null, { polling: 500 });
      });
      // What was seen at first may have been left from an earlier answer.
      if (scene) scenes.set(scene, [...(scenes.get(scene) ?? []), times]);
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
    reportLeast('The busiest scene, drawn frames a second', rate(times), 58, scene);
    report('  its frame time, p95 ms', percentile(times, 0.95), null, `${times.length} frames`);
    report('Frames drawn when idle', idle, 0, 'the Table and the Console, in 5 s');
  }
}
