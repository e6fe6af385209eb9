import { fullSteam } from '../../rules/gambles/hurry';
import type { Options } from '../../rules/options';

/** Club night's options, which are Turncard's own rules. */
export const ourOptions = [
  {
    option: 'fullSteam',
    rule: 'B48',
    name: 'Full steam',
    about: `${fullSteam.further} further, and risk the boiler`,
  },
  { option: 'flight', rule: 'B49', name: 'Fight or flee', about: 'or throw a token as bait' },
  { option: 'digging', rule: 'B50', name: 'Dig deeper', about: 'find more, or wake the natives' },
  { option: 'templeRun', rule: 'B51', name: 'Run the temple', about: 'twice as fast, one more straw' },
  { option: 'startingJoker', rule: 'B52', name: 'A joker each', about: 'send a creature after a rival' },
  { option: 'relief', rule: 'B53', name: 'Relief crews', about: 'come back at your last beach' },
] as const;

export const hasOurs = (options: Options): boolean => ourOptions.some(({ option }) => options[option]);
