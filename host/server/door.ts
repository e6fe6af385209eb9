import { createServer, type Server } from 'node:http';
import type { Room } from '../room';
import { serveFiles } from './files';
import { serveKnock } from './knock';
import type { Pages } from './pages';
import { acceptSockets } from './sockets';

/** A server on one address. */
export interface Door {
  server: Server;
  /** Cuts everyone off who came by it. */
  close(): Promise<void>;
}

/** Each page fetches several files at once, so there are more of these than screens. */
const mostSockets = 256;

/** What is allowed goes by the door that was used. The Console and the files are behind this machine's own alone. */
export function doorTo(room: Room, pages: Pages, side: 'machine' | 'network', server = createServer()): Door {
  const local = side === 'machine';
  if (!local) {
    Object.assign(server, { maxConnections: mostSockets, headersTimeout: 10_000, requestTimeout: 10_000 });
    server.on('connection', () => room.network.visited());
  }
  server.on('request', (request, response) => {
    if (request.url?.startsWith('/files/')) void serveFiles(room, request, response, local);
    else if (request.url?.startsWith('/knock') && !local) serveKnock(room.network, request, response);
    else pages.serve(request, response, local);
  });
  const cutOff = acceptSockets(server, { room, build: pages.build, local });
  return {
    server,
    async close() {
      const closed = new Promise((done) => server.close(done));
      cutOff();
      server.closeAllConnections();
      await closed;
    },
  };
}
