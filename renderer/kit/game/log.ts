import type { GameTypes } from '../../../engine/game';
import type { Line } from '../../../protocol/messages';
import type { GameScreens, Seen, Telling, Turned } from './game-screens';

/** `typed` is the number of its line, if it is the first to tell of a card that can be corrected. */
export type Told = Telling & { id: string; rule: string | null; typed: number | null };

export const tellLines = (screens: GameScreens, seen: Seen, lines: readonly Line[]): Told[] =>
  lines.flatMap(({ number, events, typed }) => {
    const card = typed
      ? Math.max(
          0,
          events.findIndex((event) => screens.turned(seen, event)),
        )
      : -1;
    return events.map((event, i) => ({
      ...screens.tell(seen, event),
      id: `${number}/${i}`,
      rule: event.rule,
      typed: i === card ? number : null,
    }));
  });

/** Turn by turn, up to the turn `last`. The line that ends one turn also heads the next. */
export function tellChapters(screens: GameScreens, seen: Seen, lines: readonly Line[], last: number) {
  const chapters = new Map<number, Told[]>();
  for (const [i, line] of lines.entries()) {
    let { chapter } = line;
    for (const told of tellLines(screens, seen, [line])) {
      if (told.tone === 'heading') chapter = lines[i + 1]?.chapter ?? last;
      if (!chapters.has(chapter)) chapters.set(chapter, []);
      chapters.get(chapter)?.push(told);
    }
  }
  return chapters;
}

export type TurnedIn = Turned & { id: string; line: Line };

/** The cards, straws and balls of the latest turn in which any were turned. */
export function latestTurned(screens: GameScreens, seen: Seen, lines: readonly Line[]): TurnedIn[] {
  const found: TurnedIn[] = [];
  for (const line of lines.toReversed()) {
    if (found[0] && found[0].line.chapter !== line.chapter) break;
    const inLine = line.events.flatMap((event, i) => {
      const turned = screens.turned(seen, event);
      return turned ? [{ ...turned, id: `${line.number}/${i}`, line }] : [];
    });
    found.unshift(...inLine);
  }
  return found;
}

/** The one event to tell the room of: from the last answer that did anything, its top headline or else its last. */
export function headlineOf<S extends GameTypes>(
  lines: readonly Line<S>[],
  headlines: string[],
  asides: string[],
): S['event'] | null {
  const worthTelling = ({ type }: S['event']) => !asides.includes(type);
  const events = lines.findLast((line) => line.events.some(worthTelling))?.events.filter(worthTelling) ?? [];
  return headlines.flatMap((type) => events.filter((each) => each.type === type))[0] ?? events.at(-1) ?? null;
}

/** How the game ended, in a sentence. */
export function endingOf(screens: GameScreens, seen: Seen, lines: readonly Line[]): string {
  const over = lines.flatMap(({ events }) => events).findLast(({ type }) => type === 'over');
  return over ? screens.tell(seen, over).text : '';
}
