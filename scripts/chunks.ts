/** The part of the bundler's module graph that this needs. */
interface Graph {
  getModuleInfo(id: string): { importers: string[] } | null;
}

/** The modules that are loaded by `import()` or by the page, and that lead to `id` by static imports. */
function entriesOf(id: string, graph: Graph): string[] {
  const importersOf = (each: string) => graph.getModuleInfo(each)?.importers ?? [];
  const users = new Set([id]);
  for (const user of users) for (const importer of importersOf(user)) users.add(importer);
  // A component and its own script import each other's parts, which have a query after the file's name.
  return [...users].filter((user) => importersOf(user).every((importer) => importer.startsWith(`${user}?`)));
}

const gameOf = (id: string) => id.match(/[\\/]games[\\/]([^\\/]+)[\\/](ui|rules)[\\/]/)?.[1];

/** A shared module goes with the first of these that needs it. */
const stages = {
  core: /ui[\\/]index\.ts$|Phone(App)?\.vue$/,
  play: /(Console|Table|TableMode|Replay|TableApp)\.vue$/,
};

/**
 * Names the script that a module shared by several screens goes in. Left alone, the bundler makes a script for every
 * combination of screens, and a page then waits for over a hundred small files. These groups keep apart only what
 * matters: one game from another, a phone from the larger screens, and the home screen from the games.
 */
export function chunkOf(id: string, graph: Graph): string | null {
  const entries = entriesOf(id, graph);
  if (entries.length < 2 || entries.some((entry) => entry.endsWith('.html'))) return null;
  const isAtHome = entries.some((entry) => /console[\\/]index\.ts$/.test(entry));
  const [stage] = Object.entries(stages).find(([, test]) => entries.some((entry) => test.test(entry))) ?? [];
  const games = new Set(entries.map(gameOf));
  const owner = gameOf(id) ?? (games.size === 1 ? [...games][0] : undefined) ?? 'kit';
  if (isAtHome) return `${owner}-${stage === 'core' ? 'start' : 'home'}`;
  return stage ? `${owner}-${stage}` : null;
}
