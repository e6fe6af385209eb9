import { type Perks, perksInWords } from './perks';

interface Entry {
  name: string;
  perks: Perks;
}

/** `price` is in guineas. */
type Ware = Entry & { price: number };

/** B57: they work for as long as the crew has its own launch. */
export const fittings = {
  boiler: { name: 'Racing boiler', price: 6, perks: { speed: 4 } },
  plating: { name: 'Iron plating', price: 1, perks: { armour: 4 } },
  'gun-rack': { name: 'Gun rack', price: 2, perks: { rifles: 1 } },
  'muffled-screw': { name: 'Muffled screw', price: 2, perks: { quietAfloat: 1 } },
  strongbox: { name: 'Strongbox', price: 9, perks: { tokens: 1 } },
  'decoy-duck': { name: 'Decoy duck', price: 4, perks: { jokers: 1 } },
  'paper-hull': { name: 'Paper hull', price: 6, perks: { speed: 7, armour: -4 } },
} satisfies Record<string, Ware>;
export type FittingId = keyof typeof fittings;

/** B57: hired for one night. They are not among the four men. */
export const hirelings = {
  porter: { name: 'Porter', price: 5, perks: { tokens: 1 } },
  hunter: { name: 'Big-game hunter', price: 1, perks: { rifles: 2 } },
  tracker: { name: 'Tracker', price: 1, perks: { quietAshore: 2 } },
  conjuror: { name: 'Conjuror', price: 1, perks: { jokers: 1 } },
} satisfies Record<string, Ware>;
export type HirelingId = keyof typeof hirelings;

/** B57: true of one night's lagoon. */
export const rumours = {
  channel: { name: 'The safe channel', price: 1, perks: { quietAfloat: 2 } },
  current: { name: 'The hidden current', price: 2, perks: { speed: 4 } },
  diggings: { name: 'The old diggings', price: 5, perks: { finds: 1 } },
  'side-door': { name: 'The side door', price: 4, perks: { shortcut: 1 } },
} satisfies Record<string, Ware>;
export type RumourId = keyof typeof rumours;

/** B58: they count while the man lives. */
export const traits = {
  'crack-shot': { name: 'Crack shot', isScar: false, perks: { ownRifle: 3 } },
  stoker: { name: 'Born stoker', isScar: false, perks: { speed: 2 } },
  shipwright: { name: 'Shipwright', isScar: false, perks: { armour: 2 } },
  lookout: { name: 'Sharp eyes', isScar: false, perks: { quietAfloat: 1 } },
  stalker: { name: 'Soft tread', isScar: false, perks: { quietAshore: 1 } },
  swimmer: { name: 'Channel swimmer', isScar: false, perks: { swimming: 6 } },
  'shaky-hand': { name: 'Shaky hand', isScar: true, perks: { ownRifle: -2 } },
  seasick: { name: 'Seasick', isScar: true, perks: { speed: -1 } },
  jinx: { name: 'Jinxed', isScar: true, perks: { armour: -1 } },
  'wooden-leg': { name: 'Wooden leg', isScar: true, perks: { swimming: 2, ownRifle: -1 } },
} satisfies Record<string, Entry & { isScar: boolean }>;
export type TraitId = keyof typeof traits;

/** What a fitting, a hireling, a rumour or a trait does, in a sentence or two. */
export const effectOf = ({ perks }: Entry): string => perksInWords(perks);
