import { same } from '../../engine/json';
import type { Input, Position } from '../../engine/position';
import type { Line } from '../../protocol/messages';
import type { Match } from './match';
import { lineOf } from './showing';
import { readEntry } from './stored';

/** Whether answers from before a correction still wait. The dealer's alone do not count, as nobody had to give them. */
export const isCatchingUp = ({ waiting }: Position): boolean => waiting.some(({ draw }) => !draw);

/** The lines that these inputs had before a correction struck them out, as they were last shown in public. */
export function struckLines(match: Match, inputs: Input[]): Line[] {
  if (inputs.length === 0) return [];
  const { referee, title, journal, head } = match;
  const struck = journal.struck(head);
  const positions = new Map<number, Position>();
  return inputs.flatMap((input) => {
    const entry = struck.findLast((each) => each.input?.key === input.key && same(each.input, input));
    if (!entry) return [];
    // A card that was face down when it was struck out must stay so.
    const position = positions.get(entry.struckBy) ?? match.positionAfter(entry.struckBy - 1);
    positions.set(entry.struckBy, position);
    const line = lineOf({ referee, position }, readEntry(title, entry), { seats: [] });
    return input.draw && line.events.length === 0 ? [] : line;
  });
}
