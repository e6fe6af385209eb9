import { type Ask, type Drawn, needFor } from '../../../../engine/chance';
import type { GuideTask } from '../../../../protocol/guide';
import type { Half } from '../../input/card-keys';
import { keyName } from '../../input/actions';

/** "Type", the keys, and the rest of the sentence. */
export interface Instruction {
  verb: string;
  keys: string[];
  purpose?: string;
}

export const guideShortcuts = {
  skip: { label: 'to skip ahead', keys: [' '] },
  rejoin: { label: 'to go back', keys: ['Backspace'] },
};

interface Entry {
  ask: Ask | null;
  /** A card that still lacks its suit. */
  half: Half | null;
}

function typing(drawn: Drawn, { ask, half }: Entry): Instruction {
  if ('lot' in drawn) {
    const key = ask?.kind === 'lot' ? ask.lots.find(({ id }) => id === drawn.lot)?.key : ask?.instead?.key;
    return { verb: 'Press', keys: [keyName(key ?? '')] };
  }
  if (half) return { verb: 'Now its suit:', keys: [drawn.suits] };
  const suit = ask?.kind === 'card' && needFor(ask, drawn.rank) !== 'rank' ? [drawn.suits] : [];
  if (drawn.rank !== '10') return { verb: 'Type', keys: [drawn.rank, ...suit] };
  return { verb: 'Type', keys: ['0', ...suit], purpose: '(0 is ten)' };
}

/** The one thing to do now. A wrong card that is half typed would swallow the task's keys, so it goes first. */
export function instructionFor(task: GuideTask, entry: Entry): Instruction | null {
  if (task.is === 'finished') return null;
  if (task.is === 'rejoin' || task.is === 'skip')
    return {
      verb: 'Press',
      keys: [keyName(guideShortcuts[task.is])],
      purpose: guideShortcuts[task.is].label,
    };
  const due = task.is === 'type' && 'rank' in task.drawn ? task.drawn.rank : null;
  if (entry.half && entry.half.rank !== due) return { verb: 'Not that card. Press', keys: ['Backspace'] };
  return task.is === 'type' ? typing(task.drawn, entry) : { verb: 'Press', keys: task.keys };
}
