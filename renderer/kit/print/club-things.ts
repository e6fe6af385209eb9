import { computed, shallowRef, watch } from 'vue';
import type { Format } from '../../../engine/format';
import { isRefusal } from '../../../engine/refusal';
import type { ResultOf } from '../../../protocol/messages';
import { useHost } from '../connection/host';
import { labelOf, numbered } from '../game/labels';
import { useShelf } from '../connection/shelf';
import { usePrinting } from './printing';

const prefix = 'copy:';

/**
 * The lagoons, teams or the like that the club has in one format: on the shelf, or only in a campaign. A campaign's copy is fetched when it
 * becomes the subject, and has no content until then.
 */
export function useClubThings<Content>(format: Format<Content>) {
  const host = useHost();
  const { subject } = usePrinting();
  const shelf = useShelf(format);
  const copies = shallowRef<ResultOf<'campaign-copies'>>([]);
  const wanted = computed(() =>
    subject.value.startsWith(prefix) ? subject.value.slice(prefix.length) : undefined,
  );

  watch(
    [() => host.link.is, wanted],
    async ([link, id]) => {
      const found =
        link === 'up' && (await host.ask({ type: 'campaign-copies', format: format.id, wanted: id }));
      if (found) copies.value = found;
    },
    { immediate: true },
  );

  return computed((): { id: string; name: string; content?: Content }[] => {
    const names = numbered(copies.value.map(({ name, campaign }) => `${name} (in ${campaign})`));
    return [
      ...(shelf.items.value ?? []).flatMap((item) =>
        isRefusal(item.content)
          ? []
          : { id: item.id, name: labelOf(item, shelf.items.value), content: item.content },
      ),
      ...copies.value.map(({ id, name, content: sent }, i) => {
        const content = format.read(sent, format.version);
        return { id: prefix + id, name: names[i] ?? name, ...(!isRefusal(content) && { content }) };
      }),
    ];
  });
}
