import { same } from '../../../../engine/json';
import type { PlanTerm } from '../../../../engine/merging';
import { assertDefined } from '../../../../engine/refusal';
import type { Side } from '../../../../protocol/transfer';
import { sideAhead, termOf } from '../../versions/term';
import { onlyIn, type Place } from './places';
import { type CampaignCopies, type Merge, otherThan, causeOfConflict } from './merge';

const byKey = (terms: PlanTerm[]) => new Map(terms.map((term) => [term.key, term]));

const headingOf = ({ owner, part }: PlanTerm) => `${owner}, ${part}`;

function describeChange(winner: PlanTerm | undefined, loser: PlanTerm | undefined): string {
  if (winner && loser) return `${headingOf(loser)}: ${winner.words}`;
  return winner ? winner.owner : `${loser?.owner}, taken out`;
}

/** Merges two plans term by term. `losers` are the copies that had a value which the user chose against. */
export function mergePlans(merge: Merge, campaign: CampaignCopies, places: Place[]) {
  const { filed, series, plans, histories } = campaign;
  const { merging } = series;
  const terms = { here: byKey(merging.terms(plans.here)), file: byKey(merging.terms(plans.file)) };
  const kept = places.filter(({ newSlot }) => newSlot);
  const last = kept.at(-1);
  const latest = (last && onlyIn(last)) ?? 'here';
  const losers = new Set<Side>();

  function decide(key: string) {
    const own = { here: terms.here.get(key), file: terms.file.get(key) };
    const either = assertDefined(own.here ?? own.file, 'a term');
    const here = termOf(own.here?.value, histories.here[key]);
    const file = termOf(own.file?.value, histories.file[key]);
    const copies = [here, file];
    const ahead = sideAhead(here, file);
    if (same(here.value, file.value)) return { side: 'here' as const, copies, decided: false };
    // A change to how a season is arranged needs a question if the other copy has played a game by the old terms.
    const unsettles =
      ahead &&
      own[ahead] &&
      kept.some((place) => place.newSlot?.season === either.arranges && onlyIn(place) === otherThan(ahead));
    if (ahead && !unsettles) {
      if (key !== 'usual' || merge.changes[ahead].size === 0)
        merge.changes[ahead].add(describeChange(own[ahead], own[otherThan(ahead)]));
      return { side: ahead, copies, decided: false };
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
    kept.flatMap(({ newSlot }) => newSlot ?? []),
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
    merge.keepVersions(filed.id, key, copies, term?.value, decided || adjusted);
  }
  merge.notes.push(...notes);
  return { plan, losers };
}
