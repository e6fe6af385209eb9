// The second half of run.js, under Node 24. Vite resolves the imports that Node alone cannot.
import { createServer, createServerModuleRunner } from 'vite';
import { fail } from './child.js';
import { root } from './runtime.js';

// The file then sees its own arguments where a script expects them.
process.argv.splice(1, 1);
const file = process.argv[1];

const vite = await createServer({
  root,
  configFile: false,
  logLevel: 'warn',
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
try {
  const { main } = await createServerModuleRunner(vite.environments.ssr, { hmr: false }).import(file);
  if (typeof main !== 'function') fail(`${file} exports no main function.`);
  await main();
} finally {
  await vite.close();
}
