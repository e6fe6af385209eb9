import type { Store } from '../../../db/store';
import type { GameModule } from '../../../engine/bots';
import { seeded } from '../../../engine/random';
import { isRefusal } from '../../../engine/refusal';
import type { DailyResult } from '../../../protocol/solo';
import { titleIn } from '../../catalogue';
import { Match, seedsFrom } from '../../match/match';
import { isOver, readStored } from '../../match/stored';
import { refuse } from '../../refusals';
import type { Handlers } from '../../session/handlers';
import type { SessionListener } from '../../session/listener';
import type { Reader, Writer } from '../../session/session';
import { type Attempt, attemptOf, dayInWords, labelOf, markAttempt, marks, today } from './attempt';

/** A day's seed, and the name under which it is kept among the best results. */
const keyOf = ({ game }: GameModule, day: string): string => `daily/${game.id}/${day}`;

/** Only a higher one replaces what is kept, so the first result stands even if its game is deleted or played on. */
const standings = { begun: 0, repeated: 1, first: 2 };

const resultFrom = ({ game }: GameModule, day: string, words: string): DailyResult => ({
  words,
  line: ['Turncard', game.title, dayInWords(day), words].join(' · '),
});

/** Undefined until the game is over. */
function wordsFor(match: Match, attempt: Attempt): string | undefined {
  const { daily } = match.title;
  if (!daily || !match.isOver) return undefined;
  const wasHelped = match.journal
    .standing(0, match.head)
    .some(({ input }) => input?.kind === 'command' && !daily.isOwnPlay(input.value));
  const notes = [
    ...attempt.marks.map((mark) => marks[mark]),
    ...(wasHelped ? ["with the umpire's tools"] : []),
  ];
  return daily.resultOf(match.position.state) + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
}

/** Notes an undo, keeps each day's first result, and tells the screens how an attempt ended. */
export const dailyResults = (store: Store): SessionListener => ({
  beforeCommit(match) {
    const attempt = attemptOf(store, match.id);
    if (!attempt) return;
    if (match.journal.tip() > match.head) markAttempt(store, match.id, 'undo');
    const words = wordsFor(match, attempt);
    const score = standings[attempt.marks.includes('repeat') ? 'repeated' : 'first'];
    // Merely opening someone else's imported game does not make it this machine's result.
    if (words && match.written.length > 0)
      store.bests.offer(keyOf(match.title, attempt.day), { score, words });
  },
  snapshot(match) {
    const attempt = match.isOver ? attemptOf(store, match.id) : null;
    const words = attempt && wordsFor(match, attempt);
    return words ? { daily: resultFrom(match.title, attempt.day, words) } : {};
  },
});

/** The id of the last played of a day's unfinished attempts. */
function underWay({ store, catalogue }: Reader, { game }: GameModule, day: string): string | undefined {
  return store.games.withChallengeLike(game.id, labelOf({ day, marks: [] })).find((row) => {
    const stored = readStored(catalogue, row);
    return !isRefusal(stored) && !isOver(stored);
  })?.id;
}

export function dailyHandlers(session: Writer): Handlers<'dailies' | 'daily'> {
  const { store, catalogue } = session;
  return {
    dailies() {
      const day = today();
      return catalogue
        .filter(({ daily }) => daily)
        .map((title) => {
          const words = store.bests.of(keyOf(title, day))?.words;
          return {
            kind: title.game.id,
            result: words ? resultFrom(title, day, words) : null,
            isUnderWay: underWay(session, title, day) !== undefined,
          };
        });
    },
    daily({ kind }) {
      const [title, day] = [titleIn(catalogue, kind), today()];
      if (!title?.daily) return refuse('noSuch', 'deal of the day');
      const id = underWay(session, title, day);
      if (id) return { id };
      const key = keyOf(title, day);
      const setup = title.game.setUp(title.daily.choices(seeded(key)));
      if (isRefusal(setup)) return setup;
      const challenge = labelOf({ day, marks: store.bests.of(key) ? ['repeat'] : [] });
      const name = `Deal of the day, ${dayInWords(day)}`;
      return session.begin(() => {
        store.bests.offer(key, { score: standings.begun, words: '' });
        return Match.begin(store, title, { name, setup, seeds: seedsFrom(key), challenge });
      });
    },
  };
}
