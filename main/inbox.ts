import { readFile, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { reasonOf } from '../host/reason';
import type { OpenedFile } from '../protocol/desktop';
import { bundleFile } from '../protocol/bundle';

/** A Linux desktop may give a URL in place of a path. A URL that is not a local file fails when it is read. */
function pathOf(argument: string, folder: string): string {
  try {
    return fileURLToPath(argument);
  } catch {
    return resolve(folder, argument);
  }
}

/** The campaigns on a command line that was run in `folder`. Chromium adds switches, and may change the order. */
export const filesAmong = (argv: string[], folder: string): string[] =>
  argv
    .filter((each) => !each.startsWith('-') && each.toLowerCase().endsWith(`.${bundleFile.extension}`))
    .map((each) => pathOf(each, folder));

async function read(path: string): Promise<OpenedFile | { name: string; why: string }> {
  const name = basename(path);
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return { name, why: 'It is not a file.' };
    if (stats.size > bundleFile.mostBytes)
      return { name, why: `A campaign's file is ${bundleFile.mostBytes / 2 ** 20} MB at most.` };
    // A Buffer may be a view of memory that holds other things, all of which would go to the page.
    return { name, bytes: new Uint8Array(await readFile(path)) };
  } catch (error) {
    return { name, why: `It could not be read (${reasonOf(error)}).` };
  }
}

/** The files that the system has asked the app to open. They may come before there is a window. */
export class Inbox {
  private readonly paths: string[] = [];
  onArrival = () => {};

  add(paths: string[]): void {
    this.paths.push(...paths);
    if (paths.length > 0) this.onArrival();
  }

  /** The next file that can be read, if any. `unreadable` is called for each that is skipped. */
  async take(unreadable: (name: string, why: string) => Promise<unknown>): Promise<OpenedFile | null> {
    for (let path = this.paths.shift(); path; path = this.paths.shift()) {
      const file = await read(path);
      if ('bytes' in file) return file;
      await unreadable(file.name, file.why);
    }
    return null;
  }
}
