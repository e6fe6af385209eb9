import { troupes } from '../bots/registry';
import type { Troupe } from '../bots/troupe';
import type { Format } from '../engine/format';
import type { Game } from '../engine/game';
import { sure } from '../engine/refusal';
import { games } from '../rules/registry';

/** A game that the host can run: its rules and its bots. */
export interface Title {
  game: Game;
  troupe: Troupe;
}

export type Catalogue = readonly Title[];

export const catalogue: Catalogue = games.map((game) => ({
  game,
  troupe: sure(
    troupes.find((troupe) => troupe.game === game.id),
    `bots for ${game.id}`,
  ),
}));

export const titleIn = (titles: Catalogue, kind: string): Title | undefined =>
  titles.find(({ game }) => game.id === kind);

export const formatIn = (titles: Catalogue, id: string): Format | undefined =>
  titles.flatMap(({ game }) => game.formats ?? []).find((format) => format.id === id);
