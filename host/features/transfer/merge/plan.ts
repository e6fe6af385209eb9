import type { History } from '../../../../db/versions';
import { same } from '../../../../engine/json';
import type { Merging, PlanTerm } from '../../../../engine/merging';
import { assertDefined } from '../../../../engine/refusal';
import type { Side } from '../../../../protocol/transfer';
import { leaderOf, termOf } from '../../versions/term';
import { onlyIn, type Place } from './places';
import { type Merge, otherThan, causeOfConflict } from './merge';

export interface PlanSources {
  campaign: string;
  merging: Merging;
  /** The file's has this machine's ids for its members. */
  plans: Record<Side, unknown>;
  histories: Record<Side, History>;
  places: Place[];
}

const byKey = (terms: PlanTerm[]) => new Map(terms.map((term) => [term.key, term]));

const headingOf = ({ owner, part }: PlanTerm) => `${owner}, ${part}`;

function newsOf(winner: PlanTerm | undefined, loser: PlanTerm | undefined): string {
  if (winner && loser) return `${headingOf(loser)}: ${winner.words}`;
  return winner ? winner.owner : `${loser?.owner}, taken out`;
}

/** Merges two plans term by term. `losers` are the copies that had a value which the user chose against. */
export function mergePlans(merge: Merge, sources: PlanSources): { plan: unknown; losers: Set<Side> } {
  const { campaign, merging, plans, histories, places } = sources;
  const terms = { here: byKey(merging.terms(plans.here)), file: byKey(merging.terms(plans.file)) };
  const booked = places.filter(({ booking }) => booking);
  const last = booked.at(-1);
  const latest = (last && onlyIn(last)) ?? 'here';
  const losers = new Set<Side>();

  function decide(key: string) {
    const own = { here: terms.here.get(key), file: terms.file.get(key) };
    const either = assertDefined(own.here ?? own.file, 'a term');
    const here = termOf(own.here?.value, histories.here[key]);
    const file = termOf(own.file?.value, histories.file[key]);
    const copies = [here, file];
    const leader = leaderOf(here, file);
    if (same(here.value, file.value)) return { side: 'here' as const, copies, decided: false };
    const unsettles =
      leader &&
      own[leader] &&
      booked.some(
        (place) => place.booking?.season === either.arranges && onlyIn(place) === otherThan(leader),
      );
    if (leader && !unsettles) {
      if (key !== 'usual' || merge.news[leader].size === 0)
        merge.news[leader].add(newsOf(own[leader], own[otherThan(leader)]));
      return { side: leader, copies, decided: false };
    }
    if (either.incidental) return { side: latest, copies, decided: true };
    const side = merge.choose(
      {
        about: headingOf(either),
        cause: unsettles
          ? 'They were changed on one machine, while the other played by them. A game that loses its place becomes a one-off.'
          : causeOfConflict(copies, 'changed'),
        here: own.here?.words ?? 'Taken out',
        file: own.file?.words ?? 'Taken out',
        afterwards: 'The other terms are in the bin.',
      },
      copies,
    );
    losers.add(otherThan(side));
    return { side, copies, decided: true };
  }

  const decisions = new Map(
    [...new Set([...terms.here.keys(), ...terms.file.keys()])].map((key) => [key, decide(key)]),
  );
  const plan = merging.join(
    { ...plans, winner: (key) => plans[decisions.get(key)?.side ?? 'here'] },
    booked.flatMap(({ booking }) => booking ?? []),
  );
  const joined = byKey(merging.terms(plan));
  const notes = new Set<string>();
  for (const [key, { side, copies, decided }] of decisions) {
    const [won, term] = [terms[side].get(key), joined.get(key)];
    const adjusted = !same(won?.value, term?.value);
    if (adjusted && term)
      notes.add(
        won
          ? `${term.owner}: the ${term.part} is now ${term.words}, to fit both copies.`
          : `${term.owner} is still needed, so it stays.`,
      );
    merge.keepVersions(campaign, key, copies, term?.value, decided || adjusted);
  }
  merge.notes.push(...notes);
  return { plan, losers };
}
