import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { seeded } from '../engine/random';
import { catalogue, offeredIn } from '../host/catalogue';
import { ServedHost } from '../test/browser/served';
import { accepted, anyAnswer, crewsWith } from '../test/engine/sitting';
import { Client } from '../test/host/client';
import { percentile, report } from './report';

export const megabytesOf = ({ child }) =>
  (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) * 1024) / 1e6;

const answersOf = (screen) => screen.lines.at(-1).number - 1;

/** A screen would otherwise keep every message, and slow down the end that measures. */
export function forget(screen) {
  Object.assign(screen, { messages: [], frames: [], lines: screen.lines.slice(-1) });
}

export async function onHost(work) {
  const host = await new ServedHost().start();
  try {
    const { port, searchParams } = new URL(host.urls.table);
    const table = await Client.open(port, searchParams.get('token'));
    table.on('message', () => forget(table));
    await work(host, await host.umpire());
  } finally {
    await host.remove();
  }
}

/** Three people who never leave the water, and a bot that wanders, so that the game does not end. */
async function beginEndless(umpire) {
  const crews = crewsWith('real', 'real', 'real', 'dealt');
  crews[3].player = 'random';
  const game = { kind: 'bog-a-ten', name: 'Endless', choices: { crews }, seed: 'evening' };
  const { id } = accepted(await umpire.request('create', game));
  await umpire.settled();
  return { id, random: seeded('evening') };
}

/** Gives the milliseconds from sending one person's answer to the reply, which comes after the commit. */
async function answerOne(umpire, { random }) {
  const { question } = umpire.asking;
  const answer = question.for === 'move' ? { move: 'stay' } : anyAnswer(question, random);
  const began = performance.now();
  accepted(await (question.draw ? umpire.deal() : umpire.answer(answer)));
  const time = performance.now() - began;
  await umpire.settled();
  forget(umpire);
  return time;
}

async function longEvening(host, umpire) {
  const long = await beginEndless(umpire);
  const sizes = [];
  while (sizes.length < 20) {
    await answerOne(umpire, long);
    if (answersOf(umpire) >= 500 * (sizes.length + 1)) sizes.push(megabytesOf(host));
  }
  const young = await beginEndless(umpire);
  while (answersOf(umpire) < 1000) await answerOne(umpire, young);

  // They take turns in one warm host, so that whatever else the machine is doing slows both alike.
  const times = [[], []];
  for (let round = 0; round < 10; round++) {
    accepted(await umpire.request('open', { game: [young, long][round % 2].id }));
    for (let i = 0; i < 50; i++) times[round % 2].push(await answerOne(umpire, [young, long][round % 2]));
  }
  const [early, late] = times.map((each) => percentile(each, 0.5));
  const medians = `medians of ${late.toFixed(2)} and ${early.toFixed(2)} ms`;
  report('An answer at 10,000 answers, against 1,000', late / early, 1.5, medians);
  const each = sizes.filter((_, i) => i % 2 === 1).map(Math.round);
  report("The host's memory at its most, MB", Math.max(...sizes), 200, `by thousands: ${each.join(', ')}`);
  const growth = Math.max(...sizes.slice(15)) / Math.max(...sizes.slice(5, 10));
  report('  the last quarter against the second', growth, 1.1, 'resident, with the bot thread');
}

/** From a bot's question reaching the Console to its answer doing so. The Console keeps asking for its log meanwhile. */
async function experts(host, umpire, { game, bots }, flags) {
  const [decisions, requests] = [[], []];
  let asked = null;
  function watch() {
    const { asking } = umpire;
    if (asking?.number === asked?.number) return;
    if (asked?.isChoice) decisions.push(performance.now() - asked.at);
    asked = asking && {
      number: asking.number,
      isChoice: asking.question.type === 'choice',
      at: performance.now(),
    };
  }
  const choices = bots.choices({ bots: ['expert'], flags });
  accepted(await umpire.request('create', { kind: game.id, name: 'Experts', choices, seed: 'experts' }));
  umpire.on('message', watch);
  let [meanwhile, most] = [0, 0];
  while (!umpire.snapshot.outcome) {
    const [before, began] = [asked, performance.now()];
    accepted(await umpire.inGame('older-log', { before: 10 }));
    requests.push(performance.now() - began);
    if (before?.isChoice && asked === before) meanwhile += 1;
    if (requests.length % 50 === 1) most = Math.max(most, megabytesOf(host));
    forget(umpire);
    await setTimeout(20);
  }
  const slowest = (times) => `the slowest of ${times.length} took ${Math.round(Math.max(...times))}`;
  report(
    `${[game.title, ...Object.values(flags)].join(', ')}: an expert, p95 ms`,
    percentile(decisions, 0.95),
    300,
    slowest(decisions),
  );
  const answered = `${slowest(requests)}; ${meanwhile} were answered before the bot`;
  report("  a screen's request meanwhile, p95 ms", percentile(requests, 0.95), null, answered);
  report("  the host's memory at its most, MB", most, 200, 'a whole game among experts');
}

export async function benchEvening() {
  console.log('\nA long evening on `turncard serve`, with a Console, a Table and bots…');
  await onHost(longEvening);
  for (const title of offeredIn(catalogue))
    for (const flags of [{}, { preset: 'club-night' }])
      await onHost((host, umpire) => experts(host, umpire, title, flags));
}
