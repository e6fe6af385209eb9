import { computed, shallowRef, watch } from 'vue';
import type { Drawn } from '../../../engine/chance';
import type { Asking, CorrectionPreview, Line, ResultOf } from '../../../protocol/messages';
import { useHost } from '../../app/host';
import { tellLines, type Told } from '../../app/log';
import { useNotice } from '../../app/notice';
import { useOpenGame } from '../../app/open-game';
import { useTyping } from '../typing';

/** The lines of one telling that the other lacks. */
function missingFrom(others: Told[], told: Told[]): Told[] {
  const left = others.map(({ text }) => text);
  return told.filter(({ text }) => {
    const twin = left.indexOf(text);
    if (twin >= 0) left.splice(twin, 1);
    return twin < 0;
  });
}

/** Correcting one typed card: ask for it again, show what would change, and only then change it. */
export function useCorrection(line: number, done: () => void) {
  const host = useHost();
  const play = useOpenGame();
  const game = play.value.game.id;
  const past = shallowRef<ResultOf<'recall'>>();
  const trial = shallowRef<{ drawn: Drawn; preview: CorrectionPreview }>();
  const notice = useNotice();
  watch(trial, notice.moveOn);

  void host.ask({ type: 'recall', game, line }).then((found) => (found ? (past.value = found) : done()));

  async function tryOut(drawn: Drawn): Promise<boolean> {
    const preview = await host.ask({ type: 'preview-correction', game, line, answer: drawn });
    trial.value = preview && { drawn, preview };
    return preview !== undefined;
  }

  async function confirm(): Promise<boolean> {
    if (!trial.value) return false;
    const { drawn, preview } = trial.value;
    const made = await host.tell({ type: 'correct', game, line, answer: drawn, revision: preview.revision });
    if (made) done();
    else await tryOut(drawn);
    return made;
  }

  function asking(): Asking | null {
    if (trial.value)
      return { number: 1, forPerson: true, question: { type: 'choice', key: 'confirm', seat: null } };
    return past.value ? { number: 0, forPerson: true, question: past.value.question } : null;
  }

  async function retype(): Promise<boolean> {
    trial.value = undefined;
    return true;
  }

  const typing = useTyping({
    asking,
    answer: (_, drawn) => tryOut(drawn),
    choose: (key) => key === 'Enter' && confirm(),
    takeBack: retype,
    undo: retype,
    redo: async () => false,
    deal: async () => false,
  });

  const changes = computed(() => {
    if (!trial.value) return null;
    const { before, after, setAside, waiting, view, questions } = trial.value.preview;
    const { screens, scenery } = play.value;
    const then = { scenery, view };
    const among = (numbers: number[]) => (each: Line) => numbers.includes(each.number);
    const cardsOf = (lines: Line[]) =>
      lines.flatMap(({ events }) => events.flatMap((event) => screens.turned(play.value, event) ?? []));
    const was = tellLines(
      screens,
      play.value,
      before.filter((each) => !among(waiting)(each)),
    );
    const now = tellLines(screens, then, after);
    return {
      gone: missingFrom(now, was),
      come: missingFrom(was, now),
      setAside: cardsOf(before.filter(among(setAside))),
      waiting: cardsOf(before.filter(among(waiting))),
      next: questions[0] ? screens.asked(then, questions[0]) : null,
    };
  });

  return { past, trial, changes, confirm, retype, ...typing };
}
