import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const root = join(import.meta.dirname, '../..');

/** A part that is a test with many more seeds than usual. `what` names what one seed makes. */
export const asTest = (name, what) => (order) => {
  const args = [join(root, 'node_modules/vitest/vitest.mjs'), 'run', `test/stress/${name}.test.ts`];
  const env = { ...process.env, TURNCARD_STRESS: JSON.stringify(order) };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, env, encoding: 'utf8' });
  if (status !== 0) throw new Error(stdout + stderr);
  return `${order.count.toLocaleString('en-GB')} ${what} passed`;
};
