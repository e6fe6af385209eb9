import { z } from 'zod';
import type { Card, Rank } from '../../engine/cards';
import type { Terrain } from './chart/chart';

export const creatureIdSchema = z.enum([
  'shark',
  'pteranodon',
  'velociraptor',
  'elasmosaur',
  'tylosaur',
  'tyrannosaur',
  'tentacle',
]);
export type CreatureId = z.infer<typeof creatureIdSchema>;

export interface Creature {
  name: string;
  hits: number;
  comes: 'single' | 'pack';
}

/** B10, B16. */
export const creatures = {
  shark: { name: 'shark', hits: 7, comes: 'pack' },
  pteranodon: { name: 'Pteranodon', hits: 8, comes: 'pack' },
  velociraptor: { name: 'Velociraptor', hits: 8, comes: 'pack' },
  elasmosaur: { name: 'Elasmosaur', hits: 32, comes: 'single' },
  tylosaur: { name: 'Tylosaur', hits: 48, comes: 'single' },
  tyrannosaur: { name: 'Tyrannosaur', hits: 48, comes: 'single' },
  tentacle: { name: 'tentacle', hits: 10, comes: 'pack' },
} as const satisfies Record<CreatureId, Creature>;

/** B10. */
export const encounterTable: Record<Terrain, Partial<Record<Card['rank'], CreatureId>>> = {
  deep: { 10: 'shark', J: 'elasmosaur', Q: 'elasmosaur', K: 'tylosaur', A: 'tylosaur' },
  shallows: { 10: 'shark', J: 'pteranodon', Q: 'elasmosaur', K: 'elasmosaur', A: 'tylosaur' },
  beach: { J: 'pteranodon', Q: 'velociraptor', K: 'velociraptor', A: 'tyrannosaur' },
  island: { J: 'pteranodon', Q: 'pteranodon', K: 'velociraptor', A: 'velociraptor' },
};

/** B13. */
export const packSizes = {
  ...{ 2: 1, 3: 1, 4: 1, 5: 2, 6: 2, 7: 2, 8: 3, 9: 3, 10: 3 },
  ...{ J: 4, Q: 4, K: 5, A: 6 },
} as const satisfies Record<Rank, number>;

/** B16. */
export const balls = [2, 4, 6, 8, 8, 8, 8, 8];
