import type { GameEvent, Outcome } from '../../../../engine/game';
import { same } from '../../../../engine/json';
import type { CorrectionPreview, Line } from '../../../../protocol/messages';
import { chapterName } from '../../game/chapters';
import type { GameScreens, Seen } from '../../game/game-screens';
import { endingOf, tellChapters, type Told } from '../../game/log';
import { answerCardsOf } from './answer-cards';
import { type Rewind, rewindOf } from './rewind';

type Now = Seen & { screens: GameScreens; outcome: Outcome | null };

/** The lines of `told` that `others` lacks, apart from headings. */
function missingFrom(others: Told[] = [], told: Told[] = []): Told[] {
  const left = others.map(({ text }) => text);
  return told.filter(({ text, tone }) => {
    const twin = left.indexOf(text);
    if (twin >= 0) left.splice(twin, 1);
    return twin < 0 && tone !== 'heading';
  });
}

/** What matters most: whether the result changes, and whether play is put back. */
function summaryOf(now: Now, preview: CorrectionPreview, rewind: Rewind | null) {
  const { screens, staticData } = now;
  const { before, after, view, outcome, chapter, isCatchingUp } = preview;
  const resumed = rewind?.to ?? chapterName(now, chapter.now).toLowerCase();
  const [was, is] = [endingOf(screens, now, before), endingOf(screens, { staticData, view }, after)];
  const resumes = isCatchingUp
    ? ' Once what is missing has been given, the later answers that fit are entered again.'
    : '';
  const grave = (headline: string, detail: string) => ({ headline, detail, grave: true });
  if (now.outcome && outcome) {
    return same(now.outcome, outcome)
      ? { headline: 'The result stands.', detail: is, grave: false }
      : grave('The result changes.', was === is ? `The places change. ${is}` : `Was: ${was} Now: ${is}`);
  }
  if (outcome) return grave('The game ends.', is);
  if (now.outcome) return grave('The game is no longer over.', `Play goes on (${resumed}).${resumes}`);
  return (
    rewind && grave(`Play goes back ${rewind.howFar}.`, `An answer is now missing (${resumed}).${resumes}`)
  );
}

/**
 * A line holds the events of its answer, and of all that followed up to the next question. If the corrected game stops
 * short of that, the later events are only postponed. This keeps those that do change: events of the line's own seat,
 * and events of a type that the corrected game's last line has too.
 */
function withoutPostponed(now: Now, line: Line, last: Line | undefined): Line {
  const colourOf = (event: GameEvent) => now.screens.tell(now, event).colour;
  const [first] = line.events;
  const own = first && colourOf(first);
  const isOwn = (event: GameEvent) =>
    colourOf(event) === own && !now.screens.housekeeping.includes(event.type);
  const events = line.events.filter(
    (event) => isOwn(event) || last?.events.some(({ type }) => type === event.type),
  );
  return { ...line, events };
}

/** A correction's preview, as a person reads it: the result, then each side's standing, and then the log. */
export function changesIn(now: Now, preview: CorrectionPreview) {
  const { before, after, struck, setAside, waiting, view, questions, chapter } = preview;
  const { screens, staticData } = now;
  const then = { staticData, view };
  const among = (numbers: number[]) => {
    const set = new Set(numbers);
    return (line: Line) => set.has(line.number);
  };

  const rewind = rewindOf(now, preview);
  const [waits, isSetAside] = [among(waiting), among(setAside)];
  const settled = before.filter((line) => !waits(line));
  const stop = settled.findLastIndex((line) => !isSetAside(line));
  const lasting = settled.map((line, i) =>
    rewind && i >= stop ? withoutPostponed(now, line, after.at(-1)) : line,
  );
  const was = tellChapters(screens, now, lasting, chapter.was);
  const is = tellChapters(screens, then, after, chapter.now);
  // Where play is put back, the standing of that earlier moment would say nothing of the correction.
  const stood = rewind ? [] : screens.standing(now);

  return {
    summary: summaryOf(now, preview, rewind),
    /** If so, the umpire is offered overrides instead. A game that is over cannot have them. */
    goesFarBack: rewind?.isFar === true && !now.outcome,
    sides: screens.standing(then).flatMap(({ name, colour, facts }, seat) => {
      const changed = facts.flatMap((fact, i) => {
        const old = stood[seat]?.facts[i];
        return old === undefined || old === fact ? [] : `${old} → ${fact}`;
      });
      return changed.length > 0 ? { name, colour, changed } : [];
    }),
    chapters: [...new Set([...was.keys(), ...is.keys()])]
      .sort((a, b) => a - b)
      .map((number) => ({
        name: chapterName(now, number),
        gone: missingFrom(is.get(number), was.get(number)),
        come: missingFrom(was.get(number), is.get(number)),
      }))
      .filter(({ gone, come }) => gone.length + come.length > 0),
    setAside: answerCardsOf(now, [...before, ...struck].filter(isSetAside)),
    waiting: answerCardsOf(now, [...before, ...struck].filter(waits)),
    next: questions[0] ? screens.asked(then, questions[0]) : null,
  };
}

export type Changes = ReturnType<typeof changesIn>;
