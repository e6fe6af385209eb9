import { computed, nextTick, type Ref, ref, shallowRef } from 'vue';
import { findRule, search, sectionsOf, wordsOf } from '../../../kit/game/rule-book';
import { offeredTitles, titleOf } from '../../../shell/titles';

/** One rule, or what a search finds, or else the whole book. */
interface Page {
  rule: string | null;
  query: string;
}

const wholeBook: Page = { rule: null, query: '' };

/** Where a reader is in the rule books, and the way back. `sheet` is the element that scrolls. */
export function useReading(first: string, rule: string | null, sheet: Readonly<Ref<HTMLElement | null>>) {
  const kind = ref(
    (rule &&
      findRule(
        rule,
        offeredTitles.value.map((each) => each.kind),
      )?.kind) ||
      first,
  );
  const page = shallowRef<Page>({ rule, query: '' });
  const trail = shallowRef<(Page & { top: number })[]>([]);

  const title = computed(() => titleOf(kind.value)?.title);
  const book = computed(() => sectionsOf(kind.value));
  const words = computed(() => wordsOf(page.value.query));
  const sections = computed(() => {
    const one = book.value.filter((each) => each.rule && each.rule === page.value.rule);
    if (one.length > 0) return one;
    return words.value.length > 0 ? search(book.value, page.value.query) : book.value;
  });
  /** Another game whose book has what this one lacks. */
  const elsewhere = computed(() =>
    sections.value.length > 0
      ? undefined
      : offeredTitles.value.find((each) => search(sectionsOf(each.kind), page.value.query).length > 0),
  );

  async function turnTo(next: Page, behind: typeof trail.value = [], top = 0): Promise<void> {
    page.value = next;
    trail.value = behind;
    await nextTick();
    sheet.value?.scrollTo({ top });
  }

  /** Turns the page and focuses it, since the button that was pressed disappears with the old page. */
  async function read(...to: Parameters<typeof turnTo>): Promise<void> {
    await turnTo(...to);
    sheet.value?.focus({ preventScroll: true });
  }

  function back(): void {
    const last = trail.value.at(-1);
    if (last) void read(last, trail.value.slice(0, -1), last.top);
  }

  async function browse(index = 0): Promise<void> {
    await read(wholeBook);
    sheet.value?.children[index]?.scrollIntoView({ block: 'start' });
  }

  return {
    ...{ title, book, page, words, sections, elsewhere, back, browse },
    kind: computed({
      get: () => kind.value,
      set(next) {
        kind.value = next;
        void turnTo({ ...page.value, rule: null });
      },
    }),
    query: computed({ get: () => page.value.query, set: (query) => void turnTo({ rule: null, query }) }),
    cameFrom: computed(() => {
      const last = trail.value.at(-1);
      return last && (last.rule ?? (last.query ? 'the search' : 'the book'));
    }),
    follow: (rule: string) =>
      read({ rule, query: '' }, [...trail.value, { ...page.value, top: sheet.value?.scrollTop ?? 0 }]),
  };
}
