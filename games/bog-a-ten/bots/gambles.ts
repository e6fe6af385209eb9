import { ranks } from '../../../engine/cards';
import type { Seat } from '../../../engine/game';
import { sumOf } from '../../../engine/lists';
import { nearestExit } from '../rules/chart/chart';
import { distance } from '../rules/chart/geometry';
import { isInWater } from '../rules/crew';
import { digOf } from '../rules/gambles/digging';
import { oddsOfStoppingAll, type Reaction, safeOdds } from '../rules/gambles/flight';
import { type Pass, receiversFor } from '../rules/jokers/passing';
import { crewAt, isCharted, type StaticData } from '../rules/play';
import { lossesOfFighting, spareColour } from '../rules/proposals/gambles';
import { raceOf, turnsToEscape } from '../rules/race';
import { oddsOfTemple } from '../rules/odds/odds';
import { stonesLeft } from '../rules/turn/temple';
import type { Crew, State } from '../rules/state';
import { islandToSearch, searchesLeft, searchesLeftOn } from '../rules/turn/search';
import { tokensFor, valueOf } from '../rules/values';
import { loadsOf } from './jokers';
import { costOfMen, Costs, type Holdings, worthOfBait } from './planning/costs';
import { costOfVoyage } from './planning/steam';

/* The club bot's gambles. It counts everything in turns. */

/** In turns: a joker that is kept for Bog-A-Ten, or for whoever takes the first idol. */
const worthOfJoker = { withIdol: 0.7, without: 1.6 };

/** What it is worth to hurt a rival: a share of the encounter's cost, and some turns more if the rival has an idol. */
const spite = { share: 0.3, atIdol: 2 };

/** In turns: a search that is made now, where it would otherwise have been put off. */
const worthOfSearch = 1;

/** With models, the app cannot measure it. */
const usualVoyage = 120;

function voyageLeft(staticData: StaticData, { at, idol }: Crew): number {
  if (!isCharted(staticData)) return usualVoyage;
  const { chart } = staticData;
  const from = idol ? at : chart.temple.centre;
  return distance(at, from) + distance(from, nearestExit(chart, from));
}

/** What a crew would still have to spend on searches and the temple, with these men and tokens. */
function costWith({ options }: StaticData, crew: Crew, change: Partial<Holdings>, searchesLost = 0): number {
  const holdings = { men: crew.men, ...crew.tokens, ...change };
  const costs = Costs.of(options, crew);
  if (!crew.idol) {
    const searches = searchesLeft(options, crew);
    // A relief crew is no worse off than one man would be. Without one, all is to do again.
    if (holdings.men === 0)
      return costs.ahead({ ...holdings, men: 1 }, searches) + (options.relief ? 0 : costs.death);
    return costs.ahead(holdings, searches - searchesLost);
  }
  const { men, red, black } = holdings;
  return men === 0 ? costs.death : (costOfMen[men] ?? 0) - worthOfBait * Math.min(2, red + black);
}

/** B50, looking one card ahead. */
export function wantsToDig(staticData: StaticData, state: State): boolean {
  const { seat, card, found, island } = digOf(state);
  const crew = crewAt(state, seat);
  const { red, black } = crew.tokens;
  const robbed = { red: Math.max(0, red - found.red), black: Math.max(0, black - found.black) };
  const ifWoken = costWith(staticData, crew, robbed, searchesLeftOn(staticData.options, crew, island));
  const ifDug = sumOf(ranks, (rank) => {
    const next = { ...card, rank };
    if (valueOf(next) <= valueOf(card)) return ifWoken;
    const more = tokensFor(next);
    return (
      (costWith(staticData, crew, { red: red + more }) +
        costWith(staticData, crew, { black: black + more })) /
      2
    );
  });
  return ifDug / ranks.length < costWith(staticData, crew, {});
}

/** With worse odds than these, even a crew that is losing does better to creep and hope that the others die. */
const leastOddsToRun = 0.2;

/**
 * B51: a crew that would lose by creeping runs, while it has some chance of surviving the runs that it needs. In a crowd
 * a narrow lead is not enough, since some rival will run and live.
 */
export function mustRun(staticData: StaticData, state: State, seat: Seat): boolean {
  const crew = crewAt(state, seat);
  const { men, tokens } = crew;
  const race = raceOf(staticData, state).map(({ turns }) => turns);
  const rivals = race.toSpliced(seat, 1).filter(Number.isFinite);
  const behind = (race[seat] ?? 0) - Math.min(...rivals);
  if (behind + Math.floor(rivals.length / 2) <= 0) return false;
  const left = stonesLeft(crew);
  const runs = Math.max(1, Math.min(behind, Math.floor(left / (2 * staticData.options.stonesPerTurn))));
  return oddsOfTemple(men, tokens.red, tokens.black, left + runs) >= leastOddsToRun;
}

