import { computed, nextTick, onScopeDispose, shallowRef, watch } from 'vue';
import type { Drawn } from '../../../../engine/chance';
import type { OpenQuestion, CorrectionPreview, ResultOf } from '../../../../protocol/messages';
import { useHost } from '../../connection/host';
import { useNotice } from '../../connection/notice';
import { useOpenGame } from '../../game/open-game';
import { belongsToControl } from '../../input/actions';
import { useTypist } from '../../input/card-entry';
import { changesIn } from './changes';

/** Correcting one typed card: ask for it again, show what would change, and only then change it. */
export function useCorrection(line: number, done: () => void) {
  const host = useHost();
  const play = useOpenGame();
  const game = play.value.game.id;
  const past = shallowRef<ResultOf<'recall'>>();
  const trial = shallowRef<{ drawn: Drawn; preview: CorrectionPreview }>();
  const notice = useNotice();
  watch(() => trial.value?.drawn, notice.moveOn);
  /** Keys typed while the host makes the correction, which are meant for the game. Null at any other time. */
  let heldKeys: KeyboardEvent[] | null = null;

  // The bots and the clock wait, so that what is previewed is what happens. A hold ends with its connection.
  const canHold = () => host.link.is === 'up' && host.live?.game.id === game;
  const hold = (held: boolean) => canHold() && void host.tell({ type: 'hold', game, held });
  watch(canHold, () => hold(true), { immediate: true });
  onScopeDispose(() => hold(false));

  // A phone or another Console can still play on.
  watch(
    () => play.value.revision,
    () => trial.value && !heldKeys && tryOut(trial.value.drawn),
  );

  void host.ask({ type: 'recall', game, line }).then((found) => (found ? (past.value = found) : done()));

  async function tryOut(drawn: Drawn): Promise<boolean> {
    const preview = await host.ask({ type: 'preview-correction', game, line, answer: drawn });
    trial.value = preview && { drawn, preview };
    return preview !== undefined;
  }

  async function confirm(): Promise<boolean> {
    if (!trial.value || heldKeys) return false;
    const { drawn, preview } = trial.value;
    heldKeys = [];
    const made = await host.tell({ type: 'correct', game, line, answer: drawn, revision: preview.revision });
    if (!made) {
      heldKeys = null;
      await tryOut(drawn);
      return false;
    }
    done();
    // The game ignores keys until the dialog has closed.
    await nextTick();
    for (const event of heldKeys) document.body.dispatchEvent(new KeyboardEvent(event.type, event));
    return true;
  }

  function asking(): OpenQuestion | null {
    if (trial.value)
      return { number: 1, forPerson: true, question: { type: 'choice', key: 'confirm', seat: null } };
    return past.value ? { number: 0, forPerson: true, question: past.value.question } : null;
  }

  const retype = () => (trial.value = undefined);

  const { typist, ...typing } = useTypist({
    asking,
    choose: (key) => key === 'Enter' && confirm(),
    async perform(step) {
      if (step.type === 'answer') return tryOut(step.drawn);
      const goesBack = step.type === 'take-back' || step.type === 'undo';
      if (goesBack) retype();
      return goesBack;
    },
  });

  function onKeydown(event: KeyboardEvent): void {
    if (heldKeys) {
      event.preventDefault();
      event.stopPropagation();
      heldKeys.push(event);
    } else if (!belongsToControl(event)) typing.onKeydown(event);
  }

  const changes = computed(() => trial.value && changesIn(play.value, trial.value.preview));

  return { past, trial, changes, confirm, retype, half: typist.half, onKeydown };
}
