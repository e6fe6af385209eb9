import type { Seat } from '../../../../../engine/game';
import { type Bout, jamOf } from '../../bout';
import { callerOf } from '../../pack/pace';
import { type Preset, presetOf } from '../../presets';
import type { Question } from '../../questions';
import { rated, type Words } from './words';

const layingOut: Record<Preset['speedCard'], Words> = {
  laid: [
    'shuffle, draw and lay speed cards',
    'Each skater has a numbered place on the table, for her speed card.',
    'D12',
  ],
  hand: [
    'shuffle, and draw a hand',
    'Every card is played from the hand, so nothing is laid face down.',
    'D36',
  ],
  either: [
    'shuffle and deal',
    'Each coach gets a hand, and each skater a card face down on her numbered place.',
    'D41',
  ],
};

function paceRule(bout: Bout, seat: Seat): string {
  const caller = callerOf(jamOf(bout.state), seat);
  const within = caller ? `, best within ${rated(bout, caller, 'strategy')}` : '';
  return `The higher sets the pace${within}. Its suit is the formation.`;
}

function breakWords(bout: Bout): Words {
  const { state } = bout;
  const { setSkaters, leadJammer } = presetOf(bout);
  if (state.stopping)
    return [
      'put the cards away',
      'The bout is saved, and goes on from here with freshly shuffled decks.',
      'D7',
    ];
  if (state.results.at(-1)?.half === state.half) {
    const anew = setSkaters ? 'from the line, with' : 'with new line-ups and';
    return ['ready for the next jam?', `Each jam starts ${anew} a full deck.`, 'D7'];
  }
  if (state.half === 2)
    return [
      'half-time',
      setSkaters ? 'The score carries on into the second half.' : 'Everyone is rested.',
      'D7',
    ];
  return [
    'overtime!',
    `The first jam that breaks the tie wins.${leadJammer ? ' Nobody may call off.' : ''}`,
    'D7',
  ];
}

/** For a question that is about no one skater. */
export function teamWords(bout: Bout, question: Question): Words {
  const { speedCard } = presetOf(bout);
  switch (question.for) {
    case 'line-up':
      return [
        'choose a line-up, in secret',
        'A pivot, three blockers and a jammer. Skaters who have just skated are tired.',
        'D8',
      ];
    case 'start':
      return [
        'where does the pivot start?',
        'The three blockers take the other places. They are stronger than she is, and the front moves first.',
        'D40',
      ];
    case 'bench':
      return [
        'change a skater?',
        'The bench manager may do that once a half, now that both line-ups are known.',
        'D4',
      ];
    case 'lay-out':
      return layingOut[speedCard];
    case 'strategist':
      return [
        'change up to three cards',
        `The strategist may do that before ${speedCard === 'laid' ? 'the speed cards are laid' : 'the jam begins'}.`,
        'D4',
      ];
    case 'lay':
      return [
        'lay speed cards',
        'One face down for each skater. It sets how far she goes, and is best no higher than her Speed.',
        'D12',
      ];
    case 'pace':
      return ['choose a pack card', `Both coaches choose in secret. ${paceRule(bout, question.seat)}`, 'D37'];
    case 'pace-card':
      return [
        'show a pack card',
        `Both choose in secret, and show together. ${paceRule(bout, question.seat)}`,
        'D37',
      ];
    case 'break':
      return breakWords(bout);
    default:
      return ['draw a card', 'The hand is being filled.', 'D11'];
  }
}
