import { isRefusal, type Refusal } from '../../../engine/refusal';
import { type Draft, type DraftCard, draftFile, type DraftWrite } from '../../../protocol/drafts';
import { send } from '../connection/files';
import { readStoredList, writeStoredList } from './window-storage';

/**
 * The writes that the host has yet to take, by draft. They also wait in the window's own storage, because a reload
 * cuts off whatever is on its way, and the host may be restarting.
 */
const unsent = new Map(readStoredList<[string, DraftWrite]>('unsent-drafts'));
const note = () => writeStoredList('unsent-drafts', [...unsent]);

let sending: Promise<Refusal | null> = Promise.resolve(null);

async function sendAll(): Promise<Refusal | null> {
  let refusal = null;
  for (const [name, write] of [...unsent]) {
    const reply = await send(draftFile.id, JSON.stringify(write));
    if (isRefusal(reply)) refusal = reply;
    else if (unsent.get(name) === write && unsent.delete(name)) note();
  }
  return refusal;
}

/** Sends one write at a time, so that of many quick keystrokes only the last need be sent. What is refused is tried again next time. */
export const flushDrafts = (): Promise<Refusal | null> => (sending = sending.then(sendAll));

export function writeDraft(name: string, { keep, drop }: DraftWrite): Promise<Refusal | null> {
  const earlier = unsent.get(name)?.drop.filter((each) => each.name !== name) ?? [];
  unsent.set(name, { keep, drop: [...earlier, ...drop] });
  note();
  return flushDrafts();
}

/** For a window that is closing. A browser will finish sending at most 64 KB after that. */
export function sendDraftsAtOnce(): void {
  for (const write of unsent.values()) void send(draftFile.id, JSON.stringify(write), { keepalive: true });
}

export function discardDraft({ name, revision }: DraftCard): Promise<Refusal | null> {
  return writeDraft(name, { drop: [{ name, revision }] });
}

/** Last edited first, with any that the host has refused. */
export async function listDrafts(): Promise<DraftCard[]> {
  await flushDrafts();
  const stored = await send<DraftCard[]>(draftFile.id);
  const waiting = [...unsent.values()];
  const isOutdated = ({ name }: DraftCard) =>
    unsent.has(name) || waiting.some(({ drop }) => drop.some((each) => each.name === name));
  return [
    ...waiting.flatMap(({ keep }) => keep?.card ?? []),
    ...(isRefusal(stored) ? [] : stored.filter((card) => !isOutdated(card))),
  ];
}

/** Null if it has gone. An editor reads only what it wrote itself, so the content is taken on trust. */
export function fetchDraft<Content>(card: DraftCard): Promise<Draft<Content> | null>;
export async function fetchDraft({ name }: DraftCard): Promise<Draft | null> {
  const draft = unsent.get(name)?.keep ?? (await send<Draft | null>(`${draftFile.id}/${name}`));
  return isRefusal(draft) ? null : draft;
}
