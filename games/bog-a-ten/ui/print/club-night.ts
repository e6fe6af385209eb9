import { count } from '../../../../engine/words';
import { safeOdds } from '../../rules/gambles/flight';
import { fullSteam } from '../../rules/gambles/hurry';
import type { Options } from '../../rules/options';
import type { Section } from '../../../../renderer/kit/print/reference';

/** B48 to B52, for those that are switched on. Relief crews (B53) are told with the lost crews. */
export function clubNight(options: Options): Section[] {
  const points: NonNullable<Section['points']> = [
    options.fullSteam && [
      'Full steam.',
      `With integrity over ${fullSteam.damage}, sail ${fullSteam.further} further. If your first card is 2 to ${fullSteam.burstsOn}, lose ${fullSteam.damage} integrity.`,
    ],
    options.flight && [
      'Fight, flee or bait,',
      `if your odds of stopping them all are under ${Math.round(100 * safeOdds)}%. Flee to where you began the turn, or down to the beach, with no search. Or throw a token: they leave, and you may search. Not against Bog-A-Ten.`,
    ],
    options.digging && [
      'Dig deeper',
      'after a number card on a search. A higher card finds its tokens too. Any other loses this turn’s finds, and the island is closed to you.',
    ],
    options.templeRun && [
      'Run the temple:',
      `${count(2 * options.stonesPerTurn, 'stone')} in a turn, for one extra straw first.`,
    ],
    options.startingJoker && [
      'A joker each,',
      options.jokers > 0
        ? 'for fresh crews too.'
        : 'for fresh crews too. It sends one creature or pack after a rival.',
    ],
  ];
  return points.some(Boolean) ? [{ title: 'Club night: our own rules', rule: 'B48–B52', points }] : [];
}
