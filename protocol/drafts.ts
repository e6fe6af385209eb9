import { z } from 'zod';

/** A draft holds two copies of its subject, and a lagoon with its photo takes 2 MB. */
export const draftFile = { id: 'drafts', noun: 'a draft', mostBytes: 5 * 2 ** 20 };
/** Beyond this, a new draft is refused. An old one is never dropped to make room. */
export const mostDrafts = 50;

const words = z.string().max(200);
const revisionSchema = z.object({ name: z.string().regex(/^[\w-]{1,64}$/), revision: z.int().min(1) });
/** One state of one draft. Each opening of an editor writes under a name of its own, so no window overwrites another's. */
export type DraftRevision = z.infer<typeof revisionSchema>;

export const draftCardSchema = revisionSchema.extend({
  /** Which editor it is for. It is stored, so it never changes. */
  editor: words,
  /** Which thing it is a draft of. */
  subject: words,
  title: words,
  /** The kind of thing, for people to read: "Team". */
  what: words,
  /** The address of the editor in the Console. */
  place: z.string().regex(/^#\/[\w/-]{0,200}$/),
  editedAt: z.iso.datetime(),
});
export type DraftCard = z.infer<typeof draftCardSchema>;

/** Its content is half-made, and so is not checked. `base` is what was saved when the editing began. */
export interface Draft<Content = unknown> {
  card: DraftCard;
  base: Content;
  content: Content;
}

export const draftWriteSchema = z.object({
  keep: z.object({ card: draftCardSchema, base: z.looseObject({}), content: z.looseObject({}) }).optional(),
  /** The drafts to delete. One that has been edited since the given revision stays. */
  drop: z.array(revisionSchema).max(mostDrafts),
});
export interface DraftWrite {
  keep?: Draft;
  drop: DraftRevision[];
}
