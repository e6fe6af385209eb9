import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { shippedTeams } from '../../games/derby/rules/setup';
import { accepted } from '../engine/sitting';
import { edited, seasonFile } from '../host/bundles';
import { campaignChoices } from './sound-requests';

export const megabyte = 2 ** 20;

export const fixture = (name) => join(import.meta.dirname, '../fixtures', name);
export const padded = (name, bytes) =>
  Buffer.concat([readFileSync(fixture(name)), Buffer.alloc(bytes, ' ')], bytes);
export const listOf = (item, times) => `[${`${item},`.repeat(times - 1)}${item}]`;
export const zip = (text, times = 1) => Buffer.concat(Array(times).fill(gzipSync(text))).toString('base64');

/** A season whose first game has been changed. Where the change puts "HERE", `text` goes in as it is. */
export const seasonWith = (change, text = '') =>
  edited(seasonFile, ({ games, campaign }) => change(games[0], campaign, games)).replace(
    '"HERE"',
    () => text,
  );

/** Outlines of so many points that defeat an index: every edge is long, and lies close to all the others. */
const shapes = {
  star: (i, all) => [i % 2 ? 1 : 60, (2 * Math.PI * i) / all],
  scribble: (i) => [60, i * 2.4],
};

export function outlineOf(shape, points) {
  return Array.from({ length: points }, (_, i) => {
    const [radius, angle] = shapes[shape](i, points);
    return [Math.cos(angle), Math.sin(angle)].map((part) => Number((80 + radius * part).toFixed(4)));
  });
}

/** The lagoon's fixture, brought up to so many points in all by `add`. */
export const lagoonOf = (points, add) =>
  edited(fixture('lagoon-1.json'), ({ chart }) => {
    const outlines = [
      ...chart.shallows,
      ...[...chart.beaches, ...chart.islands, chart.temple].map((each) => each.outline),
    ];
    add(chart, points - outlines.flat().length);
  });

/** A league of exactly so many bytes, filled with copies of a real bout as far as its journals may go. */
export async function leagueOf(host, bytes) {
  const entries = shippedTeams.slice(0, 2).map((team) => ({ team, player: 'novice', cards: 'dealt' }));
  const choices = { terms: { ...campaignChoices.derby.terms, options: {} }, entries };
  const { id } = accepted(
    await host.console.request('begin-campaign', { kind: 'derby', name: 'Long', choices }),
  );
  const simulate = (home) =>
    host.console.request('simulate-fixture', { campaign: id, choices: { slot: '1', home }, seed: 'long' });
  if ((await simulate(0)).refused) accepted(await simulate(1));
  const file = accepted(await host.file(`campaign/${id}`));
  const [bout] = file.content.games;
  const unzipped = gunzipSync(Buffer.from(bout.entries, 'base64')).length;
  const length = Math.floor(Math.min(bytes / (JSON.stringify(bout).length + 100) - 1, 2 ** 31 / unzipped));
  file.content.campaign.id = 'long';
  file.content.games = Array.from({ length }, (_, i) => ({ ...bout, id: `bout-${i}` }));
  const whole = Buffer.alloc(bytes, ' ');
  whole.write(JSON.stringify(file));
  return whole;
}
