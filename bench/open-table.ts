import Database from 'better-sqlite3';
import { databaseIn } from '../db/store';
import { usualTerms } from '../games/bog-a-ten/rules/open/state';
import { usualPreset } from '../games/bog-a-ten/rules/options';
import { accepted } from '../test/engine/sitting';
import { forget, megabytesOf, onHost } from './evening';
import { percentile, report } from './report';

const [crewsInDay, crewsInFirstHour] = [200, 25];

async function timed(work) {
  const began = performance.now();
  accepted(await work());
  return performance.now() - began;
}

async function beginDay(umpire, seed) {
  const choices = { crews: [], options: usualPreset.options, open: usualTerms };
  const { id } = accepted(await umpire.request('create', { kind: 'bog-a-ten', name: seed, choices, seed }));
  return { id, arrivals: 0 };
}

/** Six people are always playing, beside two bots. One in ten wanders off. Gives an answer's milliseconds, if it was one. */
async function playOne(umpire, day) {
  await umpire.settled();
  forget(umpire);
  const { crews, open } = umpire.view;
  const people = open.berths.filter(({ hasGone }, seat) => !hasGone && crews[seat].player === 'person');
  if (people.length + open.queue.length < 6) {
    const number = ++day.arrivals;
    const [id, phone] = [`${number % 10 === 0 ? 'idle' : 'crew'}${number}`, String(number).padStart(20, '0')];
    accepted(await umpire.command({ do: 'arrive', id, name: `Visitor ${number}`, phone }));
    accepted(await umpire.command({ do: 'let-in', id }));
    const seat = umpire.view.open.berths.findIndex((berth) => berth.id === id);
    if (seat >= 0) accepted(await umpire.inGame('grant-seat', { seat }));
    return null;
  }
  const { askings } = umpire.snapshot;
  const asking = askings.find(({ question }) => !open.berths[question.seat]?.id.startsWith('idle'));
  if (!asking) {
    accepted(await umpire.command({ do: 'pass-over', keys: askings.map(({ question }) => question.key) }));
    return null;
  }
  const { number, question } = asking;
  return timed(() =>
    question.draw ? umpire.inGame('deal', { asking: number }) : umpire.answer(question.proposal, number),
  );
}

function stored(host, query, ...values) {
  const db = new Database(databaseIn(host.folder), { readonly: true });
  try {
    return db
      .prepare(query)
      .pluck()
      .get(...values);
  } finally {
    db.close();
  }
}

async function wholeDay(host, umpire) {
  const late = await beginDay(umpire, 'a whole day');
  const memory = [];
  while (late.arrivals < crewsInDay) {
    await playOne(umpire, late);
    if (late.arrivals >= crewsInFirstHour * (memory.length + 1)) memory.push(megabytesOf(host));
  }
  report(
    "The host's memory at its most, MB",
    Math.max(...memory),
    200,
    `by 25 crews: ${memory.map(Math.round).join(', ')}`,
  );
  const early = await beginDay(umpire, 'its first hour');
  while (early.arrivals < crewsInFirstHour) await playOne(umpire, early);
  await compareDays(host, umpire, early, late);
}

export async function compareDays(host, umpire, early, late) {
  // They take turns in one warm host, so that whatever else the machine is doing slows both alike.
  for (const day of [early, late]) Object.assign(day, { answers: [], snapshots: [], openings: [] });
  for (let round = 0; round < 20; round++) {
    const day = [late, early][round % 2];
    day.openings.push(await timed(() => umpire.request('open', { game: day.id })));
    for (let i = 0; i < 60; i++) {
      const time = await playOne(umpire, day);
      if (time !== null) day.answers.push(time);
      day.snapshots.push(JSON.stringify(umpire.snapshot).length / 1000);
    }
  }
  const lastPatches = `SELECT avg(length(patch)) FROM
    (SELECT patch FROM entries WHERE game_id = ? ORDER BY number DESC LIMIT 1500)`;
  for (const day of [early, late]) day.patches = [stored(host, lastPatches, day.id)];

  const [entries, bytes] = ['count(*)', 'sum(length(patch) + length(events) + length(input))'].map((what) =>
    stored(host, `SELECT ${what} FROM entries WHERE game_id = ?`, late.id),
  );
  accepted(await umpire.request('open', { game: late.id }));
  const { turn, open } = umpire.view;
  const escapes = open.escapes.reduce((a, b) => a + b);
  console.log(
    `${open.sailed.people} crews, ${escapes} escapes, ${turn} turns, ${entries} entries, ${(bytes / 1e6).toFixed(0)} MB of journal`,
  );
  for (const [what, list, most, unit] of [
    ['An answer at 200 crews, against 25', 'answers', 1.5, 'ms'],
    ['A snapshot', 'snapshots', 1.1, 'KB'],
    ['A patch', 'patches', 1.1, 'bytes'],
    ['Opening the game', 'openings', 1.5, 'ms'],
  ]) {
    const [first, last] = [early, late].map((day) => percentile(day[list], 0.5));
    report(what, last / first, most, `${last.toFixed(1)} and ${first.toFixed(1)} ${unit}`);
  }
  report('Stored clocks', stored(host, 'SELECT count(*) FROM clocks'), 0, 'rows');
  report("Seats' tokens", stored(host, 'SELECT count(*) FROM tokens WHERE game_id = ?', late.id), 8, 'rows');
  const replay = await timed(() => umpire.request('replay', { game: late.id, step: 0 }));
  report("Opening the whole day's replay, s", replay / 1000, null, 'it reads the whole journal');
}

export async function benchOpenTable() {
  console.log('\nA day at an open table on `turncard serve`, with a Console, a Table and two bots…');
  await onHost(wholeDay);
}
