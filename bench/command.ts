import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const cli = join(import.meta.dirname, '../out/main/cli.js');
const tellPeak = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Runs the built command, and gives its seconds and its peak of resident memory. */
export function turncard(...args) {
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', tellPeak, cli, ...args], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return {
    seconds: (performance.now() - began) / 1000,
    megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024,
  };
}

/** Imports a campaign's file into a new folder, with its games repeated up to a count, and exports it again. */
export function moveCampaign(original, count, folder) {
  const file = JSON.parse(readFileSync(original, 'utf8'));
  const { games, campaign } = file.content;
  file.content.games = Array.from({ length: count }, (_, i) => ({
    ...games[i % games.length],
    id: `game-${i}`,
  }));
  const text = JSON.stringify(file);
  writeFileSync(`${folder}.turncard`, text);
  return {
    megabytes: text.length / 2 ** 20,
    imported: turncard('import', `${folder}.turncard`, '--data', folder),
    exported: turncard('export', campaign.id, `${folder}.turncard`, '--force', '--data', folder),
  };
}
