import { computed, shallowRef, watch } from 'vue';
import type { Drawn } from '../../../engine/chance';
import type { Asking, CorrectionPreview, ResultOf } from '../../../protocol/messages';
import { useHost } from '../../app/host';
import { useNotice } from '../../app/notice';
import { useOpenGame } from '../../app/open-game';
import { useTyping } from '../typing';
import { changesIn } from './changes';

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

  const changes = computed(() => trial.value && changesIn(play.value, trial.value.preview));

  return { past, trial, changes, confirm, retype, ...typing };
}
