import type { CSSProperties } from 'vue';
import { type Pose, poses } from './poses';
import type { Kit, MomentName } from './scripts';
import type { shapes } from './shapes';

/** One of the script's two skaters, or someone else in her colours if it has a `post`. */
export interface Figure {
  who: 'star' | 'foil';
  pose: Pose;
  /** Picks her skin and hair. */
  look?: number;
  post?: Kit['post'];
  facesLeft?: boolean;
}

/** Something in a scene, where it comes to rest. `at` is from the bottom left, in hundredths of the panel's width. */
export type Piece = { at: [x: number, y: number, size: number]; style?: CSSProperties } & (
  | { figure: Figure }
  | { shape: keyof typeof shapes; colour?: string; words?: string }
  | { group: Piece[] }
  | { confetti: true }
);

interface Scene {
  /** A strip along the edge of the board leaves the skating in view. Any other scene is a splash page across it. */
  strip?: boolean;
  /** A strip for what comes every round. It covers only one straight. */
  small?: boolean;
  /** The second at which the headline appears. */
  punch?: number;
  /** Back to front. */
  pieces: Piece[];
}

type Details = Omit<Figure, 'who' | 'pose'>;
const star = (pose: keyof typeof poses, more?: Details): Figure => ({
  who: 'star',
  pose: poses[pose],
  ...more,
});
const foil = (pose: keyof typeof poses, more?: Details): Figure => ({ ...star(pose, more), who: 'foil' });
const referee = (pose: keyof typeof poses) => star(pose, { post: 'referee', look: 2 });

// The keyframes are in motions.css. `timing` is a duration, and then any delay, easing and repeats.
const plays = (motion: string, timing: string) => ({ animation: `comic-${motion} ${timing} backwards` });
const enters = (timing: string, from: string) => ({ ...plays('enter', timing), '--from': from });
const fadesIn = (timing: string, from = 'none') => ({ ...plays('fade-in', timing), '--from': from });
const bobs = (timing: string, to: string) => ({ animation: `comic-bob ${timing} alternate`, '--to': to });

const [ink, white, pink] = ['#12101f', '#fff', '#ff3d7f'];
const onFeet = { transformOrigin: '50% 100%' };
const scatters = enters('0.4s 0.45s ease-out', 'translateX(45%) scaleX(-1)');
const parts = (side: number) => enters('0.4s 0.45s ease-out', `translateX(${side * 55}%)`);
const celebrates = (arrives: number, leaps: number, times: number) => ({
  animation: `comic-fade-in 0.4s ${arrives}s ease-out backwards, comic-bob 0.3s ${leaps}s ${times} ease-out alternate`,
  '--from': 'translateY(30%) scale(0.5)',
  '--to': 'translateY(-11%)',
});

/** A blocker whom the jammer passes in a grand slam, counted from 1, and the point that she gives up. */
function passed(nth: number): Piece[] {
  const figure = foil('gape', { look: nth, post: nth === 4 ? 'pivot' : 'blocker' });
  const pops = fadesIn(`0.25s ${0.3 + nth * 0.18}s ease-out`, 'translateY(60%) scale(0.3)');
  return [
    { at: [nth * 13 - 10, 5, 21], figure, style: plays('spin', `0.4s ${0.25 + nth * 0.18}s`) },
    { at: [nth * 13 - 3, 24.5, 9], shape: 'burst', words: '+1', style: pops },
  ];
}

