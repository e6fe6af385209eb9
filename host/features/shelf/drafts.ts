import type { IncomingMessage } from 'node:http';
import { same } from '../../../engine/json';
import { isRefusal, read, type Refusal } from '../../../engine/refusal';
import {
  type DraftCard,
  draftCardSchema,
  draftFile,
  type DraftWrite,
  draftWriteSchema,
  mostDrafts,
} from '../../../protocol/drafts';
import { limits } from '../../../protocol/limits';
import { parsed } from '../../match/stored';
import type { Reader, Writer } from '../../session/session';
import { receive, type Reply } from '../../server/body';
import { parseJson } from '../../server/json';
import { refuse } from '../../refusals';

/** Last edited first. */
const listDrafts = ({ store }: Reader): DraftCard[] =>
  store.drafts
    .cards()
    .flatMap((card) => draftCardSchema.safeParse(parsed(card)).data ?? [])
    .sort((a, b) => b.editedAt.localeCompare(a.editedAt));

function write(session: Writer, { keep, drop }: DraftWrite): null | Refusal {
  const { drafts } = session.store;
  const before = drafts.names();
  if (keep && before.length >= mostDrafts && !before.includes(keep.card.name)) {
    const stays = (card: DraftCard) =>
      !drop.some(({ name, revision }) => name === card.name && revision >= card.revision);
    if (listDrafts(session).filter(stays).length >= mostDrafts) return refuse('tooManyDrafts', mostDrafts);
  }
  const act = () => {
    if (keep) drafts.put(keep);
    for (const { name, revision } of drop) drafts.drop(name, revision);
    return null;
  };
  // Other windows hear that a draft has come or gone, and not of each keystroke.
  const refusal = session.change(act, { isQuiet: true });
  if (!refusal && !same(before, drafts.names())) session.announce();
  return refusal;
}

/** `/files/drafts` lists the drafts and takes a write. `/files/drafts/NAME` gives one. */
export async function serveDrafts(session: Writer, request: IncomingMessage, name?: string): Promise<Reply> {
  if (request.method === 'GET' && !name) return [200, listDrafts(session)];
  if (request.method === 'GET' && name) return [200, parsed(session.store.drafts.find(name) ?? null) ?? null];
  return receive(request, draftFile, (body) => {
    const sent = parseJson(body, 'That draft', 2 * limits.jsonValues);
    const wanted = isRefusal(sent) ? sent : read(draftWriteSchema, sent.json, draftFile.noun);
    return isRefusal(wanted) ? wanted : write(session, wanted);
  });
}
