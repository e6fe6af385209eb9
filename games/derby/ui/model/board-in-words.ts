import { count, listed } from '../../../../engine/words';
import type { Derby } from '../../rules';
import { type Bout, formOf, of, other, seats } from '../../rules/bout';
import { rankName } from '../../rules/cards/cards';
import { scoresOf } from '../../rules/jam/jam';
import { findPack } from '../../rules/pack/out-of-play';
import { formationOf } from '../../rules/pack/pace';
import { presetOf } from '../../rules/presets';
import { blockersOn, isJammer, onTrack } from '../../rules/skaters';
import type { Jam, Skater } from '../../rules/state';
import { allLanes, markAt, nearestTo, posts, segmentOf } from '../../rules/track';
import { shortName, teamName } from '../../rules/words/names';
import { effectOf } from '../../rules/words/pace';
import type { GameScreens } from '../../../../renderer/kit/game/game-screens';
import { conditionsOf } from './conditions';
import { jamName, periodName } from './jam-name';
import { storyOfJam } from './jam-story';
import { nextPassInWords, nextPassOf, timesLapped } from './next-pass';
import { boutOf } from './telling';

/** How many segments ahead of the active skater the marks are told. */
const lookAhead = 6;

const who = (bout: Bout, skater: Skater) =>
  `${shortName(bout, skater)} (${skater.place + 1}), ${teamName(bout, skater.seat)} ${posts[skater.post]}`;

function placeOf(bout: Bout, skater: Skater): string {
  const laps = timesLapped(bout, skater);
  const facts = [
    `segment ${segmentOf(skater.distance)}`,
    `lane ${skater.lane}`,
    ...(isJammer(skater) || presetOf(bout).blockers === 'singly' ? [`thrust ${skater.thrust}`] : []),
    ...(laps > 0 ? [`passed for ${count(laps, 'point')}`] : []),
  ];
  return `${who(bout, skater)}: ${[...facts, ...conditionsOf(bout, skater)].join(', ')}.`;
}

function againstPack(pack: Jam['pack'], { distance }: Skater): string {
  if (!pack) return '';
  const near = nearestTo(Math.round((pack.rear + pack.front) / 2), distance);
  if (near > pack.front) return ` She is ${count(near - pack.front, 'segment')} ahead of the pack.`;
  return near < pack.rear
    ? ` She is ${count(pack.rear - near, 'segment')} behind the pack.`
    : ' She is in the pack.';
}

function nextPassFor(bout: Bout, { seat }: Skater): string {
  const pass = nextPassOf(bout, seat);
  return pass ? ` ${nextPassInWords(pass).join(', ')}.` : '';
}

/** D37. A card that has been chosen is never named. */
const formationsIn = (bout: Bout, jam: Jam): string[] =>
  seats.flatMap((seat) => {
    const [team, own, against] = [
      teamName(bout, seat),
      formationOf(jam, seat),
      formationOf(jam, other(seat)),
    ];
    if (jam.bids) return `${team}: pack card ${of(jam.bids, seat).isIn ? 'chosen' : 'yet to be chosen'}.`;
    if (!own || !against) return [];
    return `${team}: ${own.name}, ${effectOf(own, against)}.${jam.pace?.winner === seat ? ' They won the pace.' : ''}`;
  });

const lastJam = (bout: Bout): string[] =>
  storyOfJam(bout, Infinity).flatMap(({ rounds, sides }) =>
    seats.flatMap((seat) => {
      const { points, notes } = of(sides, seat);
      const told = notes.map(({ text }) => `${text}.`).join(' ');
      return told ? `Round ${rounds}, ${teamName(bout, seat)}, ${count(points, 'point')}: ${told}` : [];
    }),
  );

function marksAhead({ distance }: Skater): string[] {
  const lines = Array.from({ length: lookAhead }, (_, i) => distance + i + 1).flatMap((ahead) => {
    const marks = allLanes.flatMap((lane) => {
      const mark = markAt(ahead, lane);
      return mark ? `${mark.colour} ${rankName(mark.number)} in lane ${lane}` : [];
    });
    return marks.length > 0 ? `Segment ${segmentOf(ahead)}: ${listed(marks)}.` : [];
  });
  return lines.length > 0 ? lines : [`None in the next ${lookAhead} segments.`];
}

function scoreOf(bout: Bout, jam: Jam | null): string[] {
  const scores = scoresOf(bout.state);
  const both = (points: (seat: number) => number) =>
    seats.map((seat) => `${teamName(bout, seat)} ${points(seat)}`).join(', ');
  return [
    `${both((seat) => of(scores, seat))}.`,
    `${periodName(bout.state)}. ${jamName(bout)}${jam?.round ? `, round ${jam.round}` : ''}.`,
    ...(jam ? [`In this jam: ${both((seat) => of(scores, seat) - of(jam.before, seat).score)}.`] : []),
  ];
}

export const boardInWords: GameScreens<Derby>['boardInWords'] = (seen) => {
  const bout = boutOf(seen);
  const { state } = bout;
  const jam = state.phase === 'skating' ? state.jam : null;
  const score = { heading: 'Score', lines: scoreOf(bout, jam) };
  if (!jam)
    return [score, { heading: 'The last jam', lines: lastJam(bout) }].filter(({ lines }) => lines.length > 0);

  const { leadJammer, outOfPlay, fullBlocks, marks } = presetOf(bout);
  const hasPack = leadJammer || outOfPlay;
  const pack = hasPack ? findPack(jam) : null;
  const extent = pack
    ? `It runs from segment ${segmentOf(pack.front)} back to ${segmentOf(pack.rear)}.`
    : 'There is no pack.';
  const frontFirst = (a: Skater, b: Skater) => b.distance - a.distance || a.lane - b.lane;
  const active = jam.skaters[state.activation?.skater ?? -1];
  const boxed = jam.skaters.flatMap((skater) => {
    const { box } = formOf(state, skater);
    return !skater.onTrack && box ? `${who(bout, skater)}: ${count(box.rounds, 'round')} to sit out.` : [];
  });
  return [
    score,
    { heading: 'Formations', lines: formationsIn(bout, jam) },
    {
      heading: `The ${hasPack ? 'pack' : 'blockers'}, from front to back`,
      lines: [
        ...(hasPack ? [extent] : []),
        ...blockersOn(jam)
          .sort(frontFirst)
          .map((skater) => placeOf(bout, skater)),
      ],
    },
    {
      heading: 'Jammers',
      lines: onTrack(jam)
        .filter(isJammer)
        .sort(frontFirst)
        .map((skater) => placeOf(bout, skater) + againstPack(pack, skater) + nextPassFor(bout, skater)),
    },
    { heading: 'Penalty box', lines: boxed.length > 0 || !fullBlocks ? boxed : ['It is empty.'] },
    ...(marks && active?.onTrack
      ? [{ heading: `Marks ahead of ${shortName(bout, active)}`, lines: marksAhead(active) }]
      : []),
  ].filter(({ lines }) => lines.length > 0);
};