export const scenes: Record<MomentName, Scene> = {
  // The referee blows, the winners leap, and the confetti comes down.
  'final-whistle': {
    punch: 0.8,
    pieces: [
      { at: [1, 3, 28], figure: referee('point') },
      {
        at: [19, 20, 14],
        shape: 'burst',
        colour: white,
        words: 'Peep!',
        style: { ...fadesIn('0.22s 0.2s 3', 'scale(0.5)'), '--lettering': 3.6 },
      },
      { at: [34, 4, 27], figure: foil('cheer', { look: 1 }), style: celebrates(0.65, 1.2, 6) },
      {
        at: [71, 4, 27],
        figure: foil('cheer', { look: 3, post: 'blocker', facesLeft: true }),
        style: celebrates(0.65, 1.2, 6),
      },
      { at: [49, 4, 33], figure: star('cheer'), style: celebrates(0.5, 0.9, 8) },
      { at: [35, 13, 62], confetti: true, style: plays('fall', '2.7s 0.8s ease-out') },
    ],
  },
  // Half-time or overtime: the referee comes between the two sides.
  interval: {
    strip: true,
    pieces: [
      { at: [2, 1, 17], figure: star('charge'), style: parts(1) },
      { at: [31, 1, 17], figure: foil('charge', { facesLeft: true }), style: parts(-1) },
      {
        at: [14, 1, 22],
        figure: referee('cheer'),
        style: fadesIn('0.3s 0.35s ease-out', 'translateY(-50%)'),
      },
    ],
  },
  // They close from either side, and one of them leaves by air. A wheel comes down later.
  'big-hit': {
    punch: 0.55,
    pieces: [
      { at: [36, 6, 33], shape: 'burst', style: plays('bang', '0.2s 0.52s ease-out') },
      { at: [5, 8, 20], shape: 'streaks', colour: ink, style: fadesIn('0.1s 0.45s') },
      {
        at: [60, 13, 33],
        figure: foil('flail', { facesLeft: true }),
        style: { ...plays('fly', '1.5s'), transform: 'rotate(48deg)' },
      },
      {
        at: [19, 2, 36],
        figure: star('charge'),
        style: enters('0.55s cubic-bezier(0.6, 0, 1, 0.7)', 'translateX(-110%)'),
      },
      { at: [82, 45, 5], shape: 'star', style: plays('bang', '0.25s 1.02s') },
      { at: [87, 42, 5], shape: 'star', style: plays('bang', '0.25s 1.14s') },
      { at: [92, 37, 5], shape: 'star', style: plays('bang', '0.25s 1.26s') },
      { at: [84, 6, 4], shape: 'wheel', colour: pink, style: plays('bounce', '1.1s 1s') },
    ],
  },
  // The jammer goes by all four blockers, and each spins round to see what that was.
  'grand-slam': {
    punch: 1.2,
    pieces: [
      ...[1, 2, 3, 4].flatMap(passed),
      {
        at: [50, 0, 50],
        group: [
          { at: [2, 6, 22], shape: 'streaks', colour: white },
          { at: [11, 3, 38], figure: star('sprint') },
        ],
        style: enters('1.2s 0.1s cubic-bezier(0.4, 0.2, 0.6, 1)', 'translateX(-200%)'),
      },
    ],
  },
  // The star goes through the air, from the jammer to her pivot.
  'star-pass': {
    strip: true,
    pieces: [
      { at: [3, 1, 20], figure: foil('sling') },
      {
        at: [27, 1, 20],
        figure: star('cheer', { look: 1, facesLeft: true }),
        style: bobs('0.25s 0.6s 2 ease-out', 'translateY(-14%)'),
      },
      { at: [32, 17, 10], shape: 'star', style: plays('toss', '0.7s 0.25s ease-in-out') },
    ],
  },
  // A team-mate hauls her up from behind, and lets go.
  whip: {
    strip: true,
    pieces: [
      { at: [2, 1, 22], figure: foil('sling', { look: 1 }), style: { ...plays('heave', '1s'), ...onFeet } },
      { at: [17, 11, 10], shape: 'burst', style: fadesIn('0.2s 0.75s', 'scale(0.2)') },
      {
        at: [20, 0, 30],
        group: [
          { at: [0, 2, 13], shape: 'streaks', colour: ink, style: fadesIn('0.1s 0.8s', 'scale(0.2)') },
          { at: [6, 1, 25], figure: star('sprint') },
        ],
        style: plays('shoot', '1.1s'),
      },
    ],
  },
  // She bursts between two blockers, and her star goes up behind her.
  'lead-jammer': {
    strip: true,
    pieces: [
      {
        at: [22, 2, 29],
        shape: 'star',
        style: enters('0.5s 0.65s cubic-bezier(0.2, 1.4, 0.6, 1)', 'scale(0) rotate(-100deg)'),
      },
      { at: [1, 1, 15], figure: foil('flail', { look: 1 }), style: scatters },
      { at: [12, 1, 15], figure: foil('gape', { look: 2 }), style: scatters },
      { at: [25, 1, 23], figure: star('cheer'), style: plays('through', '0.6s 0.2s ease-in-out') },
    ],
  },
  // The referee points, and she drops on to the bench.
  penalty: {
    strip: true,
    pieces: [
      {
        at: [3, 1, 22],
        figure: referee('point'),
        style: { ...bobs('0.18s 0.25s 4', 'rotate(7deg)'), ...onFeet },
      },
      { at: [28, 1, 11], shape: 'bench', colour: '#c99a5e' },
      { at: [25, 1, 22], figure: star('sulk'), style: plays('drop', '0.45s 0.3s ease-in') },
    ],
  },
  // An elbow goes in while the referee is looking the other way.
  foul: {
    strip: true,
    pieces: [
      { at: [1, 1, 17], figure: { ...referee('gape'), facesLeft: true } },
      { at: [27, 6, 12], shape: 'burst', style: plays('bang', '0.2s 0.45s') },
      {
        at: [30, 2, 19],
        figure: foil('flail', { facesLeft: true }),
        style: enters('0.3s 0.45s ease-out', 'translateX(-25%) rotate(-20deg)'),
      },
      { at: [14, 1, 21], figure: star('charge'), style: enters('0.4s 0.1s ease-in', 'translateX(-50%)') },
    ],
  },
  // She lunges, and it is her own feet that go.
  backfire: {
    strip: true,
    pieces: [
      { at: [28, 1, 19], figure: foil('cheer', { look: 1, facesLeft: true }) },
      {
        at: [7, 0, 21],
        figure: star('flail'),
        style: {
          ...enters('0.5s 0.15s ease-in', 'translateX(45%) rotate(25deg)'),
          transform: 'rotate(-50deg)',
        },
      },
      { at: [3, 14, 4], shape: 'star', style: plays('bang', '0.2s 0.65s') },
      { at: [8, 17, 4], shape: 'star', style: plays('bang', '0.2s 0.78s') },
    ],
  },
  // Two blockers step in front of a rival, and their jammer has a clear run.
  screen: {
    strip: true,
    small: true,
    pieces: [
      { at: [32, 1, 17], figure: foil('gape', { facesLeft: true }) },
      { at: [22, 1, 19], figure: star('cheer', { look: 1 }), style: plays('drop', '0.3s 0.15s') },
      { at: [14, 1, 19], figure: star('cheer', { look: 2 }), style: plays('drop', '0.3s 0.25s') },
      {
        at: [1, 1, 17],
        figure: star('sprint', { post: 'jammer' }),
        style: fadesIn('0.4s 0.4s', 'translateX(-40%)'),
      },
    ],
  },
  // Three blockers make a chain, and take up the slack.
  'whip-line': {
    strip: true,
    small: true,
    pieces: [0, 1, 2].map((look): Piece => ({
      at: [4 + look * 12, 1, 20],
      figure: star('sling', { look }),
      style: { ...bobs(`0.25s ${0.2 + look * 0.1}s 2`, 'rotate(-12deg)'), ...onFeet },
    })),
  },
  // The pivot takes her blockers past the other team's.
  pace: {
    strip: true,
    small: true,
    pieces: [
      { at: [2, 1, 16], figure: foil('gape', { look: 2 }) },
      {
        at: [15, 0, 34],
        group: [
          { at: [0, 1, 18], figure: star('sprint', { look: 1, post: 'blocker' }) },
          { at: [12, 1, 21], figure: star('sprint') },
        ],
        style: enters('0.5s 0.1s ease-out', 'translateX(-60%)'),
      },
    ],
  },
  // The commonest moment, and so the quickest: she goes by, and a blocker turns to look.
  'scoring-pass': {
    strip: true,
    pieces: [
      { at: [4, 1, 17], figure: foil('gape', { look: 2 }), style: enters('0.25s 0.35s', 'scaleX(-1)') },
      { at: [19, 2, 13], shape: 'streaks', colour: ink, style: fadesIn('0.2s 0.55s') },
      { at: [26, 1, 22], figure: star('sprint'), style: enters('0.6s 0.1s ease-out', 'translateX(-220%)') },
    ],
  },
};
