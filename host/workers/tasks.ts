import type { Parcel } from '../../db/transfer';
import type { Referee } from '../../engine/game';
import { Loop, type Seeds, type Sight, type Thought } from '../../engine/loop';
import type { Entry } from '../../engine/position';
import { seeded } from '../../engine/random';
import { sure } from '../../engine/refusal';
import { type Catalogue, type Title, titleIn } from '../catalogue';
import { pack } from '../transfer/pack';
import { unpack } from '../transfer/unpack';
import { playOut } from './play-out';

/** `about` is the same for all the tasks of one game or one simulation. */
interface Tasks {
  decide: { game: string; about: string; thought: Thought };
  hint: { game: string; about: string; sight: Sight; challenge?: string };
  play: { game: string; about: string; setup: unknown; seeds: Seeds; withEntries: boolean };
  pack: { parcel: Parcel };
  unpack: { bytes: Uint8Array };
}

export type Task<Kind extends keyof Tasks = keyof Tasks> = {
  [Each in Kind]: { task: Each } & Tasks[Each];
}[Kind];

/** The work that is too slow for the host's own thread. A bot's task holds its seat's view, and never the state. */
export function performer(catalogue: Catalogue, progressed?: () => void) {
  // What is worked out from a map is kept with that very object, so the last copy is used again.
  let scenery: { about: string; value: unknown } | undefined;
  let referee: { about: string; value: Referee } | undefined;

  function withKnownScenery(about: string, sight: Sight): Sight {
    if (scenery?.about !== about) scenery = { about, value: sight.scenery };
    return { ...sight, scenery: scenery.value };
  }

  const tasks = {
    decide({ troupe }: Title, { about, thought: { level, sight, seed } }: Tasks['decide']) {
      return { answer: troupe.bots[level].decide(withKnownScenery(about, sight), seeded(...seed)) };
    },
    // Not from the bots' seed, so that a hint tells nothing of what a bot would do.
    hint: ({ troupe }: Title, { about, sight, challenge }: Tasks['hint']) =>
      troupe.hint(withKnownScenery(about, sight), seeded('hint', sight.question.key), challenge),
    play(title: Title, { about, setup, seeds, withEntries }: Tasks['play']) {
      if (referee?.about !== about) referee = { about, value: title.game.referee(setup) };
      const entries: Entry[] = [];
      const loop = new Loop(referee.value, seeds, title.troupe.bots);
      return { ...playOut(loop, title, (step) => withEntries && entries.push(...step.entries)), entries };
    },
    pack: ({ parcel }: Tasks['pack']) => pack(catalogue, parcel),
    unpack: ({ bytes }: Tasks['unpack']) => unpack(catalogue, bytes, progressed),
  };

  function perform(task: Task): unknown {
    if (task.task === 'pack') return tasks.pack(task);
    if (task.task === 'unpack') return tasks.unpack(task);
    const title = sure(titleIn(catalogue, task.game), task.game);
    if (task.task === 'decide') return tasks.decide(title, task);
    return task.task === 'hint' ? tasks.hint(title, task) : tasks.play(title, task);
  }
  return { tasks, perform };
}

export type ResultOf<Kind extends keyof Tasks> = ReturnType<ReturnType<typeof performer>['tasks'][Kind]>;
