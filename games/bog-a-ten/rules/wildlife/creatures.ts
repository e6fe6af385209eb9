import { z } from 'zod';
import type { Rank } from '../../../../engine/cards';

/** One of the published creatures, or one of a club's own. */
export const creatureIdSchema = z.string().max(30);
export type CreatureId = z.infer<typeof creatureIdSchema>;

export interface Creature {
  name: string;
  hits: number;
  /** A multitude is a pack, doubled. */
  comes: 'single' | 'pack' | 'multitude';
  /** B31: no other card of its attack kills. */
  killsOnAce?: boolean;
  /** B31: its hits only drive it off. */
  undying?: boolean;
  /** B34: it attacks dead or alive, and only with high cards. */
  simultaneous?: boolean;
  /** B59: for one that has a name of its own, the kind that it is of. */
  kind?: CreatureId;
}

/** B10, B16, B31, B34. */
export const creatures = {
  compsognathus: { name: 'Compsognathus', hits: 0, comes: 'multitude', killsOnAce: true },
  protoceratops: { name: 'Protoceratops', hits: 5, comes: 'single' },
  gallimimus: { name: 'Gallimimus', hits: 7, comes: 'pack' },
  neanderthal: { name: 'Neanderthal', hits: 7, comes: 'pack', simultaneous: true },
  shark: { name: 'shark', hits: 7, comes: 'pack' },
  pteranodon: { name: 'Pteranodon', hits: 8, comes: 'pack' },
  velociraptor: { name: 'Velociraptor', hits: 8, comes: 'pack' },
  tentacle: { name: 'tentacle', hits: 10, comes: 'pack' },
  baryonyx: { name: 'Baryonyx', hits: 12, comes: 'single' },
  nanotyrannus: { name: 'Nanotyrannus', hits: 15, comes: 'single' },
  phororhacos: { name: 'Phororhacos', hits: 20, comes: 'single' },
  stegosaurus: { name: 'Stegosaurus', hits: 20, comes: 'single' },
  elasmosaur: { name: 'Elasmosaur', hits: 32, comes: 'single' },
  allosaurus: { name: 'Allosaurus', hits: 40, comes: 'single' },
  styracosaurus: { name: 'Styracosaurus', hits: 40, comes: 'single' },
  chasmosaurus: { name: 'Chasmosaurus', hits: 48, comes: 'single' },
  tylosaur: { name: 'Tylosaur', hits: 48, comes: 'single' },
  tyrannosaur: { name: 'Tyrannosaur', hits: 48, comes: 'single' },
  triceratops: { name: 'Triceratops', hits: 60, comes: 'single' },
  sauropod: { name: 'Sauropod', hits: 70, comes: 'single', undying: true },
} as const satisfies Record<CreatureId, Creature>;
export type PublishedId = keyof typeof creatures;

export const isPublished = (id: string): id is PublishedId => Object.hasOwn(creatures, id);
export const publishedIds = Object.keys(creatures).filter(isPublished);

/** B31: where the larger bestiary differs from the basic table. */
export const bestiaryHits: Partial<Record<PublishedId, number>> = { shark: 10 };

/** B13. */
export const packSizes = {
  ...{ 2: 1, 3: 1, 4: 1, 5: 2, 6: 2, 7: 2, 8: 3, 9: 3, 10: 3 },
  ...{ J: 4, Q: 4, K: 5, A: 6 },
} as const satisfies Record<Rank, number>;

/** B16. */
export const balls = [2, 4, 6, 8, 8, 8, 8, 8];
