import type { Voice } from './voices';

const voice = (
  wave: Voice['wave'],
  pitch: Voice['pitch'],
  [at, lasts]: [number, number],
  gain: number,
  more: Partial<Voice> = {},
): Voice => ({ wave, pitch, at, lasts, gain, ...more });

/** So many semitones above middle C. */
const note = (semitones: number) => 261.63 * 2 ** (semitones / 12);

const drum = (at: number, pitch = 150, gain = 0.7) => [
  voice('triangle', [pitch, pitch / 3], [at, 0.35], gain),
  voice('noise', [pitch * 6, pitch * 2], [at, 0.12], gain),
];

const bell = (semitones: number, at: number, lasts = 0.7) => [
  voice('sine', [note(semitones)], [at, lasts], 0.2),
  voice('sine', [note(semitones) * 2.76], [at, lasts / 2], 0.05),
];

/** Two horns, a little out of tune with each other. */
const brass = (semitones: number, at: number, lasts: number, muffled = 2200) =>
  [0.997, 1.003].map((off) =>
    voice('sawtooth', [note(semitones) * off], [at, lasts], 0.1, { swell: 0.08, hold: 0.5, muffled }),
  );

const shot = (at: number) => [
  voice('noise', [2600, 350], [at, 0.3], 0.9),
  voice('triangle', [190, 60], [at, 0.12], 0.35),
];

const slash = (at: number) => [
  voice('noise', [2200, 6500], [at, 0.13], 0.45, { swell: 0.7 }),
  voice('sine', [3400, 3250], [at + 0.1, 0.2], 0.06),
];

const splash = (at: number) => [
  voice('noise', [700, 3200, 1100], [at, 0.8], 0.6, { swell: 0.06 }),
  voice('sine', [420, 130], [at, 0.16], 0.3),
];

const blast = (at: number, lasts: number) => [
  ...[2750, 2930].map((hertz) =>
    voice('sine', [hertz], [at, lasts], 0.11, { swell: 0.05, hold: 0.7, flutter: 42 }),
  ),
  voice('noise', [3000], [at, lasts], 0.06, { hold: 0.7 }),
];

const crowd = (at: number, lasts: number) => [
  voice('noise', [600, 950, 700], [at, lasts], 0.55, { swell: 0.2, hold: 0.3 }),
  voice('noise', [2400], [at, lasts], 0.22, { swell: 0.3, hold: 0.25, flutter: 13 }),
];

