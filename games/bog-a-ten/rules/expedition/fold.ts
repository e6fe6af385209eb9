import { seeded } from '../../../../engine/random';
import { assertDefined } from '../../../../engine/refusal';
import { isFinished, type Played } from '../../../../engine/series';
import { crewFor, crewsOf, type Plan } from '../season/plan';
import { crewIn, type SeasonRecord } from '../season/standings';
import type { Tally } from '../season/tally';
import { gapLeft, outfitChanges, purseChanges, relicChanges } from './changes';
import { byNight, type Choice, type Night } from './choices';
import { afterPort, asItSailed, type Company, founded, paid } from './company';
import { comeHome, type Homecoming } from './homecoming';
import { comingNight, expeditionOf, nightOf } from './nights';
import { money, takingsOf } from './purse';
import { type Remains, remainsAfter } from './remains';
import { rivalsPay } from './solo';

/** A finished game, and what came of it. */
export interface NightLog extends Night {
  game: Played<Tally> & { tally: Tally };
  /** By seat. A guest has no member, and a crew with no named men no homecoming. */
  crews: { member: number | null; takings: number; homecoming: Homecoming | null }[];
  named: Remains['beasts'];
}

/** An expedition as its crews come into port before a night. */
export interface Books {
  companies: Map<number, Company>;
  remains: Remains;
  logs: NightLog[];
  changes: { season: number; text: string }[];
}

interface Folding extends Books {
  plan: Plan;
  /** The names of men, launches and creatures. */
  taken: Set<string>;
  /** By crew: the difference in its purse that has been told of. */
  gaps: Map<number, number>;
  /** By crew: the member as whom it last sailed, if that game is over. Only then is it known what it should have now. */
  lastSailedAs: Map<number, number | 'under-way'>;
}

/** What a crew chose in one port, under any of its members' ids. */
export const choicesOf = (plan: Plan, crew: number, night: Night): Choice[] =>
  expeditionOf(plan).choices.filter(
    (choice) => byNight(choice, night) === 0 && crewFor(plan, choice.member)?.id === crew,
  );

function tell(books: Books, { season }: Night, texts: string[]): void {
  books.changes.push(...texts.map((text) => ({ season, text })));
}

function comparePurses(books: Folding, night: Night): void {
  for (const company of books.companies.values()) {
    const own = choicesOf(books.plan, company.id, night).filter(({ member }) => member === company.id);
    if (own.length === 0 || books.lastSailedAs.get(company.id) === 'under-way') continue;
    tell(books, night, purseChanges(company, own, night.night, books.gaps.get(company.id) ?? 0));
    books.gaps.set(company.id, gapLeft(company, own));
  }
}

/** B62: the wage is for every crew, so one that was away, or joins late, is not left behind. */
function payAll(books: Folding, night: Night, crews: NightLog['crews']): void {
  for (const [id, company] of books.companies) {
    const takings = Math.max(0, ...crews.flatMap((crew) => (crew.member === id ? crew.takings : [])));
    books.companies.set(id, paid(company, money.wage + takings + rivalsPay(books.plan, id, night)));
  }
}

function sailed(books: Folding, game: NightLog['game']): NightLog {
  const { plan, companies, taken, lastSailedAs } = books;
  const { members, tally } = game;
  const night = nightOf(game);
  const occasion = (who: string) => ({
    ...{ ...night, lagoon: tally.lagoon, taken },
    random: seeded(expeditionOf(plan).seed, night.season, night.night, who),
  });
  const crews = tally.crews.map((voyage, seat) => {
    const company = companies.get(crewIn(plan, members, seat, voyage.name)?.id ?? -1);
    const [outfit, report, booked] = [
      tally.night?.outfits[seat],
      tally.night?.report.crews[seat],
      members[seat],
    ];
    const entry = { member: company?.id ?? null, takings: takingsOf(voyage, report), homecoming: null };
    if (!company || !outfit || !report || booked === undefined) return entry;
    if (lastSailedAs.get(company.id) === booked)
      tell(books, night, outfitChanges(company, outfit, night.night));
    lastSailedAs.set(company.id, booked);
    for (const name of [outfit.launch, ...outfit.men.map((man) => man.name)]) taken.add(name);
    const after = comeHome(asItSailed(company, outfit), outfit, report, occasion(outfit.launch));
    companies.set(company.id, after.company);
    return { ...entry, homecoming: after.homecoming };
  });
  const before = books.remains;
  if (tally.night) {
    tell(books, night, relicChanges(before, tally.night.relics, night.night));
    books.remains = remainsAfter(before, tally.night, occasion('the lagoon'));
  }
  return {
    ...night,
    game,
    crews,
    named: books.remains.beasts.filter((each) => !before.beasts.includes(each)),
  };
}

function play(books: Folding, game: Played<Tally>): void {
  const log = isFinished(game) ? sailed(books, game) : null;
  if (log) books.logs.push(log);
  else for (const id of game.members) books.lastSailedAs.set(crewFor(books.plan, id)?.id ?? id, 'under-way');
  payAll(books, nightOf(game), log?.crews ?? []);
}

/** All that carries over, worked out from the games and the choices, up to the port after a season's latest game. */
export function booksOf(record: SeasonRecord, season = record.plan.seasons.length): Books {
  const { plan, played } = record;
  const { seed, choices } = expeditionOf(plan);
  const books: Folding = {
    ...{ plan, taken: new Set(), gaps: new Map(), lastSailedAs: new Map(), logs: [], changes: [] },
    companies: new Map(crewsOf(plan).map((crew) => [crew.id, founded(seed, crew)])),
    remains: { beasts: [], wrecks: [] },
  };
  const coming = comingNight(record, season);
  const nights = [...played.map(nightOf), ...choices]
    .filter((night) => byNight(night, coming) < 0)
    .sort(byNight)
    .filter((night, i, all) => byNight(night, all[i + 1] ?? coming) !== 0);
  for (const night of nights) {
    comparePurses(books, night);
    for (const [id, company] of books.companies)
      books.companies.set(id, afterPort(company, choicesOf(plan, id, night)));
    for (const game of played) if (byNight(nightOf(game), night) === 0) play(books, game);
  }
  comparePurses(books, coming);
  return books;
}

export const companyIn = ({ companies }: Books, crew: number): Company =>
  assertDefined(companies.get(crew), `crew ${crew}`);

/** Every crew as it would sail next, with what it has bought in port. */
export function companiesOf(record: SeasonRecord, season = record.plan.seasons.length): Company[] {
  const coming = comingNight(record, season);
  return [...booksOf(record, season).companies.values()].map((company) =>
    afterPort(company, choicesOf(record.plan, company.id, coming)),
  );
}
