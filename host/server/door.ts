import { createServer, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { limits } from '../../protocol/limits';
import type { Session } from '../session/session';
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
const mostSockets = 4 * limits.socketsOfAddress;

/** It takes no token to open a socket, so one device must not be able to hold them all. */
function shareSockets(server: Server): void {
  const open = new Set<Socket>();
  Object.assign(server, {
    maxConnections: mostSockets,
    headersTimeout: 10_000,
    requestTimeout: 10_000,
  });
  server.on('connection', (socket: Socket) => {
    const own = [...open].filter(({ remoteAddress }) => remoteAddress === socket.remoteAddress);
    if (own.length >= limits.socketsOfAddress) return void socket.destroy();
    open.add(socket.once('close', () => open.delete(socket)));
  });
}

/** What is allowed goes by the door that was used. The Console and the files are behind this machine's own alone. */
export function doorTo(
  room: Session,
  pages: Pages,
  side: 'machine' | 'network',
  server = createServer(),
): Door {
  const local = side === 'machine';
  if (!local) {
    shareSockets(server);
    server.on('connection', () => room.safely(() => room.network.visited()));
  }
  server.on('request', (request, response) => {
    const serve = () => {
      if (request.url?.startsWith('/files/')) return serveFiles(room, request, response, local);
      if (request.url?.startsWith('/knock') && !local) return serveKnock(room.network, request, response);
      return pages.serve(request, response, local);
    };
    room.safely(serve, () => response.destroy());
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