/** Every sound, as the voices that make it. There are no recordings, so there is nothing to fetch or to license. */
export const cues = {
  /** Whoever types is looking at the cards and not the screen, so a refusal sounds like nothing else. */
  refused: [
    voice('square', [196], [0, 0.09], 0.25, { hold: 0.7, muffled: 900 }),
    voice('square', [147], [0.09, 0.22], 0.25, { hold: 0.4, muffled: 900 }),
  ],
  card: [
    voice('noise', [1800, 4200], [0, 0.06], 0.22, { swell: 0.5 }),
    voice('noise', [900], [0.045, 0.04], 0.4),
  ],
  /** The camera needs an answer from someone who is not looking at the Console. */
  doubt: [
    voice('triangle', [note(7)], [0, 0.12], 0.3),
    voice('triangle', [note(9), note(14)], [0.14, 0.25], 0.3),
  ],
  good: [...bell(19, 0, 0.35), ...bell(24, 0.09, 0.5)],
  bad: [...drum(0, 130, 0.4), ...brass(-12, 0, 0.2, 700), ...brass(-18, 0.18, 0.45, 700)],
  fanfare: [
    ...[0, 0.14, 0.28].flatMap((at) => brass(7, at, 0.13)),
    ...brass(12, 0.42, 0.4),
    ...brass(7, 0.8, 0.16),
    ...[4, 12, 16].flatMap((each) => brass(each, 0.96, 1.2)),
    ...drum(0.96, 110, 0.4),
  ],

  engine: [voice('noise', [420], [0, 0.8], 0.4, { swell: 0.2, hold: 0.4, flutter: 7 })],
  roar: [
    voice('sawtooth', [95, 170, 140, 70], [0, 1.1], 0.45, {
      swell: 0.15,
      hold: 0.35,
      flutter: 31,
      muffled: 1100,
    }),
    voice('noise', [500, 1100, 400], [0, 1.1], 0.5, { swell: 0.15, hold: 0.3, flutter: 23 }),
  ],
  gunfire: [0, 0.09, 0.22].flatMap(shot),
  knives: [...[0, 0.2].flatMap(slash), ...splash(0.3)],
  splash: splash(0),
  kraken: [
    ...[0, 0.3, 0.9, 1.1].flatMap((at, i) => brass(i % 2 ? -19 : -20, at, 0.3, 900)),
    ...[-20, -14, -9].flatMap((each) => brass(each, 1.35, 1.5, 1300)),
    voice('noise', [120, 380], [0, 2.4], 0.8, { swell: 0.55 }),
    ...drum(1.35, 100, 0.5),
    ...splash(1.4),
  ],
  sinking: [
    voice('sawtooth', [210, 160, 55], [0, 1.4], 0.25, { swell: 0.1, hold: 0.4, flutter: 18, muffled: 700 }),
    ...splash(0.5),
    ...[260, 340, 220, 400, 300, 520].map((hertz, i) =>
      voice('sine', [hertz, hertz * 2.4], [1.1 + i * 0.17, 0.11], 0.25, { swell: 0.2 }),
    ),
  ],
  straw: [
    voice('noise', [1500, 5200], [0, 0.22], 0.25, { swell: 0.7 }),
    voice('sine', [880], [0.2, 0.08], 0.2),
  ],
  trap: [
    voice('square', [1400], [0, 0.03], 0.2),
    voice('noise', [3800, 500], [0.15, 0.35], 0.6, { swell: 0.7 }),
    ...drum(0.48, 140),
    voice('noise', [260], [0.5, 0.9], 0.8, { flutter: 16 }),
  ],
  idol: [
    ...[12, 16, 19, 23, 26, 31].flatMap((each, i) => bell(each, i * 0.11, 1.4)),
    ...[0, 7, 16].map((each) => voice('triangle', [note(each)], [0, 2.2], 0.1, { swell: 0.35, hold: 0.2 })),
  ],
  'steam-whistle': [
    [0, 0.3],
    [0.42, 1.1],
  ].flatMap(([at = 0, lasts = 0]) => [
    ...[9, 12, 15].map((each) =>
      voice('triangle', [note(each) * 0.97, note(each), note(each)], [at, lasts], 0.15, {
        swell: 0.12,
        hold: 0.6,
      }),
    ),
    voice('noise', [2200], [at, lasts], 0.14, { swell: 0.1, hold: 0.6 }),
  ]),

  skates: [voice('noise', [280, 520, 300], [0, 0.55], 0.35, { swell: 0.35, flutter: 26 })],
  thud: drum(0, 170, 0.55),
  'big-hit': [
    ...drum(0, 190, 0.7),
    voice('noise', [3000, 900], [0, 0.18], 0.6),
    ...drum(0.28, 120, 0.45),
    ...crowd(0.2, 1.3),
  ],
  whip: [
    voice('noise', [400, 4500], [0, 0.38], 0.6, { swell: 0.85 }),
    voice('noise', [5200, 2400], [0.38, 0.08], 0.9),
  ],
  pace: [
    ...drum(0, 200, 0.35),
    ...drum(0.12, 240, 0.35),
    voice('noise', [260, 620, 320], [0.15, 0.8], 0.4, { swell: 0.35, flutter: 26 }),
  ],
  screen: [...drum(0, 120, 0.5), ...drum(0.14, 120, 0.5), ...bell(19, 0.3, 0.4)],
  'wind-up': [voice('triangle', [180, 620], [0, 0.6], 0.25, { swell: 0.6, flutter: 18 })],
  foul: [
    ...drum(0, 210, 0.6),
    ...brass(-5, 0.15, 0.16, 900),
    ...brass(-6, 0.33, 0.4, 900),
    ...crowd(0.3, 0.9),
  ],
  backfire: [voice('sine', [900, 220], [0, 0.45], 0.2, { hold: 0.7 }), ...drum(0.45, 120, 0.6)],
  'lead-jammer': [...blast(0, 0.14), ...blast(0.2, 0.14), ...crowd(0.3, 1.2)],
  cheer: [...crowd(0, 1.8), ...[7, 12, 16].flatMap((each, i) => bell(each + 12, i * 0.1, 0.4))],
  whistle: blast(0, 0.45),
  'final-whistle': [...blast(0, 0.2), ...blast(0.3, 0.2), ...blast(0.6, 1), ...crowd(0.8, 2.4)],
} satisfies Record<string, Voice[]>;

export type Cue = keyof typeof cues;
