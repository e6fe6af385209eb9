import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import { codeOf } from '../db/problems';
import { Store } from '../db/store';
import type { Address } from '../protocol/network';
import { type Catalogue, catalogue } from './catalogue';
import { dataFolder } from './data-folder';
import { localAddresses } from './network/addresses';
import { Room } from './room';
import { doorTo } from './server/door';
import { Pages } from './server/pages';
import type { Shell } from './shell';
import { builtWorker } from './workers/thread';

export interface HostOptions {
  dataFolder?: string;
  /** 0 picks one. With none, it is the port of the last start if that is free. */
  port?: number;
  /** Lets the local network in from the start. */
  lan?: boolean;
  /** Where to listen while it is let in, in place of all this machine's local addresses. */
  addresses?: () => Address[];
  shell?: Shell;
  /** Milliseconds before each answer of a bot. */
  pace?: number;
  catalogue?: Catalogue;
  pagesFolder?: string;
  /** The script of the threads that bots think on. With null they think on the host's own. */
  workerFile?: string | null;
}

export interface Host {
  urls: { console: string; table: string };
  /** As of the start: where a TV can ask to be a Table, and why there are no more such places. */
  network: { urls: string[]; problems: string[] };
  close(): Promise<void>;
}

/** Rejects with a message that is fit to show a user. */
export async function startHost(options: HostOptions = {}): Promise<Host> {
  const store = await Store.open(dataFolder(options.dataFolder));
  const pages = new Pages(options.pagesFolder ?? join(import.meta.dirname, '..', 'renderer'));
  const server = createServer();
  try {
    const kept = store.settings.all().port;
    const port = await listen(server, options.port, kept);
    if (port !== kept) store.settings.set('port', port);
    const urlOf = (role: 'console' | 'table') =>
      `http://127.0.0.1:${port}/${role}?token=${store.tokens.grant({ role })}`;

    const { shell, pace = 900, workerFile = builtWorker, addresses = () => localAddresses() } = options;
    const room: Room = new Room(store, {
      ...{ catalogue: options.catalogue ?? catalogue, shell, pace, workerFile },
      tableUrl: () => urlOf('table'),
      doors: { port, addresses, makeDoor: () => doorTo(room, pages, 'network') },
    });
    const door = doorTo(room, pages, 'machine', server);
    await room.network.resume(options.lan ?? false);
    return {
      urls: { console: urlOf('console'), table: urlOf('table') },
      network: {
        urls: room.network.doors.addresses.map(({ address }) => `http://${address}:${port}/`),
        problems: room.network.doors.problems,
      },
      async close() {
        await Promise.all([room.close(), door.close()]);
        store.close();
      },
    };
  } catch (error) {
    server.close();
    store.close();
    throw error;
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
