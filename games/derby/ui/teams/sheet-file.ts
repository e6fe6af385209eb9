import { isRefusal, type Refusal } from '../../../../engine/refusal';
import { refuse } from '../../rules/refusals';
import { openSheet } from '../../rules/sheet/file';
import type { Source } from '../../rules/sheet/read';
import { saveAsCsv, workbookLimit } from '../../rules/sheet/text';
import { type Decoding, decodingsOf } from './sheet-encodings';

export interface SheetFile {
  source: Source | Refusal;
  /** What there is to choose from, where the encoding is not known. */
  decodings: Decoding[];
}

export async function readSheetFile(file: Blob): Promise<SheetFile> {
  const bytes = new Uint8Array(await file.slice(0, workbookLimit.mostBytes + 1).arrayBuffer());
  const source = await openSheet(bytes);
  if (!isRefusal(source) || !('asks' in source)) return { source, decodings: [] };
  const decodings = decodingsOf(bytes);
  const advice = decodings.length > 0 ? 'Choose the one that spells them rightly.' : saveAsCsv;
  return { source: refuse('withAdvice', source.refused, advice), decodings };
}
