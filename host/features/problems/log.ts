import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { z } from 'zod';
import { mostOfError } from '../../../protocol/problems';

const lineSchema = z.object({
  /** When it last happened, and how many times running. */
  at: z.string(),
  times: z.int(),
  /** `host`, or the role of a page. */
  from: z.string(),
  text: z.array(z.string()),
  /** Where the open game stood, and the answer or command that was being tried, as JSON. */
  game: z.object({ id: z.string(), head: z.int(), tried: z.string().optional() }).optional(),
});
type LogLine = z.infer<typeof lineSchema>;

/** This many lines are kept of the host's errors, and as many again of the pages', so that no page can push out a fault of the host's. */
const linesKept = 50;
const savingPause = 1000;

/** A page's stack names its address, which has its token. A path may have the user's name. */
function withoutPrivate(text: string): string {
  const home = homedir();
  const cleaned = text.replace(/token=[\w%-]*|(?<![\w-])[\w-]{32}(?![\w-])/g, '[token]');
  return (home.length > 1 ? cleaned.replaceAll(home, '~') : cleaned).slice(0, mostOfError);
}

/** What has gone wrong lately. It outlasts a restart, which is the first thing that anyone tries. */
export class ProblemLog {
  private readonly file: string;
  private kept: LogLine[] | undefined;
  private saving: NodeJS.Timeout | undefined;

  constructor(folder: string) {
    this.file = join(folder, 'problems.json');
  }

  /** Oldest first. */
  get lines(): LogLine[] {
    try {
      return (this.kept ??= z.array(lineSchema).parse(JSON.parse(readFileSync(this.file, 'utf8'))));
    } catch {
      return (this.kept = []);
    }
  }

  /** One of the host's own, with where the open game stood and what was being tried in it. */
  addError(error: unknown, match: { id: string; head: number } | null, tried?: unknown): void {
    const game = match && {
      id: match.id,
      head: match.head,
      tried: JSON.stringify(tried)?.slice(0, mostOfError),
    };
    this.add('host', inspect(error), game ?? undefined);
  }

  add(from: string, words: string, game?: LogLine['game']): void {
    const { lines } = this;
    const text = withoutPrivate(words);
    const last = lines.at(-1);
    const again = last?.from === from && last.text.join('\n') === text;
    const times = again ? last.times + 1 : 1;
    if (again) lines.pop();
    lines.push({ at: new Date().toISOString(), times, from, text: text.split('\n'), game });
    const alike = lines.filter((line) => (line.from === 'host') === (from === 'host'));
    if (alike.length > linesKept) this.kept = lines.filter((line) => line !== alike[0]);
    this.saving ??= setTimeout(() => this.save(), savingPause).unref();
  }

  /** Writes what is waiting to be written. */
  save(): void {
    if (!this.saving) return;
    clearTimeout(this.saving);
    this.saving = undefined;
    try {
      writeFileSync(this.file, JSON.stringify(this.lines), { mode: 0o600 });
    } catch {
      // The disk may be the very problem. The lines are still in memory, for a report.
    }
  }
}
