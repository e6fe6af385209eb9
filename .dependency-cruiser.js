/** The folders of the source, each with the others that it may import. Imports point one way. */
const mayImport = {
  engine: [],
  protocol: ['engine'],
  db: ['engine'],
  vision: ['engine'],
  games: ['engine', 'protocol', 'renderer/kit'],
  host: ['engine', 'protocol', 'db', 'vision', 'games/registry.ts'],
  main: ['protocol', 'host'],
  preload: ['protocol'],
  'renderer/kit': ['engine', 'protocol', 'vision'],
  'renderer/screens': ['engine', 'protocol', 'vision', 'renderer/kit', 'renderer/shell'],
  'renderer/shell': ['engine', 'protocol', 'renderer'],
};

/** Packages that belong to certain folders alone. */
const owners = {
  electron: '^(main|preload)/',
  'better-sqlite3': '^db/',
  ws: '^host/',
  sharp: '^host/cli/',
  'onnxruntime-web': '^(vision|renderer/kit/camera)/',
  '(vue|vue-router|vue-konva|pinia|konva|@vueuse)': '^(renderer|games/[^/]+/ui)/',
};

const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const code = '^(engine|protocol|db|vision|games|host|main|preload|renderer|test|bench|scripts)/';

export default {
  forbidden: [
    rule(
      'no-runtime-cycle',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'type-import'] } },
    ),
    rule(
      'import-not-found',
      {},
      { couldNotResolve: true, pathNot: '^game-icon:|^onnxruntime-web/.*\\?url$' },
    ),
    ...Object.entries(mayImport).map(([folder, others]) =>
      rule(
        `${folder}-imports`,
        { path: `^${folder}/` },
        { path: code, pathNot: `^(${[folder, ...others].join('|')})` },
      ),
    ),
    rule('games-stay-apart', { path: '^games/([^/]+)/' }, { path: '^games/', pathNot: '^games/$1/' }),
    rule('rules-know-no-bots', { path: '^games/[^/]+/(rules|ui)[/.]' }, { path: '^games/[^/]+/bots[/.]' }),
    rule(
      'rules-and-bots-are-pure',
      { path: '^games/[^/]+/(rules|bots|game)[/.]' },
      { path: '^(protocol|renderer|games/[^/]+/ui)/' },
    ),
    rule(
      'phone-needs-no-console',
      { path: '^games/[^/]+/ui/(phone|model)/' },
      { path: '^games/[^/]+/ui/console/' },
    ),
    rule('session-knows-no-feature', { path: '^host/(session|match)/' }, { path: '^host/features/' }),
    rule('node-stays-in-the-host', { pathNot: '^(db|host|main)/' }, { dependencyTypes: ['core'] }),
    ...Object.entries(owners).map(([name, folders]) =>
      rule('package-has-an-owner', { pathNot: folders }, { path: `node_modules/(@types/)?${name}/` }),
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
