import { until } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import { z } from 'zod';
import { isRefusal } from '../../../../../engine/refusal';
import { type Drawing, drawingSchema, lagoonFormat } from '../../../rules/lagoons/format';
import { writeDraft } from '../../../../../renderer/kit/drafts/outbox';
import { resume } from '../../../../../renderer/kit/drafts/resuming';
import {
  subjectOfNew,
  useShelfDraft,
  whenShelfDraftResumed,
} from '../../../../../renderer/kit/drafts/shelf-draft';
import type { LagoonShelf } from '../collection';
import type { Editor } from './editor';
import { blankChart } from './edits/table';

/** A drawing that is open in the editor. */
export interface Work {
  drawing: Drawing;
  /** Its place on the shelf, if it has one. */
  id?: string;
}

const about = { what: 'Lagoon', place: '#/new/bog-a-ten' };

/** An island names its beach by its place in the list, and a photo is placed to suit the picture. */
const linkedKeys = { 'the land': ['islands', 'beaches', 'temple'], 'the photo': ['backdrop'] };

export function useLagoonDraft({ id }: Work, { drawing, commit }: Editor, shelf: LagoonShelf) {
  const value = computed({ get: () => drawing.value, set: commit });
  const draft = useShelfDraft(shelf, { ...about, id, linkedKeys, value });
  const status = computed(() => {
    if (draft.isSaving.value) return 'Saving…';
    if (draft.isUnsaved.value) return 'Unsaved changes';
    return draft.id.value ? 'Saved' : '';
  });
  return { ...draft, status };
}

const blankName = 'A new lagoon';
const browserKey = 'turncard-lagoon-draft';
const browserSchema = z.object({ drawing: drawingSchema, id: z.string().optional() });

function draftInBrowser(): Work | undefined {
  try {
    return browserSchema.parse(JSON.parse(localStorage.getItem(browserKey) ?? ''));
  } catch {
    return undefined;
  }
}

/** The first release kept one draft in the browser. It stays there until the host has it. */
async function takeOver({ drawing, id }: Work, shelf: LagoonShelf): Promise<void> {
  const { name } = drawing.chart;
  const saved = shelf.items.value?.find((item) => item.id === id)?.content;
  const isShelved = id !== undefined && saved !== undefined && !isRefusal(saved);
  const base = isShelved ? saved : { chart: blankChart(blankName, drawing.chart), backdrop: null };
  const card = {
    ...{ ...about, name: 'lagoon-from-browser', revision: Date.now(), editor: lagoonFormat.id, title: name },
    subject: isShelved ? id : subjectOfNew(blankName),
    editedAt: new Date().toISOString(),
  };
  if (await writeDraft(card.name, { keep: { card, base, content: drawing }, drop: [] })) return;
  localStorage.removeItem(browserKey);
  resume(card);
}

/** What is open in the editor. It opens by itself for a draft that is to be carried on. */
export function useWork(shelf: LagoonShelf) {
  const work = shallowRef<Work | null>(null);
  whenShelfDraftResumed(shelf, (drawing, id) => (work.value = { drawing, id }));
  const left = draftInBrowser();
  if (left)
    void until(shelf.items)
      .toBeTruthy()
      .then(() => takeOver(left, shelf));
  return work;
}
