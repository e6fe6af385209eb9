import { z } from 'zod';

export const presetSchema = z.enum(['rookie', 'club-night', 'full']);
export type PresetId = z.infer<typeof presetSchema>;

/** All that differs between the ways to play. The rules ask these, and never a preset's name. */
export interface Preset {
  name: string;
  about: string;
  /** D32: the most rounds in a jam, unless the set-up says otherwise. */
  jamRounds: number;
  /** D40: both teams are the same five skaters, with no abilities, no crew and no tiredness. */
  setSkaters: boolean;
  /** D41. */
  sharedDeck: boolean;
  /**
   * Where a speed card comes from: laid on her beforehand (D12), played from the hand as she moves (D38),
   * or chosen from the card that she was dealt and one from the hand (D42).
   */
  speedCard: 'laid' | 'hand' | 'either';
  /** D36. Null for twice as many cards as there are skaters on the track (D11). */
  handSize: number | null;
  /** Whether hands are filled after every activation (D11), or only as a round begins (D36). */
  refill: 'activation' | 'round';
  /** Whether each blocker is activated by herself (D13), or the four move as one (D37). */
  blockers: 'singly' | 'together';
  /** D14, D38, D42. `atStart` is what a jammer starts a jam with. */
  thrust: { least: number; most: number; atStart: number };
  /** D15, D17: a card above her attribute strains or confuses her. Otherwise it just counts as the attribute. */
  stress: boolean;
  /** D18, D19. */
  marks: boolean;
  /** Dodging by suit, knock-downs, fouls and whips (D22 to D28), or one card each (D43). */
  fullBlocks: boolean;
  /** D29. */
  outOfPlay: boolean;
  /** D30. */
  leadJammer: boolean;
  /** D32, D39: the first round in which she may call off the jam. */
  firstCall: number;
  /** D31, D44: whether a jammer scores before she has lapped anyone. */
  firstPassScores: boolean;
  /** D33. */
  starPass: boolean;
}

const full: Preset = {
  name: 'Full rules',
  about: 'Every skater is activated by herself, with her own cards and route.',
  jamRounds: 8,
  setSkaters: false,
  sharedDeck: false,
  speedCard: 'laid',
  handSize: null,
  refill: 'activation',
  blockers: 'singly',
  thrust: { least: 1, most: 3, atStart: 0 },
  stress: true,
  marks: true,
  fullBlocks: true,
  outOfPlay: true,
  leadJammer: true,
  firstCall: 1,
  firstPassScores: false,
  starPass: true,
};

export const presets: Record<PresetId, Preset> = {
  rookie: {
    name: 'Rookie',
    about: 'The author’s own first lesson: set skaters, one deck, and two cards a move.',
    jamRounds: 3,
    setSkaters: true,
    sharedDeck: true,
    speedCard: 'either',
    handSize: null,
    refill: 'activation',
    blockers: 'singly',
    thrust: { least: 0, most: 2, atStart: 0 },
    stress: false,
    marks: false,
    fullBlocks: false,
    outOfPlay: false,
    leadJammer: false,
    firstCall: 1,
    firstPassScores: true,
    starPass: false,
  },
  'club-night': {
    ...full,
    name: 'Club night',
    about: 'One card moves your four blockers, and the jammers race. A jam takes about five minutes.',
    jamRounds: 3,
    firstCall: 2,
    speedCard: 'hand',
    handSize: 7,
    refill: 'round',
    blockers: 'together',
    thrust: { ...full.thrust, atStart: 1 },
    outOfPlay: false,
    starPass: false,
  },
  full,
};

/** What the app offers first. A set-up that names no preset is `full`, as those stored without one are. */
export const usualPreset: PresetId = 'club-night';

export const presetOf = ({ options }: { options: { preset: PresetId } }): Preset => presets[options.preset];
