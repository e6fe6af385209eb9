import { count, ordinal } from '../../../../engine/words';
import { isCharted, type StaticData } from '../play';
import type { State } from '../state';
import type { OpenEvent } from './events';
import { escapesAt } from './roll';
import { openLimits, type OpenTable, type Terms } from './state';

const howToAnswer = {
  phone: 'Not sure what to do? The gold button is always a sensible choice.',
  umpire: 'When your name comes up on the screen, call out what you want to do.',
};

/** All that a passer-by is told. */
export const briefing = (staticData: StaticData, by: keyof typeof howToAnswer): string[] => [
  'Sail to an island, and search it for tokens.',
  'Tokens pay for the temple’s traps. Take its idol, and race to the exit.',
  isCharted(staticData) ? howToAnswer[by] : 'Move your model with the tape, and say where it ended up.',
];

export const tallyInWords = (table: OpenTable): string =>
  `${count(table.sailed.people, 'crew')} set out, and ${escapesAt(table) || 'none'} escaped`;

export function closingWords({ open }: State): string {
  return `The table is closed${open ? `: ${tallyInWords(open)}` : ''}.`;
}

/** The prompt while nobody is there to play. */
export function lullWords({ crews }: State): [action: string, why: string, rule: string] {
  const hasBots = crews.some(({ player, status }) => player !== 'person' && status === 'playing');
  const why = hasBots ? 'The bots are resting until someone joins.' : 'The lagoon is waiting for a crew.';
  return ['come and play', `${why} Scan the code, or give the umpire a name.`, 'B54'];
}

const termsInWords = ({ asksFirst, bots, cards, timed, seconds }: Terms): string =>
  [
    asksFirst ? 'the umpire lets newcomers in' : 'anyone may join',
    `${cards} cards`,
    count(bots, 'bot'),
    timed ? `${seconds} seconds to answer` : 'no time limit',
  ].join(', ');

export function narrateOpen(event: OpenEvent, who: string): string {
  switch (event.type) {
    case 'queued':
      return event.isLetIn ? 'A newcomer comes to the table.' : 'Someone asks to join.';
    case 'unqueued':
      return event.turnedAway ? 'The umpire turns someone away.' : 'Someone leaves the queue.';
    case 'set-out':
      return `${who} sets out on the lagoon.`;
    case 'passed-over':
      return `${who} is passed over${event.times > 0 ? ` (${event.times} of ${openLimits.idleTurns})` : ''}, and the app plays its turn.`;
    case 'sent-home':
      return {
        idle: `${who} has wandered off, and is retired.`,
        'gave-way': `${who} gives its mark to a newcomer.`,
        'not-needed': `${who} goes home.`,
      }[event.why];
    case 'enrolled':
      return `${who} took ${count(event.honour.turns, 'turn')}, and goes ${ordinal(event.place)} on the roll of honour.`;
    case 'name-removed':
      return 'The umpire removes a name.';
    case 'terms-changed':
      return `The table’s terms change: ${termsInWords(event.terms)}.`;
  }
}
