import { count } from '../../../../../engine/words';
import { type Preset, presetOf } from '../../../rules/presets';
import { type Options, roundsInJam } from '../../../rules/setup';
import { abilities, supportCrew } from '../../../rules/teams/team';
import type { Reference, Section } from '../../../../../renderer/kit/print/reference';
import { lengthInWords } from '../../setup/half-length';
import { blocking, fouls, injuries, results } from './blocks';
import { bout, jam, scoring, setSkatersTable, starts } from './bout';
import { activation, formationsDrawn, marks, outOfPlay, packCard } from './moves';

const perks: Section[] = [
  {
    title: 'Abilities',
    rule: 'D3',
    points: Object.entries(abilities).map(([name, { effect }]) => [`${name}.`, effect]),
  },
  {
    title: 'Support crew',
    rule: 'D4',
    points: Object.entries(supportCrew).map(([name, effect]) => [`${name}.`, effect]),
  },
];

/** Only the longest rules take a second side, and so have room for what the skaters' own cards say. */
const takesTwoSides = ({ blockers, fullBlocks }: Preset): boolean => blockers === 'singly' && fullBlocks;

export function referenceFor(options: Options): Reference {
  const rules = presetOf({ options });
  const together = rules.blockers === 'together';
  const skating = [
    together && formationsDrawn,
    rules.setSkaters && setSkatersTable,
    bout(options),
    jam(rules),
    !together && starts(rules),
    together && packCard,
    rules.outOfPlay && outOfPlay,
    activation(rules),
    rules.marks && marks,
    scoring(rules),
  ].filter((section) => section !== false);
  const contact = [blocking(rules), ...(rules.fullBlocks ? [results, fouls, injuries(options)] : [])];
  return {
    terms: [
      rules.name,
      `Halves of ${lengthInWords(options.halfLength)}`,
      `${count(roundsInJam({ options }), 'round')} in a jam`,
      ...(options.stakes ? [options.stakes === 'final' ? "A league's final" : 'A league bout'] : []),
    ],
    sides: takesTwoSides(rules) ? [skating, [...contact, ...perks]] : [[...skating, ...contact]],
  };
}
