import { setImmediate } from 'node:timers/promises';
import type { Store } from '../../../db/store';
import type { Seat } from '../../../engine/game';
import { Loop } from '../../../engine/loop';
import type { Decided, Reviewer } from '../../../engine/review';
import type { ReviewableSeat } from '../../../protocol/solo';
import { chapterOf } from '../../match/standing';
import { isOver, type Stored } from '../../match/stored';
import type { ReplayCursor } from '../replay/replay-cursor';

export interface Decision extends Decided {
  when: string;
  step: number;
}

/** However long the game, only so many answers are read back. */
const mostRead = 1200;

/** At most so many of some items, evenly spread. */
export const spread = <T>(items: readonly T[], most: number): T[] =>
  items.filter(
    (_, i) => Math.floor((i * most) / items.length) !== Math.floor(((i - 1) * most) / items.length),
  );

/** The seats that people had as a finished game began or ended. An open table has none, since its seats change hands. */
export function reviewableSeats(stored: Stored): ReviewableSeat[] {
  const { title, referee, position } = stored;
  const { reviewer } = title;
  if (!reviewer || referee.door || !isOver(stored)) return [];
  const states = [position.state, referee.start().state];
  return referee.seats(position.state).flatMap(({ name }, seat) => {
    const obstacles = states
      .filter((state) => referee.seats(state)[seat]?.player === 'person')
      .map((state) =>
        reviewer.obstacle(referee.staticData, referee.show.state(state, { seats: [seat] }), seat),
      );
    return obstacles.length === 0
      ? []
      : { seat, name, obstacle: obstacles.includes(null) ? null : (obstacles[0] ?? null) };
  });
}

/**
 * A seat's decisions, each with only what that seat could see at the time. An answer that a correction entered again
 * was given in another position, and one from earlier rules may be illegal now, so both are left out.
 */
export async function decisionsOf(
  store: Store,
  cursor: ReplayCursor,
  reviewer: Reviewer,
  seat: Seat,
): Promise<Decision[]> {
  const { row, title, referee, seeds } = cursor.stored;
  const loop = new Loop(referee, seeds, title.bots.levels);
  const answers = store
    .journal(row.id)
    .standing(0, row.head)
    .flatMap(({ number, by, rulesVersion, input }) =>
      by === 'person' &&
      rulesVersion === title.game.rulesVersion &&
      input?.kind === 'answer' &&
      !input.typed &&
      !input.draw
        ? { number, input }
        : [],
    );
  // An answer that was taken back and given again counts once.
  const byKey = new Map<string, Decision>();
  for (const { number, input } of spread(answers, mostRead)) {
    // Play on another screen must not wait for this.
    await setImmediate();
    const state = cursor.stateAfter(number - 1);
    const question = referee.questions(state).find(({ key }) => key === input.key);
    if (question?.seat !== seat) continue;
    const seen = loop.botViewOf(state, question);
    if (!reviewer.weighs(seen) || reviewer.obstacle(seen.staticData, seen.view, seat)) continue;
    byKey.set(input.key, {
      ...{ seen, answer: input.value, challenge: row.challenge ?? undefined },
      ...{ when: chapterOf(title.game, input.chapter), step: cursor.stepBefore(number) },
    });
  }
  return [...byKey.values()];
}
