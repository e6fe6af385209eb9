import type { Seat } from '../../../../engine/game';
import { capital, count } from '../../../../engine/words';
import { type Bout, coachOf, formOf, type Her, of, other, seats, sheetOf } from '../bout';
import { jammerPost } from '../track';
import { type Billing, type RecordKind, recordNames } from './billing';
import { coachInWords, styles } from './styles';

/** Something from the league's past that bears on this moment of a bout. */
export interface Matter {
  kind: 'record' | 'milestone' | 'grudge' | 'rivalry' | 'board' | 'style' | 'farewell';
  /** Whose it is. Null for both teams'. */
  seat: Seat | null;
  text: string;
  /** Whether a record or a milestone has been reached, and is not just near. */
  reached: boolean;
}

/** D49. */
export const milestones = { points: [25, 50, 100, 250, 500], hits: [10, 25, 50, 100] };

/** What one pass or one block could bring. */
const reach = { points: 4, hits: 1 };
const units = { points: 'point', hits: 'hit' };

const matter = (kind: Matter['kind'], seat: Seat | null, text: string, reached = false): Matter => ({
  kind,
  seat,
  text: capital(text),
  reached,
});

/** Those who could add to a count in this jam. */
const ableTo = ({ state }: Bout, what: 'points' | 'hits'): Her[] =>
  (state.jam?.skaters ?? []).filter(({ post }) => (post === jammerPost) === (what === 'points'));

/** Who could be closing on a record, how far they have got, and how far they had as this jam began. */
function chasers(bout: Bout, kind: RecordKind): { seat: Seat; name: string; value: number; begun: number }[] {
  const { state, teams } = bout;
  const { jam } = state;
  if (!jam) return [];
  if (kind === 'score')
    return seats.map((seat) => ({
      ...{ seat, name: `the ${of(teams, seat).short}` },
      ...{ value: coachOf(state, seat).ledger.score, begun: of(jam.before, seat).score },
    }));
  return ableTo(bout, kind === 'hits' ? 'hits' : 'points').map(({ seat, member }) => {
    const [now, before] = [coachOf(state, seat).ledger, of(jam.before, seat)];
    const { name } = sheetOf(bout, { seat, member });
    if (kind === 'jam') return { seat, name, value: now.score - before.score, begun: 0 };
    return { seat, name, value: now.forms[member]?.[kind] ?? 0, begun: before.forms[member]?.[kind] ?? 0 };
  });
}

/** The most that anyone has done in this bout, which is the figure to beat once it has passed the record. */
function bestTonight({ state }: Bout, kind: RecordKind): number {
  const ledgers = state.coaches.map(({ ledger }) => ledger);
  if (kind === 'jam') return Math.max(0, ...state.results.flatMap(({ points }) => points));
  return Math.max(
    ...ledgers.flatMap(({ score, forms }) => (kind === 'score' ? score : forms.map((form) => form[kind]))),
  );
}

function recordsInSight(bout: Bout, { records }: Billing): Matter[] {
  return records.flatMap(({ kind, value: held, holder }) => {
    const what = kind === 'hits' ? 'hits' : 'points';
    const best = bestTonight(bout, kind);
    const title = `the league’s record for ${recordNames[kind]}`;
    return chasers(bout, kind).flatMap(({ seat, name, value, begun }) => {
      const has = `${name} ${kind === 'score' ? 'have' : 'has'}`;
      // A new record is news for the jam in which it falls.
      if (begun <= held && value > held && value >= best)
        return matter('record', seat, `${has} ${title}: ${value}.`, true);
      const needed = held + 1 - value;
      if (
        Math.max(best, value) > held ||
        value === 0 ||
        needed > reach[what] ||
        bout.state.phase !== 'skating'
      )
        return [];
      const more = count(needed, `more ${units[what]}`);
      const text =
        holder === name
          ? `${more} and ${name} ${kind === 'score' ? 'beat their' : 'beats her'} own record of ${held} for ${recordNames[kind]}.`
          : `${more} and ${has} ${title}. It is ${held}, by ${holder}.`;
      return matter('record', seat, text);
    });
  });
}

