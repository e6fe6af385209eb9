import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import { codeOf, explained } from '../db/problems';
import { Store } from '../db/store';
import type { Address } from '../protocol/network';
import type { Catalogue } from './catalogue';
import { dataFolder } from './data-folder';
import { warningsOf } from './features/backups/warnings';
import { reasonOf } from './reason';
import { Pages } from './server/pages';
import { serve } from './server/server';
import type { Shell } from './shell';
import { wire } from './wiring';

export interface HostOptions {
  dataFolder?: string;
  /** With 0, any free port. By default it is the port of the last start, if that is free. */
  port?: number;
  /** Lets the local network in from the start. */
  lan?: boolean;
  /** Where to listen while it is let in, in place of all this machine's local addresses. */
  addresses?: () => Address[];
  /** Hears of what is amiss with the data folder, which the home screen also shows. */
  warn?(warning: string): void;
  shell?: Shell;
  /** Milliseconds before each answer of a bot. */
  pace?: number;
  /** Milliseconds after which a bot is taken to be stuck. */
  patience?: number;
  catalogue?: Catalogue;
  /** Offers the hidden games too. */
  example?: boolean;
  pagesFolder?: string;
  /** The script of the threads that bots think on. With null they think on the host's own. */
  workerFile?: string | null;
}

export interface Host {
  urls: { console: string; table: string };
  /** As of the start: where a TV can ask to be a Table, and why some addresses cannot be listened on. */
  network: { urls: string[]; problems: string[] };
  close(): Promise<void>;
}

type Tokens = Record<'console' | 'table', string>;

interface Running extends Host {
  port: number;
  tokens: Tokens;
}

/**
 * Rejects with a message that is fit to show a user. A big file is checked after the host has begun to listen. If it
 * fails, the host starts again behind the same addresses, and that start moves the damaged file away.
 */
export async function startHost(options: HostOptions = {}): Promise<Host> {
  const folder = dataFolder(options.dataFolder);
  let current: Promise<Running | null>;
  let isClosing = false;

  function startAgain(): void {
    if (isClosing) return;
    current = current.then(async (old) => {
      await old?.close();
      return runOn(await Store.open(folder), { ...options, port: old?.port }, startAgain, old?.tokens);
    });
    current = current.catch((error: unknown) => {
      (options.warn ?? console.error)(reasonOf(error));
      return null;
    });
  }

  const store = await Store.open(folder, { inHurry: true });
  const { isUnchecked } = store;
  const starting = runOn(store, options, startAgain).catch(async (error: unknown) => {
    if (!isUnchecked) throw error;
    // Damage that has yet to be found may be the cause.
    return runOn(await Store.open(folder), options, startAgain);
  });
  current = starting;
  const { urls, network } = await starting;
  async function close(): Promise<void> {
    isClosing = true;
    await (await current)?.close();
  }
  return { urls, network, close };
}

/** Serves one store, which it closes if it fails. `known` are the tokens that the windows have already. */
async function runOn(
  store: Store,
  options: HostOptions,
  damaged: () => void,
  known?: Tokens,
): Promise<Running> {
  const pages = new Pages(options.pagesFolder ?? join(import.meta.dirname, '..', 'renderer'));
  const server = createServer();
  try {
    const kept = store.settings.all().port;
    const port = await listen(server, options.port, kept);
    if (port !== kept) store.settings.set('port', port);
    const tokenOf = (role: keyof Tokens) => store.tokens.grant({ role });
    const urlOf = (role: keyof Tokens) => `http://127.0.0.1:${port}/${role}?token=${tokenOf(role)}`;
    if (known) for (const role of ['console', 'table'] as const) store.tokens.grant({ role }, known[role]);
    const tokens = { console: tokenOf('console'), table: tokenOf('table') };

    const { site, session, network, backups, log } = wire(store, pages, port, () => urlOf('table'), options);
    const closeServer = serve(server, site);
    await network.resume(options.lan ?? false);
    for (const warning of warningsOf(store)) options.warn?.(warning);
    if (store.isUnchecked) backups.catchUp(damaged);
    const { addresses, problems } = network.listeners;
    return {
      port,
      tokens,
      urls: { console: urlOf('console'), table: urlOf('table') },
      network: { urls: addresses.map(({ address }) => `http://${address}:${port}/`), problems },
      async close() {
        await Promise.all([session.close(), closeServer()]);
        log.save();
        store.close();
      },
    };
  } catch (error) {
    server.close();
    store.close();
    throw explained(error, store.folder);
  }
}

async function listen(server: Server, asked: number | undefined, kept = 0): Promise<number> {
  try {
    await once(server.listen(asked ?? kept, '127.0.0.1'), 'listening');
  } catch (error) {
    const taken = codeOf(error) === 'EADDRINUSE';
    if (!taken && codeOf(error) !== 'EACCES') throw error;
    if (asked === undefined && kept !== 0) return listen(server, 0);
    throw new Error(`Port ${asked} is ${taken ? 'in use' : 'not allowed'}. Choose another, or 0 for any.`, {
      cause: error,
    });
  }
  const address = server.address();
  return typeof address === 'object' && address ? address.port : 0;
}
