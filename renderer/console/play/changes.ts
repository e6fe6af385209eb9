import type { Outcome } from '../../../engine/game';
import { same } from '../../../engine/json';
import { count } from '../../../engine/words';
import type { CorrectionPreview, Line } from '../../../protocol/messages';
import { chapterName } from '../../app/chapters';
import type { GameScreens, Seen } from '../../app/game-screens';
import { endingOf, tellChapters, type Told } from '../../app/log';

type Now = Seen & { screens: GameScreens; outcome: Outcome | null };

/** The lines of one telling that the other lacks. */
function missingFrom(others: Told[] = [], told: Told[] = []): Told[] {
  const left = others.map(({ text }) => text);
  return told.filter(({ text, tone }) => {
    const twin = left.indexOf(text);
    if (twin >= 0) left.splice(twin, 1);
    return twin < 0 && tone !== 'heading';
  });
}

/** What matters most: whether the result changes, and whether play is put back. */
function upshotOf(now: Now, { before, after, view, outcome, chapter, waiting }: CorrectionPreview) {
  const { screens, scenery } = now;
  const unit = screens.chapter.toLowerCase();
  const resumed = chapterName(now, chapter.now).toLowerCase();
  const [was, is] = [endingOf(screens, now, before), endingOf(screens, { scenery, view }, after)];
  const resumes =
    waiting.length > 0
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
  return chapter.now < chapter.was
    ? grave(
        `Play goes back ${count(chapter.was - chapter.now, unit)}.`,
        `An answer is now missing (${resumed}).${resumes}`,
      )
    : null;
}

/** A correction's preview, as a person reads it: the result, then each side's standing, and then the log. */
export function changesIn(now: Now, preview: CorrectionPreview) {
  const { before, after, setAside, waiting, view, questions, chapter } = preview;
  const { screens, scenery } = now;
  const then = { scenery, view };
  const among = (numbers: number[]) => {
    const set = new Set(numbers);
    return (line: Line) => set.has(line.number);
  };
  const cardsOf = (lines: Line[]) =>
    lines.flatMap(({ events }) => events.flatMap((event) => screens.turned(now, event) ?? []));

  const waits = among(waiting);
  const was = tellChapters(
    screens,
    now,
    before.filter((line) => !waits(line)),
    chapter.was,
  );
  const is = tellChapters(screens, then, after, chapter.now);
  // Where play is put back, the standing of that earlier turn would say nothing of the correction.
  const stood = chapter.now < chapter.was && !preview.outcome ? [] : screens.standing(now);

  return {
    upshot: upshotOf(now, preview),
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
    setAside: cardsOf(before.filter(among(setAside))),
    waiting: cardsOf(before.filter(waits)),
    next: questions[0] ? screens.asked(then, questions[0]) : null,
  };
}

export type Changes = ReturnType<typeof changesIn>;
