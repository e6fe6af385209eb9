import { seeded } from '../../../../engine/random';
import { assertDefined } from '../../../../engine/refusal';
import { planOf } from '../league/plan';
import { type LeagueRecord, seasonOf } from '../league/table';
import { abilitiesFor, type Position, positions, positionsOf } from '../teams/made-up-team';
import { attributes, costOf, squadSize } from '../teams/team';
import { placeOf } from './board';
import { type Act, type Choice, type Gain, idOf, isActivity, isIn, type Week } from './choices';
import { careerOf, foundersOf, type OpenWeek, withChoices } from './fold';
import { costOfPick, rookie, veteran } from './recruits';
import { canGain, type CareerSkater, costOfGain, isAiling, isOut } from './skater';
import { namesIn, type Squad } from './squad';

export interface Offer {
  act: Act;
  chosen: boolean;
  /** Why it cannot be chosen now. */
  barred?: string;
}

export const thisWeek = ({ club, season, week }: Squad): Week => ({ member: club.id, season, week });

/** D47. */
export const activitiesAllowed = ({ beaten }: Squad): number => (beaten ? 2 : 1);

export const positionOf = ({ skaters }: Squad, her: CareerSkater): Position =>
  her.draftedAs ??
  assertDefined(positionsOf(skaters.map(({ sheet }) => sheet))[skaters.indexOf(her)], 'a position');

/** Those who play a position, the best first. */
const playing = (squad: Squad, position: Position): CareerSkater[] =>
  squad.skaters
    .filter((her) => positionOf(squad, her) === position)
    .sort((a, b) => costOf(b.sheet) - costOf(a.sheet));

/** The names that a newcomer must not have. This week's own newcomers are left out, so that the offers stay as they are. */
function namesTaken({ plan }: LeagueRecord, squad: Squad): Set<string> {
  const arrivals = careerOf(plan).choices.flatMap((choice) =>
    'skater' in choice.act && !isIn(choice, thisWeek(squad)) ? choice.act.skater.name.toLowerCase() : [],
  );
  return new Set([...foundersOf(plan, squad.season), ...arrivals, ...namesIn(squad)]);
}

/** D48: a jammer, a pivot and a blocker, who are better the lower the team finished. */
function shortlist(record: LeagueRecord, squad: Squad, taken: Set<string>): Act[] {
  const { club, seed, season, skaters } = squad;
  if (season === 1 || skaters.length >= squadSize.most) return [];
  const { choices } = careerOf(record.plan);
  const isEarlierPick = (choice: Choice) =>
    choice.act.kind === 'draft' &&
    choice.member === club.id &&
    choice.season === season &&
    choice.week < squad.week;
  if (choices.some(isEarlierPick)) return [];
  const last = seasonOf(record, season - 1);
  const place = placeOf(last, club.id);
  const cost = costOfPick(place, last.table.length, planOf(record.plan, season).league);
  return positions.map((position) => {
    const skater = rookie(position, cost, taken, seeded(seed, 'draft', season, position));
    return { kind: 'draft', skater, place, position };
  });
}

/** D47: a veteran to replace the second best in a position, once a season. */
function signing(squad: Squad, taken: Set<string>): Act[] {
  if (squad.skaters.some(({ arrival }) => arrival === 'signing')) return [];
  const random = seeded(squad.seed, 'signing', squad.season, squad.week);
  const position = random.pick(positions);
  return playing(squad, position)
    .slice(1, 2)
    .map(({ sheet }) => ({
      kind: 'sign',
      skater: veteran(sheet, position, taken, random),
      replaces: sheet.name,
    }));
}

/** D47: the best in each position who is fit for it. */
const training = (squad: Squad): Act[] =>
  positions.flatMap((position) => {
    const her = playing(squad, position).find((each) => !isOut(each) && each.arrival !== 'signing');
    return her ? { kind: 'train', name: her.sheet.name } : [];
  });

/** D45: any attribute, and two of the abilities that suit her. */
function gainsFor(squad: Squad, her: CareerSkater): Gain[] {
  const suited = seeded(squad.seed, 'talents', her.sheet.name).shuffled(abilitiesFor(positionOf(squad, her)));
  const open = (gains: readonly Gain[]) => gains.filter((gain) => canGain(her, gain));
  return [...open(attributes), ...open(suited).slice(0, 2)];
}

function growths(squad: Squad): Omit<Offer, 'chosen'>[] {
  return squad.skaters.flatMap((her) => {
    const offers = gainsFor(squad, her).map((gain) => {
      const cost = costOfGain(her, gain);
      const act: Act = { kind: 'grow', name: her.sheet.name, gain, cost };
      return cost > her.experience
        ? { act, barred: `She needs ${cost - her.experience} more experience.` }
        : { act };
    });
    return offers.some(({ barred }) => !barred) ? offers : [];
  });
}

function whyNot(act: Act, { squad, chosen }: OpenWeek): string | undefined {
  if (act.kind === 'draft') return undefined;
  const acts = chosen.map((choice) => choice.act);
  const allowed = activitiesAllowed(squad);
  if (act.kind === 'rest' && !squad.skaters.some(isAiling)) return 'Nobody is sore or hurt.';
  if (act.kind === 'sign' && acts.some((each) => 'name' in each && each.name === act.replaces))
    return `You have other plans for ${act.replaces}.`;
  if (act.kind === 'train' && acts.some((each) => each.kind === 'sign' && each.replaces === act.name))
    return 'She is being let go.';
  // With one to choose, a new choice simply takes the place of the old.
  return allowed > 1 && chosen.filter(isActivity).length >= allowed
    ? 'Take one of the others back first.'
    : undefined;
}

/** The team as its skaters choose how to grow: after the week's training, and before any growth. */
export const beforeGrowing = ({ squad, chosen }: OpenWeek): Squad =>
  withChoices(
    squad,
    chosen.filter(({ act }) => act.kind !== 'grow'),
  );

/** Whether a team has anything behind it. Nothing is chosen before its very first bout. */
const hasBegun = ({ season, week, skaters, former }: Squad): boolean =>
  week > 1 || [...skaters, ...former].some(({ firstSeason }) => firstSeason < season);

/** D45, D47, D48: all that a team could choose this week. What it has chosen is among them, even if it is no longer on offer. */
export function offersFor(record: LeagueRecord, open: OpenWeek): Offer[] {
  const { squad, chosen } = open;
  const taken = namesTaken(record, squad);
  const picks = shortlist(record, squad, taken);
  const doings: Act[] = hasBegun(squad)
    ? [{ kind: 'rest' }, { kind: 'scout' }, ...training(squad), ...signing(squad, taken)]
    : [];
  const offers = new Map<string, Offer>();
  for (const act of [...picks, ...doings])
    offers.set(idOf(act), { act, chosen: false, barred: whyNot(act, open) });
  for (const offer of growths(beforeGrowing(open))) offers.set(idOf(offer.act), { ...offer, chosen: false });
  if (offers.size > 0) offers.set('ready', { act: { kind: 'ready' }, chosen: false });
  for (const { act } of chosen) offers.set(idOf(act), { act, chosen: true });
  return [...offers.values()];
}