function costOfFighting(staticData: StaticData, crew: Crew, seat: Seat): number {
  const { men, damage } = lossesOfFighting(staticData, crew, seat);
  const [lost, voyage] = [Math.ceil(men), voyageLeft(staticData, crew)];
  const ofMen =
    costWith(staticData, crew, { men: Math.max(0, crew.men - lost) }) - costWith(staticData, crew, {});
  // A blow that lands does about six.
  const blow = Math.max(6, Math.round(damage));
  const ofBlow =
    costOfVoyage(voyage, Math.max(0, crew.integrity - blow)) - costOfVoyage(voyage, crew.integrity);
  return (lost > 0 ? (Math.max(ofMen, 0.5 * lost) * men) / lost : 0) + (Math.max(0, ofBlow) * damage) / blow;
}

const searchAtStake = ({ options }: StaticData, crew: Crew): number =>
  !crew.idol && islandToSearch(options, crew) !== null ? worthOfSearch : 0;

/** B49: what each answer costs, beside a turn in which nothing came. The cheapest is first. */
function reactionsFor(staticData: StaticData, crew: Crew, seat: Seat): { answer: Reaction; cost: number }[] {
  const search = searchAtStake(staticData, crew);
  const colour = spareColour(crew.tokens);
  const left = crew.tokens[colour] - 1;
  const bait =
    left < 0 ? Infinity : costWith(staticData, crew, { [colour]: left }) - costWith(staticData, crew, {});
  const reactions: { answer: Reaction; cost: number }[] = [
    { answer: 'flee', cost: crew.place.on === 'island' ? search : 1 },
    { answer: colour, cost: bait },
    { answer: 'fight', cost: search + costOfFighting(staticData, crew, seat) },
  ];
  return reactions.sort((a, b) => a.cost - b.cost);
}

export const reactionOf = (staticData: StaticData, state: State, seat: Seat): Reaction =>
  reactionsFor(staticData, crewAt(state, seat), seat)[0]?.answer ?? 'fight';

function costOfMeeting(staticData: StaticData, crew: Crew, seat: Seat): number {
  if (crew.met.length === 0) return 0;
  const hasChoice = staticData.options.flight && oddsOfStoppingAll(staticData, crew, seat) < safeOdds;
  const reactions = reactionsFor(staticData, crew, seat).filter(
    ({ answer }) => hasChoice || answer === 'fight',
  );
  return reactions[0]?.cost ?? 0;
}

/** B36: its worst encounter, after the crew that is nearest to escaping. One in the water has more to lose. */
export function bestPass(staticData: StaticData, state: State, seat: Seat): Exclude<Pass, 'keep'> {
  const behind = (other: Crew) => turnsToEscape(staticData, state, other) - Number(isInWater(other));
  const [first] = receiversFor(state, seat)
    .map((to) => ({ to, turns: behind(crewAt(state, to)) }))
    .sort((a, b) => a.turns - b.turns);
  const loads = loadsOf(staticData, crewAt(state, seat));
  return { encounter: Math.max(0, loads.indexOf(Math.max(...loads))), to: first?.to ?? seat };
}

/** Whether a pass sends real trouble after a crew that has an idol. */
function holdsUpIdol(
  staticData: StaticData,
  state: State,
  { met }: Crew,
  { encounter, to }: Exclude<Pass, 'keep'>,
): boolean {
  const rival = { ...crewAt(state, to), met: met.slice(encounter, encounter + 1) };
  return rival.idol && oddsOfStoppingAll(staticData, rival, to) < safeOdds;
}

/** B52: it plays the joker where that saves more than a joker is worth. */
export function weighPass(staticData: StaticData, state: State, seat: Seat): Pass {
  const pass = bestPass(staticData, state, seat);
  if (state.bogATen) return pass;
  const crew = crewAt(state, seat);
  const rid = { ...crew, met: crew.met.toSpliced(pass.encounter, 1) };
  const saved = costOfMeeting(staticData, crew, seat) - costOfMeeting(staticData, rid, seat);
  const worth = saved * (1 + spite.share) + (holdsUpIdol(staticData, state, crew, pass) ? spite.atIdol : 0);
  return worth > worthOfJoker[crew.idol ? 'withIdol' : 'without'] ? pass : 'keep';
}
