import type { Rank } from '../../../../engine/cards';
import type { Terrain } from '../chart/chart';
import type { Options } from '../options';
import type { PublishedId } from '../wildlife/creatures';
import { idSchema } from './ids';
import type { Perks } from './perks';
import type { Beast, Wreck } from './relics';

/** B56. */
export interface Twist {
  name: string;
  about: string;
  /** Every crew has these, fresh ones too. */
  perks?: Perks;
  /** In place of those that were chosen. */
  options?: Partial<Options>;
  /** What a card of any suit brings, in place of the usual. */
  haunts?: Partial<Record<Terrain, Partial<Record<Rank, PublishedId>>>>;
  /** How much further out the shallows reach, on a lagoon of the full size. */
  ebb?: number;
  secondExit?: true;
  wrecks?: Wreck[];
  beasts?: Beast[];
  /** The first escape does not end the game: the others have so many more moves. It is for a last night. */
  grace?: number;
}

const crate = { name: 'Crate', red: 1, black: 1 };
const chest = { name: 'Hoard', red: 2, black: 2 };

const table = {
  fog: {
    name: 'Fog',
    about: 'Launches sail 6 less, but jacks and queens bring nothing in water.',
    perks: { speed: -6, quietAfloat: 2 },
  },
  'low-tide': {
    name: 'Low tide',
    about: 'The shallows have spread, and in deep water a 9 or 10 brings an Elasmosaur.',
    ebb: 6,
    haunts: { deep: { 9: 'elasmosaur', 10: 'elasmosaur' } },
  },
  'nesting-ground': {
    name: 'Nesting ground',
    about: "Searches find 1 more token, but an island's 9 or 10 brings Pteranodons.",
    perks: { finds: 1 },
    haunts: { island: { 9: 'pteranodon', 10: 'pteranodon' } },
  },
  'rivals-wreck': {
    name: "A rival's wreck",
    about: 'Sail past the Perseverance for 2 tokens, or 4 if you are the first.',
    wrecks: [{ name: 'Perseverance', red: 2, black: 2 }],
  },
  'two-exits': {
    name: 'Two exits',
    about: 'A second way out has opened, close behind the temple.',
    secondExit: true,
  },
  gale: {
    name: 'Gale',
    about: 'Launches sail 10 further, but creatures do 4 more damage.',
    perks: { speed: 10, armour: -4 },
  },
  earthquake: {
    name: 'Earthquake',
    about: 'The temple now begins at stone 4, but each crew may search only one island.',
    perks: { shortcut: 3 },
    options: { islandsPerCrew: 1 },
  },
  'shark-season': {
    name: 'Shark season',
    about: 'Sharks attack launches, and come on an 8, 9 or 10 in the shallows.',
    options: { sharksAttackLaunches: true },
    haunts: { shallows: { 8: 'shark', 9: 'shark' } },
  },
  'no-law': {
    name: 'Beyond the law',
    about: 'Crews may shoot at, rob and trade with one another.',
    options: { rivalry: true },
  },
  migration: {
    name: 'The great migration',
    about: 'Giants and Neanderthals roam, but big beasts can be driven off.',
    options: { bestiary: true, neanderthals: true },
  },
  monsoon: {
    name: 'Monsoon',
    about: 'Rifles are 2 weaker, but jacks and queens bring nothing on land.',
    perks: { rifles: -2, quietAshore: 2 },
  },
  flotsam: {
    name: 'Flotsam',
    about: 'Five crates of 2 tokens are adrift, but each crew may search only one island.',
    options: { islandsPerCrew: 1 },
    wrecks: [crate, crate, crate, crate, crate],
  },
  'full-moon': {
    name: 'Full moon',
    about: 'Every crew has 3 jokers, and on beaches a 9 or 10 brings Velociraptors.',
    options: { startingJoker: true },
    perks: { jokers: 2 },
    haunts: { beach: { 9: 'velociraptor', 10: 'velociraptor' } },
  },
  bounty: {
    name: 'A price on its head',
    about: 'Kill the Admiral, an Elasmosaur, for 3 tokens of each colour.',
    beasts: [{ name: 'Admiral', creature: 'elasmosaur', bounty: 3 }],
  },
  eruption: {
    name: 'The eruption',
    about: 'The lagoon is lost 4 turns after the first escape, with all still in it.',
    grace: 4,
  },
  'the-reckoning': {
    name: 'The reckoning',
    about: 'Tens in the deep bring tentacles, and the exit shuts 3 turns after an escape.',
    grace: 3,
    wrecks: [chest, chest],
    haunts: { deep: { 10: 'tentacle' } },
  },
} satisfies Record<string, Twist>;

export type TwistId = keyof typeof table;
export const twists: Record<TwistId, Twist> = table;
export const twistSchema = idSchema(twists);

export const isForLastNight = (id: TwistId): boolean => twists[id].grace !== undefined;
