import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import icons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { chunkOf } from './scripts/chunks';
import { colourFallbacks } from './scripts/colour-fallbacks';

const here = (path: string) => resolve(import.meta.dirname, path);
const browsers = manifest.browserslist.map((browser) => browser.replace(/(_saf)? /, ''));

/** `import path from 'game-icon:octopus'` gives one picture's SVG path, so only those in use are bundled. */
function gameIcons(): Plugin {
  const prefix = 'game-icon:';
  const all: Record<string, { body: string } | undefined> = icons.icons;
  return {
    name: 'game-icons',
    resolveId: (id) => (id.startsWith(prefix) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${prefix}`)) return null;
      const name = id.slice(prefix.length + 1);
      const path = all[name]?.body.match(/ d="([^"]+)"/)?.[1];
      if (!path) throw new Error(`There is no game icon called ${name}`);
      return `export default ${JSON.stringify(path)}`;
    },
  };
}

/** Puts a compressed copy beside each script and style sheet. The host sends that to any browser that accepts it. */
const gzipCopies: Plugin = {
  name: 'gzip-copies',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((each) => /\.(js|css)$/.test(each)))
      writeFileSync(resolve(dir, `${name}.gz`), gzipSync(readFileSync(resolve(dir, name))));
  },
};

/** Has the page itself ask for the scripts that every screen needs, without waiting for its first script to run. */
const preloadStart: Plugin = {
  name: 'preload-start',
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((name) => /\/(kit-)?start-.*\.js$/.test(name))
      .map((name) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', crossorigin: true, href: `./${name}` },
        injectTo: 'head',
      })),
};

export default defineConfig({
  main: {
    build: {
      // These are many small files each, which every start and every thread would have to find and read.
      externalizeDeps: { exclude: ['zod', 'pure-rand', 'flatbush'] },
      rollupOptions: {
        input: {
          index: here('main/index.ts'),
          cli: here('host/cli/index.ts'),
          worker: here('host/workers/worker.ts'),
          checker: here('host/features/backups/checker.ts'),
        },
        // The host finds the renderer beside its own file, so every chunk stays in out/main.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      rollupOptions: {
        input: { index: here('preload/index.ts') },
        // A sandboxed preload cannot be an ES module.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: here('renderer'),
    // Even vue-konva's core entry imports the whole of Konva, of which it needs only the core.
    resolve: { alias: [{ find: /^konva$/, replacement: 'konva/lib/Core' }] },
    plugins: [vue({ features: { optionsAPI: false } }), gameIcons(), preloadStart, gzipCopies],
    worker: { format: 'es' },
    css: { postcss: { plugins: [colourFallbacks] } },
    build: {
      minify: true,
      // The licences of all that is bundled, fonts too, travel with it.
      license: { fileName: 'licences.md' },
      // The pages also run in ordinary browsers, such as a TV's. electron-vite would repeat a list, which the bundler refuses.
      target: browsers.join(),
      cssTarget: browsers,
      // The content security policy allows no data: fonts.
      assetsInlineLimit: 0,
      rollupOptions: {
        input: here('renderer/index.html'),
        // Building a schema has no side effects, so one that only the host uses is left out.
        treeshake: { manualPureFunctions: ['z'] },
        output: {
          codeSplitting: {
            includeDependenciesRecursively: false,
            groups: [{ name: chunkOf, debugName: 'shared' }],
          },
        },
      },
    },
  },
});
