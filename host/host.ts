import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import { codeOf } from '../db/problems';
import { Store } from '../db/store';
import { type Catalogue, catalogue } from './catalogue';
import { dataFolder } from './data-folder';
import { Room } from './room';
import { serveFiles } from './server/files';
import { Pages } from './server/pages';
import { acceptSockets } from './server/sockets';
import type { Shell } from './shell';
import { builtWorker } from './workers/thread';

export interface HostOptions {
  dataFolder?: string;
  /** 0 picks one. With none, it is the port of the last start if that is free. */
  port?: number;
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

    const { shell, pace = 900, workerFile = builtWorker } = options;
    const room = new Room(store, {
      catalogue: options.catalogue ?? catalogue,
      shell,
      pace,
      workerFile,
      tableUrl: () => urlOf('table'),
    });
    server.on('request', (request, response) =>
      request.url?.startsWith('/files/')
        ? serveFiles(room, request, response)
        : pages.serve(request, response),
    );
    const cutOff = acceptSockets(server, { room, build: pages.build });
    return {
      urls: { console: urlOf('console'), table: urlOf('table') },
      async close() {
        const emptied = room.close();
        cutOff();
        server.closeAllConnections();
        await new Promise((closed) => server.close(closed));
        await emptied;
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
