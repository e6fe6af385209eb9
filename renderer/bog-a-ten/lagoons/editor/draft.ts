import { z } from 'zod';
import { type Drawing, drawingSchema } from '../../../../rules/bog-a-ten/lagoons/format';
import { recall, remember } from '../memory';

/** A drawing that is open in the editor. */
export interface Work {
  drawing: Drawing;
  /** Its place on the shelf, if it has one. */
  id?: string;
  /** It holds changes that were never saved. */
  recovered?: boolean;
}

const key = 'lagoon-draft';
const draftSchema = z.object({ drawing: drawingSchema, id: z.string().optional() });

/** Unsaved work waits in the browser, through a reload or a crash. False if the browser has no room for it. */
export const keepDraft = (work: Work | null): boolean => remember(key, work);

export function findDraft(): Work | null {
  const draft = recall(key, draftSchema);
  return draft && { ...draft, recovered: true };
}
