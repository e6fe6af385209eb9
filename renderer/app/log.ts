import type { Line } from '../../protocol/messages';
import type { GameScreens, Seen, Telling, Turned } from './game-screens';

export type Told = Telling & { id: string; rule: string | null };

export const tellLines = (screens: GameScreens, seen: Seen, lines: readonly Line[]): Told[] =>
  lines.flatMap(({ number, events }) =>
    events.map((event, i) => ({ ...screens.tell(seen, event), id: `${number}/${i}`, rule: event.rule })),
  );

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
