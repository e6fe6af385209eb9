import { computed, type Ref } from 'vue';
import { reasonFor } from '../../rules/advice/reasons';
import { formOf } from '../../rules/bout';
import { fitMembers, lineUpOf } from '../../rules/jam/line-up';
import { canCallOn } from '../../rules/skaters';
import type { LineUp } from '../../rules/state';
import { posts } from '../../rules/track';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import { arrowStep, useAnswer, useSelection } from '../../../../renderer/kit/choices/own-choice';
import type { Action } from '../../../../renderer/kit/input/actions';
import { shortcuts } from '../../../../renderer/kit/input/shortcuts';
import { rinkKeys } from './shortcuts';
import { useOpenBout } from './open-bout';

export type LiningUp = NonNullable<ReturnType<typeof useLiningUp>['value']>;

/** Choosing a line-up, or the bench manager's one change to it. `openTo` is the seat whose secrets may be shown. */
export function useLiningUp(openTo: Readonly<Ref<number | null>>) {
  const { play, bout } = useOpenBout();
  const answer = useAnswer();
  const notice = useNotice();
  /** `post` is the one that the next skater picked will take. */
  const [selected, reset] = useSelection<{ lineUp: LineUp | null; post: number }>(
    { lineUp: null, post: 0 },
    () => play.value.asking?.number,
  );

  return computed(() => {
    const { asking, view } = play.value;
    const question = asking?.forPerson ? asking.question : null;
    if (question?.for !== 'bench' && (question?.for !== 'line-up' || question.seat !== openTo.value))
      return null;
    const first = question.for === 'bench' ? lineUpOf(view, question.seat) : question.proposal;
    if (!first) return null;
    const [{ seat }, { post }] = [question, selected];
    const isBench = question.for === 'bench';
    const lineUp = selected.lineUp ?? first;
    const atPost = lineUp.skaters[post] ?? null;
    const isBoxed = (member: number | null) => member !== null && formOf(view, { seat, member }).box !== null;
    const selectPost = (to: number) => (selected.post = (to + posts.length) % posts.length);

    /** A skater who is already in the line-up changes places with the one whom she replaces. */
    const put = (member: number): boolean => {
      const { skaters, trained } = isBench ? first : lineUp;
      const off = skaters[post] ?? null;
      if (isBoxed(member) || isBoxed(off))
        notice.refuse('A skater in the box keeps her place in the line-up.');
      else if (isBench && member !== off && skaters.includes(member))
        notice.refuse('Choose a skater from the bench.');
      else {
        const now = skaters.map((each, i) => (i === post ? member : each === member ? off : each));
        selected.lineUp = { skaters: now, trained: now.includes(trained) ? trained : null };
        return true;
      }
      return false;
    };

    function putNext(key?: string): void {
      const free = fitMembers(view, seat).filter(
        (member) => member === atPost || !lineUp.skaters.includes(member),
      );
      put(free.at((free.indexOf(atPost ?? -1) + arrowStep(key)) % free.length) ?? 0);
    }

    const changed = lineUp.skaters.findIndex((member, i) => member !== first.skaters[i]);
    const swap = changed < 0 ? null : { post: changed, member: lineUp.skaters[changed] };
    const hasTrainer = !isBench && canCallOn(bout.value, seat, 'Trainer');
    const train = {
      ...rinkKeys.trainer,
      run: () => void (hasTrainer && (selected.lineUp = { ...lineUp, trained: atPost })),
    };
    const accept = {
      ...shortcuts.accept,
      label: !isBench ? 'Field these five' : swap ? 'Make the change' : 'No change',
      primary: true,
      run: () => answer(isBench ? { swap } : lineUp),
    };
    const decline = {
      ...rinkKeys.decline,
      label: 'No change',
      disabled: !isBench,
      run: () => answer({ swap: null }),
    };
    const actions: Action[] = [
      accept,
      decline,
      train,
      { ...shortcuts.cancel, run: reset },
      { ...rinkKeys.along, run: (key) => selectPost(post + arrowStep(key)) },
      { ...rinkKeys.across, run: putNext },
      ...posts.map((label, i) => ({ label, keys: [String(i + 1)], run: () => selectPost(i) })),
    ];

    return {
      seat,
      isBench,
      first,
      lineUp,
      post,
      atPost,
      swap,
      reason: selected.lineUp ? null : reasonFor(bout.value, question),
      accept,
      decline,
      actions,
      put,
      selectPost,
      train: hasTrainer ? train : null,
      /** Puts a skater at the marked post, and goes on to the next. */
      click: (member: number) => put(member) && !isBench && selectPost(post + 1),
    };
  });
}
