import type { Seat } from '../../../../engine/game';
import { percent } from '../../../../engine/words';
import { distance } from '../../rules/chart/geometry';
import { standingPoint } from '../../rules/crew';
import { digOf } from '../../rules/gambles/digging';
import { oddsOfStoppingAll, retreatOf } from '../../rules/gambles/flight';
import { oddsOfHigher } from '../../rules/odds/gambles';
import { templeOddsOf } from '../../rules/odds/odds';
import { type Charted, crewAt, type StaticData } from '../../rules/play';
import { expectedLosses, proposeAim } from '../../rules/proposals/aim';
import { type Crew, type State, type TokenColour, tokenColourSchema } from '../../rules/state';
import { newFight } from '../../rules/turn/combat';
import { islandToSearch, searchesLeftOn } from '../../rules/turn/search';
import { beachName, measure, placeName } from '../../rules/words/phrases';
import { findsOf } from '../../rules/words/prompt-gambles';
import { isChart } from '../../rules/chart/chart';
import type { Option, PlainChoice } from '../../../../renderer/kit/choices/choice';
import type { PlannedMove } from '../board/planned-move';
import { crewColours } from './look';

function fighting(staticData: StaticData, crew: Crew, seat: Seat): Option {
  const fight = newFight(crew, seat);
  const { men, damage } = expectedLosses(
    staticData,
    crew,
    fight,
    fight.aim ?? proposeAim(staticData, crew, fight),
  );
  const [them, attack] =
    fight.foes.length > 1 ? ['all', 'Survivors attack.'] : ['it', 'Stop it, or it attacks.'];
  const launch = damage >= 0.5 ? `, ${Math.round(damage)} damage` : '';
  const stops = percent(oddsOfStoppingAll(staticData, crew, seat));
  return {
    ...{ key: 'F', label: 'Fight', answer: 'fight' },
    detail: attack,
    odds: `${stops} to stop ${them}. Average cost: ${men < 0.05 ? 'under 0.1' : men.toFixed(1)} men${launch}.`,
  };
}

function fleeing(staticData: StaticData, crew: Crew): Option {
  const { chart, options } = staticData;
  const { at, place } = retreatOf(staticData, crew);
  const where = place.on === 'beach' ? beachName(chart, place.beach) : placeName(chart, place);
  const far = isChart(chart) ? distance(at, crew.at) : 0;
  const way =
    crew.place.on === 'island' && place.on === 'beach'
      ? `Down to ${where}.`
      : far >= 0.5
        ? `Back ${measure(chart, far)} to ${where}: your move is lost.`
        : `To where you began the turn: ${where}.`;
  const search = islandToSearch(options, crew) === null ? '' : ' No search.';
  return { key: 'L', label: 'Flee', answer: 'flee', detail: `${way}${search}` };
}

function baiting({ options }: StaticData, crew: Crew, colour: TokenColour): Option {
  const left = crew.tokens[colour] - 1;
  const then = { ...crew, tokens: { ...crew.tokens, [colour]: left } };
  const search = islandToSearch(options, crew) === null ? 'stay here' : 'still search';
  return {
    ...{ key: colour === 'red' ? 'R' : 'B', label: `Throw ${colour}`, answer: colour },
    detail: `No fight, and you ${search}. Leaves ${left} ${colour}.`,
    odds: crew.idol
      ? undefined
      : `Temple: ${percent(templeOddsOf(then))}, from ${percent(templeOddsOf(crew))}.`,
  };
}

/** B49. */
export function reactionChoice(staticData: StaticData, view: State, seat: Seat): PlainChoice {
  const crew = crewAt(view, seat);
  const baits = tokenColourSchema.options.filter((colour) => crew.tokens[colour] > 0);
  return {
    explained: true,
    options: [
      fighting(staticData, crew, seat),
      fleeing(staticData, crew),
      ...baits.map((colour) => baiting(staticData, crew, colour)),
    ],
  };
}

/** B49: where a crew would flee to, for the board. Null if that is where it is. */
export function retreatPlan(staticData: Charted, crew: Crew): PlannedMove | null {
  const from = standingPoint(staticData.chart, crew);
  const to = standingPoint(staticData.chart, { ...crew, ...retreatOf(staticData, crew) });
  if (distance(from, to) < 0.5) return null;
  const plan = { from, range: 0, route: [from, to], passage: null, via: [], signs: [] };
  return { ...plan, colour: crewColours[crew.colour], goalName: 'Flee to here' };
}

/** B50. */
export function digChoice({ options }: StaticData, view: State): PlainChoice {
  const dig = digOf(view);
  const left = searchesLeftOn(options, crewAt(view, dig.seat), dig.island);
  const searches = left > 0 ? ', and your other search here' : '';
  return {
    explained: true,
    options: [
      {
        ...{ key: 'Y', label: 'Dig deeper', answer: true },
        detail: `Win 1 to 3 more, or lose ${findsOf(dig)}${searches}.`,
        odds: `${percent(oddsOfHigher(dig.card))} for a higher card.`,
      },
      { key: 'N', label: 'Stop', answer: false, detail: `Keep ${findsOf(dig)}${searches}.` },
    ],
  };
}
