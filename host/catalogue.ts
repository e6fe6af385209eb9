import type { GameModule } from '../engine/bots';
import type { Format } from '../engine/format';
import * as registry from '../games/registry';

export type Catalogue = readonly GameModule[];

export const catalogue: Catalogue = Object.values(registry);

/** A hidden game is always known, so that a stored game of it still opens, but it is offered only when asked for. */
export const offeredIn = (titles: Catalogue, withHidden = false): Catalogue =>
  titles.filter(({ hidden }) => withHidden || !hidden);

export const titleIn = (titles: Catalogue, kind: string): GameModule | undefined =>
  titles.find(({ game }) => game.id === kind);

export const formatIn = (titles: Catalogue, id: string): Format | undefined =>
  titles.flatMap(({ game }) => game.formats ?? []).find((format) => format.id === id);
