import type { z } from 'zod';
import type { GameBots } from './bots';
import { fullDeck, joker } from './cards';
import type { Drawn } from './chance';
import type { Game, GameTypes, Question, Referee, Step } from './game';
import type { Bot } from './loop';
import type { Random } from './random';
import { isRefusal, read, type Refusal, refuse } from './refusal';

/* A game is written with these. They hold the default for everything that it may leave out. */

type Optional<Whole, Key extends keyof Whole> = Omit<Whole, Key> & Partial<Pick<Whole, Key>>;

export interface RefereeDefinition<S extends GameTypes> extends Optional<
  Omit<Referee<S>, 'show'>,
  'staticData' | 'command' | 'chapter' | 'shuffle' | 'faults'
> {
  /** Whatever is left out is shown whole to everyone. */
  show?: Partial<Referee<S>['show']>;
}

export interface GameDefinition<S extends GameTypes> extends Optional<
  Omit<Game<S>, 'referee' | 'migrate'>,
  'rulesVersion' | 'stateVersion' | 'setUp'
> {
  /** They check what was stored, and by default also what a person chose for the set-up. */
  schemas: { [Part in keyof Game['migrate']]: z.ZodType<S[Part]> };
  /** Takes the place of a schema, where an earlier state version had another shape. */
  migrate?: Partial<Game<S>['migrate']>;
  referee(setup: S['setup']): RefereeDefinition<S>;
}

export interface BotsDefinition<S extends GameTypes, Summary> extends Partial<
  Omit<GameBots<S, Summary>, 'levels'>
> {
  /** One bot may serve every level. */
  levels: Bot<S> | GameBots<S>['levels'];
}

const asItIs = <T>(value: T): T => value;

/** One deck, with two jokers if the question allows them, or else the question's own lots. */
function shuffle(_: unknown, question: Question, random: Random): Drawn[] {
  if (question.type !== 'chance') return [];
  const { ask } = question;
  if (ask.kind === 'lot') return random.shuffled(ask.lots).map(({ id }) => ({ lot: id }));
  return random.shuffled(ask.jokers ? [...fullDeck, joker, joker] : fullDeck);
}

const withDefaults = (referee: RefereeDefinition<GameTypes>): Referee => ({
  staticData: null,
  command: () => refuse('noSuch', 'command'),
  chapter: () => 1,
  shuffle,
  faults: () => [],
  ...referee,
  show: { state: asItIs, question: asItIs, event: asItIs, ...referee.show },
});

export function defineGame<S extends GameTypes>(definition: GameDefinition<S>): Game<S>;
export function defineGame({ schemas, migrate, referee, ...game }: GameDefinition<GameTypes>): Game {
  return {
    rulesVersion: 1,
    stateVersion: 1,
    setUp: (choices) => read(schemas.setup, choices, 'a set-up'),
    ...game,
    referee: (setup) => withDefaults(referee(setup)),
    migrate: {
      setup: (stored) => schemas.setup.parse(stored),
      state: (stored) => schemas.state.parse(stored),
      event: (stored) => schemas.event.parse(stored),
      ...migrate,
    },
  };
}

export function defineBots<S extends GameTypes, Summary = unknown>({
  levels: given,
  ...bots
}: BotsDefinition<S, Summary>): GameBots<S, Summary> {
  const levels = 'decide' in given ? { random: given, novice: given, club: given, expert: given } : given;
  return {
    levels,
    hint: (seen, random) =>
      seen.question.type === 'choice'
        ? { answer: levels.expert.decide(seen, random), why: 'That is what the bot would do.' }
        : null,
    odds: [],
    flags: {},
    choices: () => refuse('noSimulation'),
    forceEnd: () => null,
    figures: () => ({}),
    ...bots,
  };
}

/** A bot that takes whatever its question proposes. */
export const proposalBot: Bot = {
  decide: ({ question }) => (question.type === 'choice' ? question.proposal : null),
};

/**
 * For a referee's `apply` and `command`. `change` works in place on `play`, which must hold a copy of the state,
 * and may return a refusal. `playOn` then does whatever needs no answer.
 */
export function step<Play extends Step<unknown, unknown>>(
  play: Play,
  change: (play: Play) => unknown,
  playOn?: (play: Play) => void,
): Step<Play['state'], Play['events'][number]> | Refusal {
  const result = change(play);
  if (isRefusal(result)) return result;
  playOn?.(play);
  return { state: play.state, events: play.events };
}
