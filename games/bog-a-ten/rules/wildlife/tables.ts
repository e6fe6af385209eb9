import type { Rank, Suit } from '../../../../engine/cards';
import type { Terrain } from '../chart/chart';
import type { PublishedId } from './creatures';

/** One card, as a key: "QC", "10H". */
export type Cell = `${Rank}${Suit}`;

/** B10. */
export const basicTable: Record<Terrain, Partial<Record<Rank, PublishedId>>> = {
  deep: { 10: 'shark', J: 'elasmosaur', Q: 'elasmosaur', K: 'tylosaur', A: 'tylosaur' },
  shallows: { 10: 'shark', J: 'pteranodon', Q: 'elasmosaur', K: 'elasmosaur', A: 'tylosaur' },
  beach: { J: 'pteranodon', Q: 'velociraptor', K: 'velociraptor', A: 'tyrannosaur' },
  island: { J: 'pteranodon', Q: 'pteranodon', K: 'velociraptor', A: 'velociraptor' },
};

/** B33. */
export const bestiaryTable: Partial<Record<Terrain, Partial<Record<Cell, PublishedId>>>> = {
  beach: {
    ...{ JC: 'compsognathus', JS: 'compsognathus', QC: 'gallimimus', QS: 'baryonyx' },
    ...{ KC: 'phororhacos', KS: 'nanotyrannus', AC: 'allosaurus' },
  },
  island: {
    ...{ JC: 'protoceratops', JS: 'compsognathus', QC: 'stegosaurus', QS: 'styracosaurus' },
    ...{ KC: 'chasmosaurus', KS: 'triceratops', AC: 'sauropod' },
  },
};