function milestonesInSight(bout: Bout, { sides }: Billing): Matter[] {
  return (['points', 'hits'] as const).flatMap((what) =>
    ableTo(bout, what).flatMap((her) => {
      const before = of(sides, her.seat).skaters[her.member]?.[what] ?? 0;
      const now = before + formOf(bout.state, her)[what];
      const { name } = sheetOf(bout, her);
      const begun = before + (bout.state.jam?.before[her.seat]?.forms[her.member]?.[what] ?? 0);
      const passed = milestones[what].findLast((mark) => begun < mark && mark <= now);
      if (passed) return matter('milestone', her.seat, `${name} has ${passed} career ${what}.`, true);
      const next = milestones[what].find((mark) => mark > now && mark - now <= reach[what]);
      if (!next || bout.state.phase !== 'skating') return [];
      return matter(
        'milestone',
        her.seat,
        `${count(next - now, `more ${units[what]}`)} and ${name} has ${next} in her career.`,
      );
    }),
  );
}

function onTheFloor(bout: Bout, { sides }: Billing): Matter[] {
  const skaters = bout.state.phase === 'skating' ? (bout.state.jam?.skaters ?? []) : [];
  return skaters.flatMap((her) => {
    const { grudge, retiring, points = 0 } = of(sides, her.seat).skaters[her.member] ?? {};
    const { name } = sheetOf(bout, her);
    if (skaters.some((each) => each.seat !== her.seat && sheetOf(bout, each).name === grudge))
      return matter(
        'grudge',
        her.seat,
        `${name} has not forgotten that ${grudge} injured her. She has 1 more Soul.`,
      );
    const scored = points + formOf(bout.state, her).points;
    if (!retiring || her.post !== jammerPost || scored === 0) return [];
    const total = count(scored, 'point');
    return matter('farewell', her.seat, `${name} is in her last season, with ${total} to her name.`);
  });
}

/** D49: how two teams stand against each other. Null if they have never met. */
export function rivalryInWords(
  names: readonly [string, string],
  meetings: Billing['meetings'],
): string | null {
  const last = meetings.at(-1);
  if (!last) return null;
  const score = `${Math.max(...last.scores)}–${Math.min(...last.scores)}`;
  const lastTime = last.winner === null ? `they drew ${score}` : `the ${of(names, last.winner)} won ${score}`;
  if (meetings.length === 1) return `When these two last met, ${lastTime}.`;
  const winsOf = (seat: Seat) => meetings.filter(({ winner }) => winner === seat).length;
  const leader = Number(winsOf(1) > winsOf(0));
  const [most, fewest] = [winsOf(leader), winsOf(other(leader))];
  const standing =
    most === fewest
      ? `These two are level at ${count(most, 'win')} each`
      : fewest === 0
        ? `The ${of(names, other(leader))} have not beaten the ${of(names, leader)} in ${meetings.length} tries`
        : `The ${of(names, leader)} lead this rivalry by ${most} wins to ${fewest}`;
  return `${standing}. Last time ${lastTime}.`;
}

/** What the bout is about, for the lulls between jams. */
function background({ teams }: Bout, { sides, meetings }: Billing): Matter[] {
  const rivalry = rivalryInWords([teams[0].short, teams[1].short], meetings);
  return [
    ...(rivalry ? [matter('rivalry', null, rivalry)] : []),
    ...seats.flatMap((seat) => {
      const [{ style, target }, { short }] = [of(sides, seat), of(teams, seat)];
      return [
        ...(style
          ? [matter('style', seat, `${coachInWords(style)}, coaches the ${short}. ${styles[style].about}`)]
          : []),
        ...(target ? [matter('board', seat, `The board wants the ${short} to ${target}.`)] : []),
      ];
    }),
  ];
}

/** D49: what matters now, the most pressing first. It reads only what is public, and is empty outside a career. */
export function whatMatters(bout: Bout): Matter[] {
  const { career, state } = bout;
  if (!career) return [];
  const feats = [...recordsInSight(bout, career), ...milestonesInSight(bout, career)];
  return [
    ...feats.sort((a, b) => Number(b.reached) - Number(a.reached)),
    ...onTheFloor(bout, career).sort((a, b) => Number(b.kind === 'grudge') - Number(a.kind === 'grudge')),
    ...(state.phase === 'skating' || state.phase === 'over' ? [] : background(bout, career)),
  ];
}
