import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders that each folder may import. Imports point one way. */
const mayImport = {
  engine: [],
  rules: ['engine'],
  bots: ['rules', 'engine'],
  protocol: ['rules', 'engine'],
  db: ['rules', 'engine'],
  host: ['db', 'bots', 'protocol', 'rules', 'engine'],
  main: ['host', 'protocol'],
  preload: ['protocol'],
  renderer: ['protocol', 'rules', 'engine'],
};

/** Packages that belong to certain folders alone. */
const owners = {
  '^electron(/|$)': ['main', 'preload'],
  '^better-sqlite3$': ['db'],
  '^ws$': ['host'],
  '^node:': ['db', 'host', 'main'],
  '^(vue|pinia|konva|@vueuse)(/|$)': ['renderer'],
};

/** The code that all games share, which reaches a game through a registry only. */
const shared = [
  'protocol/**',
  'db/**',
  'host/**',
  'main/**',
  'renderer/{app,cards,console,hand,report,show,table,ui}/**',
];
const gameFolders = {
  regex: '/(bog-a-ten|derby)(/|$)',
  message: 'Shared code knows no game: go through a registry.',
};

const layers = Object.keys(mayImport);
const forbiddenTo = (layer) => [
  ...[...layers, 'test', 'bench']
    .filter((other) => other !== layer && !mayImport[layer].includes(other))
    .map((other) => ({ regex: `^(\\.\\./)+${other}/`, message: `${layer}/ may not import ${other}/.` })),
  ...Object.entries(owners)
    .filter(([, folders]) => !folders.includes(layer))
    .map(([regex, folders]) => ({ regex, message: `Only ${folders.join(', ')} may import this.` })),
];
const restrict = (files, patterns) => ({
  files: [`${files}/*.{ts,vue}`],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  { ignores: ['out', 'dist', '.bench', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: layers.map((layer) => `${layer}/**/*.{ts,vue}`),
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  layers.map((layer) => restrict(`${layer}/**`, forbiddenTo(layer))),
  shared.map((files) => restrict(files, [...forbiddenTo(files.split('/')[0]), gameFolders])),
  {
    files: ['{engine,rules,bots}/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'process', 'fetch', 'crypto', 'setTimeout', 'console'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['renderer/**/*.{ts,vue}'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'event', property: 'key', message: 'Layouts differ: use readKey or keyOf.' },
      ],
    },
  },
  prettier,
);
