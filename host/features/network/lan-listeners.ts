import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { codeOf } from '../../../db/problems';
import type { Address } from '../../../protocol/network';

export interface LanOptions {
  port: number;
  /** Asked again and again, since a laptop joins and leaves networks while it runs. */
  addresses(): Address[];
  /** Has a server serve the phones' and TVs' pages, and gives the way to close it. */
  serve(server: Server): () => Promise<void>;
}

const lookEvery = 1000;

/** A server on each of this machine's local addresses, for as long as the network is let in. */
export class LanListeners {
  addresses: Address[] = [];
  problems: string[] = [];
  private readonly open = new Map<string, () => Promise<void>>();
  private timer: NodeJS.Timeout | undefined;
  private work: Promise<void> = Promise.resolve();

  constructor(
    private readonly options: LanOptions,
    private readonly reviewed: () => void,
  ) {}

  get areOpen(): boolean {
    return this.timer !== undefined;
  }

  /** It settles once they are open, or shut with everyone cut off. */
  setOpen(open: boolean): Promise<void> {
    clearInterval(this.timer);
    this.timer = open ? setInterval(() => void this.review(), lookEvery) : undefined;
    return this.review();
  }

  private review(): Promise<void> {
    return (this.work = this.work.then(() => this.keepUp()).catch(console.error));
  }

  private async keepUp(): Promise<void> {
    const wanted = this.areOpen ? this.options.addresses() : [];
    for (const [address, close] of this.open) {
      if (wanted.some((each) => each.address === address)) continue;
      this.open.delete(address);
      await close();
    }
    const problems: string[] = [];
    for (const { address } of wanted) {
      if (this.open.has(address)) continue;
      const server = createServer();
      const close = this.options.serve(server);
      try {
        await once(server.listen(this.options.port, address), 'listening');
        server.on('error', console.error);
        this.open.set(address, close);
      } catch (error) {
        const causes: Record<string, string | undefined> = {
          EADDRINUSE: `another program has port ${this.options.port}`,
          EADDRNOTAVAIL: 'it is not an address of this machine',
        };
        problems.push(
          `Turncard cannot listen on ${address}, because ${causes[codeOf(error)] ?? `of ${codeOf(error)}`}.`,
        );
      }
    }
    this.addresses = wanted.filter(({ address }) => this.open.has(address));
    this.problems = problems;
    if (this.areOpen) this.reviewed();
  }
}
