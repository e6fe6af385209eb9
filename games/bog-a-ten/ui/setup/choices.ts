import type { Source } from '../../../../engine/game';
import type { Refusal } from '../../../../engine/refusal';
import type { Chart, Tabletop } from '../../rules/chart/chart';
import { refuse } from '../../rules/refusals';
import { type Colour, colours, type Entrant, nameOfColour } from '../../rules/entrants';

export const lotSources: [Source, string][] = [
  ['real', 'Real'],
  ['dealt', 'App draws'],
];

/** A crew in the first free colour, with no name yet. */
export function nextEntrant(taken: Colour[], cards: Source = 'real'): Entrant {
  return {
    name: '',
    colour:
      colours.find((colour) => !taken.includes(colour)) ?? colours[taken.length % colours.length] ?? 'red',
    player: 'person',
    cards,
  };
}

/** A crew that was given no name goes by its colour. */
export const named = (crew: Entrant): Entrant => ({
  ...crew,
  name: crew.name.trim() || nameOfColour(crew.colour),
});

/** A campaign knows a player's crew by its name, so there a colour will not do. */
export function checkNames(crews: Entrant[]): Refusal | null {
  const unnamed = crews.find(({ name, player }) => player === 'person' && !name.trim());
  return unnamed ? refuse('crewUnnamed', unnamed.colour) : null;
}

/** A map to play on. One from the shelf is sent by its id, and so is an earlier game's own copy. */
export interface LagoonChoice {
  chart: Chart;
  shelved?: string;
  game?: string;
}

export const blankTabletop = (): Tabletop => ({
  name: 'The table',
  unit: 'cm',
  islands: Array.from({ length: 5 }, () => ({ name: '' })),
});

/** An island that was given no name goes by its number. */
export const withIslandsNamed = (tabletop: Tabletop): Tabletop => ({
  ...tabletop,
  islands: tabletop.islands.map(({ name }, i) => ({ name: name.trim() || `Island ${i + 1}` })),
});

/** The choices for a game on a lagoon, and what the host is to take from the shelf for them. */
export const withLagoon = <Table extends object>(
  table: Table,
  { chart, shelved, game }: LagoonChoice,
): [choices: Table, fromShelf?: Record<string, string>] => {
  const id = shelved ?? game;
  return id ? [table, { lagoon: id }] : [{ ...table, lagoon: { chart, backdrop: null } }];
};
