import type { Played } from '../../../../../engine/series';
import { oneOf } from '../../../../../engine/story';
import { capital, count } from '../../../../../engine/words';
import { type Club, planOf } from '../../league/plan';
import { type LeagueRecord, resultFor } from '../../league/table';
import type { Tally } from '../../league/tally';
import { recordNames } from '../billing';
import type { Feat } from '../records';
import { the } from './words';

type Side = NonNullable<ReturnType<typeof resultFor>> & { club: Club };

/** A finished bout's two sides, the winners first. */
export function sidesOf({ plan }: LeagueRecord, bout: Played<Tally>): [Side, Side] | null {
  const [first, second] = planOf(plan, bout.season)
    .clubs.flatMap((club) => {
      const result = resultFor(bout, club);
      return result ? { ...result, club } : [];
    })
    .sort((a, b) => b.points - a.points);
  return first && second ? [first, second] : null;
}

export function resultInWords(bout: Played<Tally>, [won, lost]: [Side, Side]): string {
  const [winners, losers] = [the(won.club), the(lost.club)];
  const score = `${won.score}–${lost.score}`;
  const margin = won.score - lost.score;
  const say = (...ways: string[]) => capital(oneOf(ways, bout.season, bout.slot, winners, score));
  if (bout.tally?.forfeit)
    return say(`${losers} ran out of skaters, and ${winners} had the track to themselves.`);
  if (won.points === lost.points)
    return say(
      `${winners} and ${losers} drew ${score}, and both claimed the moral victory.`,
      `nothing could part ${winners} and ${losers}: ${score}.`,
    );
  if (margin <= 3)
    return say(
      `${winners} beat ${losers} ${score}, by the thickness of a wheel.`,
      `${winners} held off ${losers} ${score}, and nobody sat down until the whistle.`,
      `${losers} will be replaying this one for weeks: ${winners} took it ${score}.`,
    );
  if (margin >= 15)
    return say(
      `${winners} flattened ${losers} ${score}.`,
      `${winners} went round ${losers} like a bypass, ${score}.`,
      `${winners} won ${score}, and ${losers} have asked that it not be mentioned.`,
    );
  return say(
    `${winners} beat ${losers} ${score}.`,
    `${winners} saw off ${losers} ${score}.`,
    `${winners} had too much for ${losers}, and won ${score}.`,
    lost.score > 0
      ? `${losers} made ${winners} work for it, but it ended ${score}.`
      : `${winners} shut out ${losers} ${score}.`,
  );
}

export function starsInWords(bout: Played<Tally>, sides: [Side, Side]): string[] {
  const skaters = sides.flatMap(({ skaters }) => skaters);
  const bestAt = (what: 'points' | 'hits') => skaters.toSorted((a, b) => b[what] - a[what])[0];
  const [scorer, hitter] = [bestAt('points'), bestAt('hits')];
  const say = (name: string, ...ways: string[]) => `${name} ${oneOf(ways, bout.season, bout.slot, name)}.`;
  const points = count(scorer?.points ?? 0, 'point');
  const hits = count(hitter?.hits ?? 0, 'hit');
  return [
    scorer &&
      scorer.points > 0 &&
      say(scorer.name, `scored ${points}`, `helped herself to ${points}`, `ran up ${points}`),
    hitter &&
      hitter.hits > 1 &&
      say(hitter.name, `landed ${hits}`, `made ${hits} and no friends`, `shut the door with ${hits}`),
  ].filter((line) => typeof line === 'string');
}

export const injuriesInWords = (sides: [Side, Side]): string[] =>
  sides.flatMap(({ skaters }) =>
    skaters.flatMap(({ name, hurts }) => {
      const worst = hurts.find(({ grave }) => grave) ?? hurts[0];
      if (!worst) return [];
      const by = worst.by === null ? '' : ` by ${worst.by}`;
      return worst.grave
        ? `${name} was carried off, flattened${by}.`
        : `${name} was hurt${by}, and is keeping a list.`;
    }),
  );

/** The first bout sets every record, so only those that beat another are news. */
export const featsInWords = (feats: Feat[], bout: Played<Tally>): string[] =>
  feats.flatMap(({ kind, value, holder, beat, bout: where }) => {
    if (where !== bout || !beat) return [];
    const was = beat.holder === holder ? `from ${beat.value}` : `from ${beat.value} by ${beat.holder}`;
    return capital(`${holder} raised the league’s record for ${recordNames[kind]} to ${value}, ${was}.`);
  });
