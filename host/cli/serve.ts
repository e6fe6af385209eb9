import { spawn } from 'node:child_process';
import { isIPv4 } from 'node:net';
import { type Command, InvalidArgumentError } from 'commander';
import { type Host, startHost } from '../host';
import { dataFlag, exampleFlag, print, warn, wholeNumber } from './flags';
import { keepHeapsSmall } from './heaps';

/** A failure is ignored, because the user can still open the printed address. */
function openInBrowser(url: string): void {
  const [program, ...args]: [string, ...string[]] =
    process.platform === 'win32'
      ? ['rundll32', 'url.dll,FileProtocolHandler']
      : [process.platform === 'darwin' ? 'open' : 'xdg-open'];
  spawn(program, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}

/** Windows sends SIGHUP as a terminal is closed, and SIGBREAK for Ctrl+Break. */
const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

/** A terminal or a pipe that has gone counts as an order to stop. */
function closeWhenTold(host: Host): void {
  let closing: Promise<void> | undefined;
  const close = () => void (closing ??= host.close());
  for (const signal of stopSignals) process.on(signal, close);
  // This replaces the listener in index.ts, which would exit without closing the database.
  process.stdout.removeAllListeners('error').on('error', close);
}

function oneAddress(text: string): string {
  if (isIPv4(text) && !['0.0.0.0', '127.0.0.1'].includes(text)) return text;
  throw new InvalidArgumentError("It must be one of this machine's IPv4 addresses, such as 192.168.1.20.");
}

interface Flags {
  data?: string;
  port?: number;
  pace?: number;
  open?: boolean;
  lan?: boolean;
  lanAddress?: string;
  example?: boolean;
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('run the host for browsers')
    .addOption(dataFlag())
    .option('--port <n>', 'the port; 0 picks one (default: the same as last time)', wholeNumber(0, 65535))
    .option('--lan', 'let phones and TVs on the local network in')
    .option('--lan-address <ip>', 'the one address for them to use (default: every local one)', oneAddress)
    .option('--pace <ms>', "the pause before each of a bot's answers (default: 900)", wholeNumber(0, 60_000))
    .option('--open', 'open the Console in the default browser')
    .addOption(exampleFlag())
    .action(async ({ data, port, pace, open, lan, lanAddress, example }: Flags, command: Command) => {
      keepHeapsSmall();
      const addresses = lanAddress ? () => [{ address: lanAddress, kind: 'Chosen' }] : undefined;
      const host = await startHost({ dataFolder: data, port, pace, lan, addresses, warn, example });
      closeWhenTold(host);
      const { urls, network } = host;
      network.problems.forEach(warn);
      if (lan && network.urls.length + network.problems.length === 0)
        warn('This machine is on no local network yet. Phones can join once it is.');
      print(command, lan ? { ...urls, network: network.urls } : urls, [
        `Console: ${urls.console}`,
        `Table:   ${urls.table}`,
        ...network.urls.map((url) => `Network: ${url} (for a TV; the Console has each phone's code)`),
        'Press Ctrl+C to stop.',
      ]);
      if (open) openInBrowser(urls.console);
    });
}
