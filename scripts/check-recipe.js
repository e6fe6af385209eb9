// node scripts/check-recipe.js [--format]: lints the Python that trains the card reader, and checks its types.
// It needs no Python. With the training environment active, the types are also checked against its libraries.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { runTool } from './checkout.js';
import { say } from './child.js';
import { root } from './runtime.js';

const folder = join(root, 'vision/training');
const files = readdirSync(folder).filter((name) => name.endsWith('.py'));
const ruff = new Workspace(
  {
    'line-length': 120,
    'target-version': 'py312',
    lint: {
      select: ['E', 'F', 'W', 'I', 'B', 'UP', 'SIM', 'ANN', 'C4', 'RET', 'NPY'],
      // A list of words would take a line for each.
      ignore: ['SIM905'],
      isort: { 'known-first-party': files.map((name) => name.replace('.py', '')) },
    },
  },
  PositionEncoding.Utf16,
);

const faults = files.flatMap((name) => {
  const file = join(folder, name);
  if (process.argv.includes('--format')) writeFileSync(file, ruff.format(readFileSync(file, 'utf8')));
  const code = readFileSync(file, 'utf8');
  const found = ruff
    .check(code)
    .map((each) => `${name}:${each.start_location.row}: ${each.code} ${each.message}`);
  return ruff.format(code) === code ? found : [...found, `${name} is not formatted. Run npm run format.`];
});
faults.forEach((fault) => say(fault));
const status = await runTool('pyright', 'pyright', ['--project', folder]);
process.exitCode = faults.length > 0 ? 1 : status;
