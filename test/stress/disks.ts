import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seeded } from '../../engine/random';
import { conditions } from './disks/conditions';
import { copies } from './disks/copies';
import { harms } from './disks/harms';
import { Command, crashedFolder } from './disks/scene';

const troubles = Object.entries({ ...harms, ...copies, ...conditions });

async function meet(trouble, original, random) {
  const folder = mkdtempSync(join(tmpdir(), 'turncard-'));
  cpSync(original.folder, folder, { recursive: true });
  const commands = [];
  const run = (words, wrapper) => commands[commands.push(new Command(words, folder, wrapper)) - 1];
  try {
    return await trouble({ ...original, folder, random, run });
  } finally {
    await Promise.all(commands.map((command) => command.stop()));
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Puts copies of two crashed data folders through each kind of trouble in turn. `only` names some kinds. */
export async function disks({ count, seed, only = troubles.map(([name]) => name) }) {
  const chosen = troubles.filter(([name]) => only.includes(name));
  const originals = [];
  for (const isBehind of [true, false]) originals.push(await crashedFolder(seeded('disks', seed), isBehind));
  const outcomes = Object.fromEntries(chosen.map(([name]) => [name, {}]));
  try {
    for (let i = 0; i < count; i++) {
      const [name, trouble] = chosen[i % chosen.length];
      const original = originals[Math.floor(i / chosen.length) % originals.length];
      const outcome = await meet(trouble, original, seeded('disks', seed, i)).catch((cause) => {
        throw new Error(`Case ${i + 1} of seed "${seed}" failed: a ${name}.`, { cause });
      });
      outcomes[name][outcome] = (outcomes[name][outcome] ?? 0) + 1;
    }
  } finally {
    for (const { folder } of originals) rmSync(folder, { recursive: true, force: true });
  }
  const told = Object.entries(outcomes).map(
    ([name, counts]) =>
      `${name}: ${
        Object.entries(counts)
          .map(([outcome, n]) => `${n} ${outcome}`)
          .join(', ') || 'none'
      }`,
  );
  return `${count} cases. ${told.join('; ')}`;
}
