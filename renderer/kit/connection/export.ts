import { shallowReactive } from 'vue';
import { isRefusal } from '../../../engine/refusal';
import { bundleFile } from '../../../protocol/bundle';
import { fetchFile, saveFile } from './files';
import { useNotice } from './notice';

const underWay = new Set<string>();
/** The names of what is being packed, by id, unless the user has stopped watching. */
export const packing = shallowReactive(new Map<string, string>());

/** Hands the user a campaign or a game as a file. If that is refused, they have been told why. */
export async function exportToFile(id: string, name: string): Promise<void> {
  packing.set(id, name);
  if (underWay.has(id)) return;
  underWay.add(id);
  const file = await fetchFile(`${bundleFile.id}/${id}`);
  underWay.delete(id);
  packing.delete(id);
  if (isRefusal(file)) return useNotice().refuse(file.refused);
  // Some browsers would add .json to the name of a file of that type.
  saveFile(name, bundleFile.extension, new Blob([file], { type: 'application/octet-stream' }));
}
