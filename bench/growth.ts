import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ServedHost } from '../test/browser/served';
import { accepted } from '../test/engine/sitting';
import { moveCampaign, turncard } from './command';
import { report } from './report';

/** Starts a host on a folder, and gives each request's seconds and the host's peak of memory after it. Linux only. */
async function onHost(folder, requests) {
  const host = new ServedHost();
  rmSync(host.folder, { recursive: true });
  host.folder = folder;
  const costs = {};
  async function note(name, work) {
    const began = performance.now();
    await work();
    const seconds = (performance.now() - began) / 1000;
    const peak = readFileSync(`/proc/${host.child.pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1];
    costs[name] = { seconds, megabytes: peak / 1024 };
  }
  try {
    await note('Start', () => host.start());
    const umpire = await host.umpire();
    // The rest is timed on a host that has finished its check and its first backup.
    await umpire.request('backups');
    for (const [name, request] of Object.entries(requests))
      await note(name, async () => accepted(await umpire.request(...request)));
    return costs;
  } finally {
    await host.kill();
  }
}

/** The host and the commands on a usual club's folder, and on one with ten times as much. */
export async function reportGrowth(folders, { season, bout }) {
  const scratch = mkdtempSync(join(tmpdir(), 'turncard-'));
  try {
    const file = join(scratch, 'season.turncard');
    turncard('export', season, file, '--data', folders[0]);
    const costs = [];
    for (const [i, folder] of folders.entries()) {
      const apart = join(scratch, `${i}`);
      const { imported, exported } = moveCampaign(file, [100, 1000][i], apart);
      costs.push({
        ...(await onHost(apart, { 'Standings of all the games': ['campaign', { campaign: season }] })),
        ...(await onHost(folder, { 'Opening a bout': ['open', { game: bout }], Backup: ['back-up'] })),
        ...{ check: turncard('check', '--data', folder), export: exported, import: imported },
      });
    }
    for (const [name, few] of Object.entries(costs[0])) {
      const many = costs[1][name];
      const both = (part, digits) => `${few[part].toFixed(digits)} and ${many[part].toFixed(digits)}`;
      const most = ['Start', 'Opening a bout'].includes(name) ? 2 : 10;
      const detail = `${both('seconds', 2)} s; ${both('megabytes', 0)} MB`;
      report(`${name}, 1,000 games against 100`, many.seconds / few.seconds, most, detail);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
