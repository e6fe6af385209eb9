import { shallowRef, watch } from 'vue';
import type { Bout } from '../../rules/bout';
import { type Matter, whatMatters } from '../../rules/career/matters';

const isBackground = ({ kind }: Matter) => kind === 'rivalry' || kind === 'style' || kind === 'board';

/** Each break between jams has one piece of the background, in turn. Once the bout is over, only its feats matter. */
function candidatesIn(bout: Bout): Matter[] {
  const matters = whatMatters(bout);
  if (bout.state.phase === 'over') return matters.filter(({ reached }) => reached);
  const background = matters.filter(isBackground);
  const due = background[bout.state.results.length % background.length];
  return matters.filter((matter) => matter === due || !isBackground(matter));
}

/** News takes the place of what is shown, so that a record from the first jam does not stay up all night. */
export function inSpotlight(now: Matter[], before: Matter[], shown: Matter | null): Matter | null {
  const news = now.find(({ text }) => before.every((old) => old.text !== text));
  return (
    news ??
    now.find(({ text }) => text === shown?.text) ??
    now.find(({ reached }) => !reached) ??
    now[0] ??
    null
  );
}

/** D49: the one thing from a career's past that a screen shows at this moment of a bout. */
export function useSpotlight(bout: () => Bout) {
  const shown = shallowRef<Matter | null>(null);
  watch(
    () => candidatesIn(bout()),
    (now, before = []) => (shown.value = inSpotlight(now, before, shown.value)),
    { immediate: true },
  );
  return shown;
}
