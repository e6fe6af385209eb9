import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Access } from '../../db/tokens';
import { limits } from '../../protocol/limits';
import type { Vacancy } from '../../protocol/network';
import type { Handlers } from '../session/handlers';
import type { SessionWith } from '../session/session';
import { type FileRoute, serveFiles } from './files';
import type { Pages } from './pages';
import { acceptSockets } from './sockets';

type Route = (request: IncomingMessage, response: ServerResponse) => void;

/** All that one server serves. */
export interface Site {
  session: SessionWith<'store' | 'clients' | 'faults' | 'admit' | 'dismiss'>;
  pages: Pages;
  /** The ids of the games that a user may start. */
  offered: string[];
  handlers: Handlers;
  files: FileRoute;
  /** Whether the page that has come with a seat's token may have that seat. */
  checkSeatCode(
    access: Extract<Access, { role: 'seat' }>,
    token: string,
    request: IncomingMessage,
  ): 'its-own' | 'used-up' | Vacancy;
  /** Only on a server that the local network can reach. */
  lan?: { visited(): void; servePairing: Route; serveDoor: Route };
}

/** Each page fetches several files at once, so there are more sockets than clients. */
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

/**
 * Has a server serve a site, and gives the way to close it and cut everyone off. What is allowed goes by the server
 * that was reached: the Console and the files are on this machine's own alone.
 */
export function serve(server: Server, site: Site): () => Promise<void> {
  const {
    lan,
    session: { faults },
  } = site;
  if (lan) {
    shareSockets(server);
    server.on('connection', () => faults.safely(() => lan.visited()));
  }
  server.on('request', (request, response) => {
    const route = () => {
      if (request.url?.startsWith('/files/')) return serveFiles(site, request, response);
      if (request.url?.startsWith('/knock') && lan) return lan.servePairing(request, response);
      if (request.url?.startsWith('/door') && lan) return lan.serveDoor(request, response);
      return site.pages.serve(request, response, !lan);
    };
    faults.safely(route, () => response.destroy());
  });
  const cutOff = acceptSockets(server, site);
  return async () => {
    const closed = new Promise((done) => server.close(done));
    cutOff();
    server.closeAllConnections();
    await closed;
  };
}
