import { computed, type Ref, ref, shallowRef, watch } from 'vue';
import type { Derby } from '../../rules';
import { formOf } from '../../rules/bout';
import { fitMembers, lineUpOf } from '../../rules/jam/line-up';
import { canCallOn } from '../../rules/skaters';
import type { LineUp } from '../../rules/state';
import { posts } from '../../rules/track';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import { boutOf } from './telling';

export type LiningUp = ReturnType<typeof useLiningUp>;

/** Choosing a line-up, or the bench manager's one change to it. */
export function useLiningUp(openTo: Readonly<Ref<number | null>>) {
  const play = useOpenGame<Derby>();
  const actions = useActions();
  const notice = useNotice();
  const changed = shallowRef<LineUp | null>(null);
  /** The post that the next skater picked will take. */
  const post = ref(0);

  const choice = computed(() => {
    const { asking, view } = play.value;
    if (!asking?.forPerson) return null;
    const { number, question } = asking;
    if (question.for === 'bench')
      return {
        number,
        seat: question.seat,
        bench: true,
        first: lineUpOf(view, question.seat),
        trainer: false,
      };
    if (question.for !== 'line-up' || question.seat !== openTo.value || !question.proposal) return null;
    return {
      number,
      seat: question.seat,
      bench: false,
      first: question.proposal,
      trainer: canCallOn(boutOf(play.value), question.seat, 'Trainer'),
    };
  });
  const lineUp = computed(() => changed.value ?? choice.value?.first ?? null);
  const isBoxed = (member: number | null | undefined) =>
    typeof member === 'number' &&
    choice.value !== null &&
    formOf(play.value.view, { seat: choice.value.seat, member }).box !== null;

  function reset(): true {
    changed.value = null;
    post.value = 0;
    return true;
  }
  watch(() => play.value.asking?.number, reset, { flush: 'sync' });

  /** A skater who is already in the line-up changes places with the one whom she replaces. */
  function put(member: number): boolean {
    if (!choice.value || !lineUp.value) return false;
    const { skaters, trained } = choice.value.bench ? choice.value.first : lineUp.value;
    const off = skaters[post.value] ?? null;
    if (isBoxed(member) || isBoxed(off)) notice.refuse('A skater in the box keeps her place in the line-up.');
    else if (choice.value.bench && member !== off && skaters.includes(member))
      notice.refuse('Choose a skater from the bench.');
    else {
      const now = skaters.map((each, i) => (i === post.value ? member : each === member ? off : each));
      changed.value = { skaters: now, trained: now.includes(trained) ? trained : null };
      return true;
    }
    return false;
  }

  function click(member: number): void {
    if (put(member) && !choice.value?.bench) post.value = (post.value + 1) % posts.length;
  }

  function train(): true {
    if (choice.value?.trainer && lineUp.value)
      changed.value = { ...lineUp.value, trained: lineUp.value.skaters[post.value] ?? null };
    return true;
  }

  const swap = computed(() => {
    const at =
      changed.value?.skaters.findIndex((member, i) => member !== choice.value?.first.skaters[i]) ?? -1;
    return at < 0 ? null : { post: at, member: changed.value?.skaters[at] };
  });

  const accept = async () =>
    choice.value !== null &&
    actions.answer(choice.value.number, choice.value.bench ? { swap: swap.value } : lineUp.value);

  const decline = () => reset() && accept();

  function key(pressed: string): boolean | Promise<boolean> {
    if (!choice.value || !lineUp.value) return false;
    if (pressed === 'Enter') return accept();
    if (pressed === 'N' && choice.value.bench) return decline();
    if (pressed === 'Escape') return reset();
    if (pressed === 'T') return train();
    const across = { ArrowLeft: -1, ArrowRight: 1 }[pressed];
    const down = { ArrowUp: -1, ArrowDown: 1 }[pressed];
    if (across) post.value = (post.value + across + posts.length) % posts.length;
    else if (/^[1-5]$/.test(pressed)) post.value = Number(pressed) - 1;
    else if (down) {
      const { skaters } = lineUp.value;
      const free = fitMembers(play.value.view, choice.value.seat).filter(
        (member) => member === skaters[post.value] || !skaters.includes(member),
      );
      put(free.at((free.indexOf(skaters[post.value] ?? -1) + down) % free.length) ?? 0);
    } else return false;
    return true;
  }

  return { choice, lineUp, post, swap, put, click, train, accept, decline, key };
}
