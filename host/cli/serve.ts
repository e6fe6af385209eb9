import { spawn } from 'node:child_process';
import type { Command } from 'commander';
import { startHost } from '../host';
import { dataFlag, print, wholeNumber } from './flags';

/** If there is no browser to open, the printed address still serves. */
function openInBrowser(url: string): void {
  const [program, ...args]: [string, ...string[]] =
    process.platform === 'win32'
      ? ['rundll32', 'url.dll,FileProtocolHandler']
      : [process.platform === 'darwin' ? 'open' : 'xdg-open'];
  spawn(program, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('run the host for browsers')
    .addOption(dataFlag())
    .option('--port <n>', 'the port; 0 picks one (default: the same as last time)', wholeNumber(0, 65535))
    .option('--pace <ms>', "the pause before each of a bot's answers (default: 900)", wholeNumber(0, 60_000))
    .option('--open', 'open the Console in the default browser')
    .action(
      async (flags: { data?: string; port?: number; pace?: number; open?: boolean }, command: Command) => {
        const host = await startHost({ dataFolder: flags.data, port: flags.port, pace: flags.pace });
        let closing: Promise<void> | undefined;
        for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void (closing ??= host.close()));
        const { urls } = host;
        print(command, urls, [`Console: ${urls.console}`, `Table:   ${urls.table}`, 'Press Ctrl+C to stop.']);
        if (flags.open) openInBrowser(urls.console);
      },
    );
}
