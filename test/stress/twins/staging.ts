import { bogATen } from '../../../games/bog-a-ten/rules';
import { isChart } from '../../../games/bog-a-ten/rules/chart/chart';
import { designedLagoons } from '../../../games/bog-a-ten/rules/lagoons/designed';
import { colours } from '../../../games/bog-a-ten/rules/entrants';
import { twists } from '../../../games/bog-a-ten/rules/night/twists';
import { usualTerms } from '../../../games/bog-a-ten/rules/open/state';
import { derby } from '../../../games/derby/rules';
import { presetSchema } from '../../../games/derby/rules/presets';
import { shippedTeams } from '../../../games/derby/rules/setup';
import { anyOptions } from '../../bots/bog-a-ten/play-out';
import { accepted } from '../../engine/sitting';
import { clubOptions } from '../../rules/bog-a-ten/arbitraries';
import { anyOutfit } from '../../rules/bog-a-ten/night';

const toss = (random) => random.below(2) === 0;
const anySource = (random) => random.pick(['real', 'dealt']);

/** Undo stops only at what a person did, so most seats are people's, for whom a random bot answers. */
const anySeat = (random, bots = true) =>
  bots && random.below(3) === 0
    ? { player: 'random', cards: 'dealt' }
    : { player: 'person', cards: anySource(random) };

const tabletop = { name: 'Models', unit: 'cm', islands: [{ name: 'Near' }, { name: 'Far' }] };

function anyPlacing(chart, seat, random) {
  if (!isChart(chart)) {
    const places = [{ on: 'deep' }, { on: 'beach', beach: 0 }, { on: 'island', island: random.below(2) }];
    return {
      do: 'place-model',
      seat,
      place: random.pick([...places, { on: 'stones', stone: 8, passed: 8 }]),
    };
  }
  const anywhere = [random.between(0, chart.width), random.between(0, chart.height)];
  const landmarks = [chart.exit, random.pick(chart.islands).centre, random.pick(chart.temple.stones)];
  return { do: 'place', seat, at: random.pick([anywhere, ...landmarks]) };
}

function anyHoldings(random) {
  const all = {
    men: random.below(5),
    integrity: random.pick([0, 3, 30]),
    red: random.below(4),
    black: random.below(4),
    idol: toss(random),
    jokers: random.below(3),
    hero: random.pick(['fit', 'wounded', 'dead']),
    wounded: toss(random),
  };
  return Object.fromEntries(random.shuffled(Object.entries(all)).slice(0, 1 + random.below(3)));
}

const anyNight = (crews, random) => ({
  crews: crews.map((crew) => ({ ...crew, outfit: anyOutfit(random) })),
  twist: random.pick(Object.keys(twists)),
});

const anyOpenTable = (_, random) => ({
  open: { ...usualTerms, asksFirst: toss(random), bots: 1 + random.below(2), cards: anySource(random) },
});

function anyAtTheDoor({ queue, berths }, random) {
  const { id } = random.pick([...queue, ...berths, { id: 'nobody' }]);
  const newcomer = `v${random.below(1e6)}`;
  const arrival = { do: 'arrive', id: newcomer, name: newcomer, ...(toss(random) && { phone: newcomer }) };
  const verb = random.pick([
    'let-in',
    'let-in',
    'turn-away',
    'leave',
    'present',
    'remove-name',
    'drop-phone',
  ]);
  return toss(random) ? arrival : { do: verb, id };
}

const lagoon = {
  game: bogATen,
  stage(random, isFull) {
    const drawn = random.below(6) === 0 ? null : random.pick(designedLagoons);
    const crews = colours
      .slice(0, isFull ? 2 + random.below(7) : 1 + random.below(4))
      .map((colour) => ({ name: colour, colour, ...anySeat(random, drawn !== null) }));
    const lots = { straws: anySource(random), balls: anySource(random) };
    const options = {
      ...anyOptions(random),
      ...Object.fromEntries(clubOptions.map((name) => [name, toss(random)])),
    };
    const occasion = drawn && [anyNight, anyOpenTable][random.below(4)]?.(crews, random);
    const setup = accepted(bogATen.setUp({ crews, options, ...lots, ...occasion }));
    const lastTurn = isFull ? 100 : 5 + random.below(25);
    return {
      setup: { ...setup, chart: drawn?.chart ?? tabletop },
      forceEnd({ turn, timeCalled, open }) {
        if (turn > lastTurn && !timeCalled) return { do: open ? 'close' : 'call-time' };
        return false;
      },
    };
  },
  /** Finding the routes of a map takes longer than a short game, and they are kept with that very object. */
  kept: ({ chart }) => ({ chart }),
  anyCommand({ chart }, state, random) {
    if (state.open && toss(random)) return anyAtTheDoor(state.open, random);
    const seat = random.below(state.crews.length);
    const colour = random.pick(colours);
    const seldom = [
      { do: 'wish', seat, wish: random.pick(['sit-out', 'return', 'return', 'retire', 'give-up']) },
      { do: 'join', crew: { name: colour, colour, ...anySeat(random) } },
      { do: 'seat', seat, ...anySeat(random) },
      { do: 'lots', straws: anySource(random), balls: anySource(random) },
      { do: 'hold-course' },
      { do: 'rethink', seat },
      { do: 'shuffled' },
    ];
    const often = [{ do: 'override', seat, set: anyHoldings(random) }, anyPlacing(chart, seat, random)];
    return random.pick(random.below(3) === 0 ? seldom : often);
  },
};

const bout = {
  game: derby,
  stage(random, isFull) {
    const sides = random
      .shuffled(shippedTeams)
      .slice(0, 2)
      .map((team) => ({ team, ...anySeat(random) }));
    const timed = random.below(5) === 0;
    const options = {
      preset: random.pick(presetSchema.options),
      halfLength: timed ? { minutes: 45 } : { jams: isFull ? random.pick([2, 4]) : 1 },
      jamRounds: isFull ? 5 + random.below(4) : random.pick([1, 1, 1, 2, 3]),
      ...random.pick([{}, {}, { stakes: 'league' }, { stakes: 'final' }]),
    };
    const jamsInHalf = isFull ? 3 : 1;
    return {
      setup: accepted(derby.setUp({ sides, options, ...(!isFull && { firstHalf: 2 }) })),
      forceEnd: ({ half, timeUp, results }) =>
        timed &&
        half <= 2 &&
        timeUp < half &&
        results.filter((jam) => jam.half === half).length >= jamsInHalf && { do: 'time-up' },
    };
  },
  kept: () => ({}),
  anyCommand(_, state, random) {
    const [seat, skater] = [random.below(2), random.below(10)];
    const order = () => random.pick(['always', 'always', 'jammers', 'never']);
    const often = [
      { do: 'set-score', seat, score: random.below(20) },
      { do: 'set-thrust', skater, thrust: random.below(4) },
      { do: 'place', skater, segment: random.below(36), lane: 1 + random.below(6) },
      { do: 'orders', seat, block: order(), whip: order(), foul: order() },
    ];
    const seldom = [
      { do: 'thrust', thrust: random.below(4) },
      { do: 'from-deck', fromDeck: toss(random) },
      { do: 'stop', stopping: toss(random) },
      { do: 'seat', seat, ...anySeat(random) },
      { do: random.pick(['deal-again', 'restart-jam']) },
    ];
    return random.pick(random.below(4) === 0 ? seldom : often);
  },
};

/** For each title: a set-up with random options, when time is called on it, and what an umpire might do in it. */
export const stagings = { [bogATen.id]: lagoon, [derby.id]: bout };
