import { isRefusal } from '../../../engine/refusal';
import { parcelFile } from '../../../protocol/parcel';
import { fetchFile, saveFile } from '../../app/files';
import { useNotice } from '../../app/notice';

const underWay = new Set<string>();

/** Hands the user a campaign or a game as a file. If that is refused, they have been told why. */
export async function exportToFile(id: string, name: string): Promise<void> {
  if (underWay.has(id)) return;
  const notice = useNotice();
  underWay.add(id);
  const sayPacking = () => notice.say(`Packing "${name}"…`);
  sayPacking();
  // A long campaign outlasts a notice.
  const reminder = setInterval(() => notice.current || sayPacking(), 250);
  const file = await fetchFile(`${parcelFile.id}/${id}`);
  clearInterval(reminder);
  underWay.delete(id);
  if (isRefusal(file)) return notice.refuse(file.refused);
  notice.clear();
  // Some browsers would add .json to the name of a file of that type.
  saveFile(name, parcelFile.extension, new Blob([file], { type: 'application/octet-stream' }));
}
