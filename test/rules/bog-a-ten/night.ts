import { bogATen } from '../../../games/bog-a-ten/rules';
import { fittings, hirelings, rumours, traits } from '../../../games/bog-a-ten/rules/night/gear';
import { reportOf } from '../../../games/bog-a-ten/rules/night/report';
import { entrant, Table } from './table';

export const names = ['Carruthers', 'Higgins', 'Noakes', 'Pym'];

/** `traits` are those of each man, by his name. */
export const outfit = ({ traits = {}, ...gear } = {}) => ({
  launch: 'Saucy Sue',
  men: names.map((name) => ({ name, traits: traits[name] ?? [] })),
  ...gear,
});

/** A game of an expedition, with real cards. The first crew has the outfit `gear`, if that is given. */
export function night({ gear, crews = 1, options, ...more } = {}) {
  const entrants = Array.from({ length: crews }, (_, seat) =>
    entrant(seat, seat === 0 && gear ? { outfit: outfit(gear) } : {}),
  );
  const choices = { crews: entrants, options, straws: 'real', balls: 'real', ...more };
  return Object.assign(new Table(choices), { setup: bogATen.setUp(choices) });
}

export const reportOn = ({ setup, state, events }) => reportOf(setup, state, events);

export function anyOutfit(random) {
  const some = (table, most) => random.shuffled(Object.keys(table)).slice(0, random.below(most + 1));
  return outfit({
    ...{ fittings: some(fittings, 4), hirelings: some(hirelings, 2), rumours: some(rumours, 2) },
    traits: Object.fromEntries(names.map((name) => [name, some(traits, 2)])),
  });
}
