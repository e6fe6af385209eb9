import { cardName } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import type { JokerEvent } from '../jokers/events';
import type { StaticData } from '../play';
import { speciesOf } from '../wildlife/fauna';
import { some } from './phrases';

const uses = {
  pass: 'to be rid of an encounter',
  fire: 'in place of a card: 15',
  repair: 'for a repair',
  search: 'in place of the search card',
  salvage: 'to comb the beach',
};

function find({ found, integrity }: Extract<JokerEvent, { type: 'salvaged' }>): string {
  return {
    castaway: 'a castaway, who joins the crew',
    nobody: 'a castaway, but the crew is full',
    red: 'a red token',
    black: 'a black token',
    repair: `timber, and the launch is at ${integrity}`,
    raft: `a raft of integrity ${integrity}`,
  }[found];
}

export function narrateJoker(
  staticData: StaticData,
  event: JokerEvent,
  nameOf: (seat: Seat) => string,
): string {
  const who = nameOf(event.seat);
  switch (event.type) {
    case 'joker-kept':
      return `${who} turns a joker, and keeps it for later.`;
    case 'joker-played':
      return `${who} plays a joker ${uses[event.use]}.`;
    case 'joker-unplayed':
      return `${who} keeps the joker, and faces what comes.`;
    case 'joker-returned':
      return `That is called off, and ${who} takes the joker back.`;
    case 'joker-turned':
      return `${who} turns a joker, and may choose ${event.use === 'search' ? 'the colour' : 'what is found'}.`;
    case 'passed': {
      const { encounter } = event;
      const what = encounter ? some(speciesOf(staticData, encounter.creature), encounter.count) : 'Bog-A-Ten';
      return `${who} sends ${what} after ${nameOf(event.to)}!`;
    }
    case 'repaired':
      return `${who} turns ${cardName(event.card)}, and mends the launch from ${event.was} to ${event.integrity}.`;
    case 'salvaged':
      return `${who}'s ${cardName(event.card)} finds ${find(event)}.`;
  }
}
