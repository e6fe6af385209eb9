import { existsSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import sirv from 'sirv';
import { isOwnHost } from './guards';

/** From the network, the bare address is where a TV asks to be a Table. */
const pagePaths = { machine: ['/console', '/table', '/hand'], network: ['/', '/table', '/hand', '/join'] };

/** The card reader's worker alone may compile WebAssembly. */
const cameraWorker = /^\/assets\/camera-worker-[\w-]+\.js$/;

const policy = (host: string, path: string) =>
  [
    "default-src 'none'",
    cameraWorker.test(path) ? "script-src 'self' 'wasm-unsafe-eval'" : "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self'",
    `connect-src 'self' ws://${host}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-src 'self'",
    "frame-ancestors 'self'",
  ].join('; ');

function say(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

/** The built renderer. Its files hold no game's data, so they need no token. */
export class Pages {
  private readonly page: string | null;
  private readonly files: ReturnType<typeof sirv> | null;

  constructor(private readonly folder: string) {
    const index = join(folder, 'index.html');
    this.page = existsSync(index) ? readFileSync(index, 'utf8') : null;
    // sirv lists the folder once, and serves nothing that is not on the list.
    this.files = this.page
      ? sirv(folder, { extensions: [], gzip: true, maxAge: 31536000, immutable: true })
      : null;
  }

  /** The name of the page's script, which changes with every change to the renderer. */
  get build(): string {
    return this.page?.match(/assets\/([^"]+\.js)"/)?.[1] ?? '';
  }

  serve(request: IncomingMessage, response: ServerResponse, local: boolean): void {
    if (!isOwnHost(request)) {
      return say(response, 403, 'Turncard does not answer to that host name.');
    }
    const path = request.url?.split('?')[0] ?? '';
    response.setHeader('Content-Security-Policy', policy(request.headers.host ?? '', path));
    response.setHeader('Referrer-Policy', 'no-referrer');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return say(response, 405, 'Pages can only be read.');
    if (!this.page || !this.files) return say(response, 503, 'The pages have not been built. Run npm start.');

    const notFound = () => say(response, 404, 'Open the address that Turncard gave when it started.');
    // sirv would take the host down over a backward range, or a file that an upgrade has since removed.
    delete request.headers.range;
    // On this machine, unpacking a file would take longer than reading it whole.
    if (local) delete request.headers['accept-encoding'];
    // It also leaves a file open for good if the page goes away first, and does not expect one that cannot be read.
    response.once('pipe', (file: Readable) => {
      file.on('error', () => request.socket.destroy());
      request.once('close', () => file.destroy());
    });
    if (path.startsWith('/assets/') && existsSync(join(this.folder, path)))
      this.files(request, response, notFound);
    else if (!pagePaths[local ? 'machine' : 'network'].includes(path)) notFound();
    else
      response
        .writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-store' })
        .end(this.page);
  }
}
