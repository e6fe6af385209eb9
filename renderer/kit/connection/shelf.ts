import { shallowRef } from 'vue';
import { type Format, fromFile, refuseSize, toFile } from '../../../engine/format';
import { same } from '../../../engine/json';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import { useRefresh } from './refresh';
import { saveFile, send } from './files';
import { useHost } from './host';
import { useNotice } from './notice';

export interface Shelved<Content> {
  id: string;
  name: string;
  savedAt: string;
  /** A refusal if it cannot be read. */
  content: Content | Refusal;
}

export const exportFile = <Content>(format: Format<Content>, content: Content): void =>
  saveFile(
    format.nameOf(content),
    `${format.id}.json`,
    new Blob([JSON.stringify(toFile(format, content))], { type: 'application/json' }),
  );

/** What the club keeps in one format. Whatever is refused, the user has been told why. */
export function useShelf<Content>(format: Format<Content>) {
  const host = useHost();
  const notice = useNotice();
  /** Null until they have arrived. */
  const items = shallowRef<Shelved<Content>[] | null>(null);

  async function fetchItem(row: Omit<Shelved<Content>, 'content'>): Promise<Shelved<Content>> {
    const known = items.value?.find(({ id, savedAt }) => id === row.id && savedAt === row.savedAt);
    if (known && !isRefusal(known.content)) return known;
    const file = await send(`${format.id}/${row.id}`);
    return { ...row, content: isRefusal(file) ? file : fromFile(format, file) };
  }

  const load = useRefresh(async () => {
    const rows = await host.ask({ type: 'shelf', format: format.id });
    const fetched = rows && (await Promise.all(rows.map(fetchItem)));
    if (fetched && !same(fetched, items.value)) items.value = fetched;
  });

  /** Gives the id that it is kept under. */
  async function keep(file: Blob, over?: Shelved<Content>): Promise<string | null> {
    const reply =
      file.size > format.mostBytes
        ? refuseSize(format)
        : await send(over ? `${format.id}/${over.id}/${over.savedAt}` : format.id, file);
    if (isRefusal(reply)) notice.refuse(reply.refused);
    if (typeof reply !== 'object' || reply === null || !('id' in reply)) return null;
    notice.moveOn();
    await load();
    return String(reply.id);
  }

  /** `restored` is called if the user undoes it, once the item is back. */
  async function remove({ id, name }: Shelved<Content>, restored?: () => void): Promise<void> {
    const setBinned = (binned: boolean) => host.tell({ type: 'bin-shelved', item: id, binned });
    async function undo(): Promise<void> {
      if (!(await setBinned(false))) return;
      await load();
      restored?.();
    }
    if (!(await setBinned(true))) return;
    notice.say(`"${name}" is deleted.`, { label: 'Undo', run: undo });
    await load();
  }

  return {
    format,
    items,
    reload: load,
    /** Saving `over` an item is refused if another window has changed that item meanwhile. */
    save: (content: Content, over?: Shelved<Content>) =>
      keep(new Blob([JSON.stringify(toFile(format, content))]), over),
    importFile: (file: File) => keep(file),
    remove,
  };
}

export type Shelf<Content> = ReturnType<typeof useShelf<Content>>;
