const pages = ['new', 'new-campaign', 'game', 'replay', 'campaign', 'backups', 'bin', 'print'] as const;

export interface Route {
  page: (typeof pages)[number] | 'home';
  id: string;
}

/** An address that leads nowhere leads home. */
export function routeOf(hash: string): Route {
  const [, name, id = ''] = hash.split('/');
  return { page: pages.find((page) => page === name) ?? 'home', id };
}
