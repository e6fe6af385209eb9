import { type Random, seeded } from '../../../../engine/random';
import { assertDefined } from '../../../../engine/refusal';
import { marked } from '../../../../engine/words';
import { blockerNames, jammerNames } from '../teams/made-up-names';
import { improvedTo, type Position, untrained } from '../teams/made-up-team';
import { budgets, costOf, type League, type Member } from '../teams/team';

/** D48. */
export const retiringEachSeason = 2;
export const seasonsOfRookie = 5;

/** `taken` are in lower case. */
function freshName(position: Position, taken: ReadonlySet<string>, random: Random): string {
  const names = random.shuffled(position === 'jammer' ? jammerNames : blockerNames);
  const isTaken = (name: string) => taken.has(name.toLowerCase());
  return names.find((name) => !isTaken(name)) ?? marked(assertDefined(names[0], 'a name'), 'junior', isTaken);
}

/** A newcomer who costs about so much (D2). Her name is added to those that are taken. */
export function rookie(position: Position, cost: number, taken: Set<string>, random: Random): Member {
  const name = freshName(position, taken, random);
  taken.add(name.toLowerCase());
  return improvedTo(untrained(name, position), position, cost, random);
}

/** D48: what the rookies on a team's shortlist cost, by where it finished among so many. */
export const costOfPick = (place: number, teams: number, league: League): number =>
  Math.round(((4 + (6 * (place - 1)) / (teams - 1)) * budgets[league]) / budgets.minor);

/** D47: so many points better than the skater whom she would replace. */
const veteransEdge = 3;

export function veteran(
  like: Member,
  position: Position,
  taken: ReadonlySet<string>,
  random: Random,
): Member {
  const { soul, speed, strategy, strength, abilities } = like;
  const sheet = { name: freshName(position, taken, random), soul, speed, strategy, strength, abilities };
  return improvedTo(sheet, position, costOf(sheet) + veteransEdge, random);
}

/** D48: a founding team's skaters in the order of their retiring, the dearer and the cheaper half by turns. */
export function inOrderOfAge(skaters: Member[], seed: string): Member[] {
  const random = seeded(seed, 'ages');
  const byCost = skaters.toSorted((a, b) => costOf(b) - costOf(a));
  const cheaper = random.shuffled(byCost.splice(Math.ceil(skaters.length / 2)));
  return random.shuffled(byCost).flatMap((her, i) => [her, ...cheaper.slice(i, i + 1)]);
}
