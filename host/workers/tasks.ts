import type { GameModule } from '../../engine/bots';
import type { Referee } from '../../engine/game';
import { Loop, type Seeds, type BotView, type BotRequest } from '../../engine/loop';
import type { Entry } from '../../engine/position';
import { seeded } from '../../engine/random';
import { assertDefined } from '../../engine/refusal';
import type { Decided } from '../../engine/review';
import { type Catalogue, titleIn } from '../catalogue';
import {
  checkShare,
  checkTogether,
  type Findings,
  type Progress,
  type Share,
} from '../features/transfer/unpack';
import { playOut } from './play-out';
import { playSeason } from './play-season';

/** `about` is the same for all the tasks of one game or one simulation. */
interface Tasks {
  decide: { game: string; about: string; request: BotRequest };
  hint: { game: string; about: string; botView: BotView; challenge?: string };
  weigh: { game: string; about: string; decided: Decided; closely: boolean };
  play: { game: string; about: string; setup: unknown; seeds: Seeds; withEntries: boolean };
  season: { game: string; choices: unknown; seed: string; withGames: boolean };
  checkShare: Share;
  checkTogether: { findings: Findings[] };
}

export type Task<Kind extends keyof Tasks = keyof Tasks> = {
  [Each in Kind]: { task: Each } & Tasks[Each];
}[Kind];

/** Not from the bots' seed, so that a hint tells nothing of what a bot would do. */
const luckOfHint = ({ question }: BotView) => seeded('hint', question.key);

/** The work that is too slow for the host's own thread. A bot's task holds its seat's view, and never the state. */
export function taskRunner(catalogue: Catalogue, progressed?: (progress: Progress) => void) {
  // Bots cache what they work out from a map by the map's identity, so one copy serves all of a game's tasks.
  let staticData: { about: string; value: unknown } | undefined;
  let referee: { about: string; value: Referee } | undefined;

  function withKnownStaticData(about: string, botView: BotView): BotView {
    if (staticData?.about !== about) staticData = { about, value: botView.staticData };
    return { ...botView, staticData: staticData.value };
  }

  const tasks = {
    decide({ bots }: GameModule, { about, request: { level, botView, seed } }: Tasks['decide']) {
      return { answer: bots.levels[level].decide(withKnownStaticData(about, botView), seeded(...seed)) };
    },
    hint: ({ bots }: GameModule, { about, botView, challenge }: Tasks['hint']) =>
      bots.hint(withKnownStaticData(about, botView), luckOfHint(botView), challenge),
    weigh({ reviewer }: GameModule, { about, decided, closely }: Tasks['weigh']) {
      const seen = withKnownStaticData(about, decided.seen);
      return reviewer?.weigh({ ...decided, seen }, () => luckOfHint(seen), closely) ?? null;
    },
    play(title: GameModule, { about, setup, seeds, withEntries }: Tasks['play']) {
      if (referee?.about !== about) referee = { about, value: title.game.referee(setup) };
      const entries: Entry[] = [];
      const loop = new Loop(referee.value, seeds, title.bots.levels);
      return { ...playOut(loop, title, (step) => withEntries && entries.push(...step.entries)), entries };
    },
    season(title: GameModule, { choices, seed, withGames }: Tasks['season']) {
      const { record, games, ...results } = playSeason(title, choices, seed);
      return { ...results, plan: record.plan, kept: withGames ? games : [] };
    },
    checkShare: (share: Tasks['checkShare']) => checkShare(catalogue, share, progressed),
    checkTogether: ({ findings }: Tasks['checkTogether']) => checkTogether(catalogue, findings),
  };

  function perform(task: Task): unknown {
    if (task.task === 'checkShare') return tasks.checkShare(task);
    if (task.task === 'checkTogether') return tasks.checkTogether(task);
    const title = assertDefined(titleIn(catalogue, task.game), task.game);
    if (task.task === 'decide') return tasks.decide(title, task);
    if (task.task === 'weigh') return tasks.weigh(title, task);
    if (task.task === 'season') return tasks.season(title, task);
    return task.task === 'hint' ? tasks.hint(title, task) : tasks.play(title, task);
  }
  return { tasks, perform };
}

export type TaskResult<Kind extends keyof Tasks> = ReturnType<ReturnType<typeof taskRunner>['tasks'][Kind]>;
