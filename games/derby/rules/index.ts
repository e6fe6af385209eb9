import { defineGame, type RefereeDefinition, step } from '../../../engine/define';
import type { Clock, Seat } from '../../../engine/game';
import type { Random } from '../../../engine/random';
import { rememberingLast } from '../../../engine/lists';
import { assertDefined } from '../../../engine/refusal';
import { takeAnswer } from './answers';
import { type Bout, coachOf, draftOf, forBoth, of, type Play, seats, type StaticData } from './bout';
import { cardOf, type Held, wholeDeck } from './cards/cards';
import { challenges } from './challenges';
import { takeCommand } from './umpire/commands';
import { freshDeck, pilesOf } from './cards/deck';
import { type Event, eventSchema } from './events';
import { faults } from './faults';
import { guide } from './guide/script';
import { playOn } from './flow';
import { noteHighlights } from './jam/highlights';
import { callLineUps, winnerOf } from './jam/jam';
import { leagues } from './league';
import { migrateState } from './migrate';
import { ordering } from './ordering';
import { presetOf } from './presets';
import { type Question, questionFor } from './questions';
import { type Setup, setUp, setupSchema, teamsOf, withOwnShortNames } from './setup';
import { type Coach, type Form, type State, stateSchema } from './state';
import { teamFormat } from './teams/format';
import { faceDownEvent, faceDownKeys, questionView, sample, viewOf } from './view';
import { narrate } from './words/narrate';
import { usualOrders } from './jam/zones';

export interface Derby {
  setup: Setup;
  state: State;
  question: Question;
  event: Event;
  view: State;
  staticData: StaticData;
}

function newCoach(setup: Setup, seat: Seat): Coach {
  const { player, cards, absent: hurt } = of(setup.sides, seat);
  const absent = presetOf(setup).setSkaters ? [] : hurt;
  const forms = of(teamsOf(setup), seat).skaters.map((_, member): Form => ({
    ...(absent?.includes(member) && { absent: true }),
    ...{ injuries: [], strain: 0, streak: 0, penalties: 0, box: null, excused: false },
    ...{ jams: 0, points: 0, blocks: 0, hits: 0 },
  }));
  return {
    ...{ player, cards, lineUp: null, chosen: false, mustLayOut: false },
    orders: { ...usualOrders },
    ledger: { score: 0, forms, used: [] },
    deck: freshDeck(cards === 'real', 0),
  };
}

const beforeTheBout = (setup: Setup): State => ({
  ...{
    phase: 'break',
    number: 1,
    half: setup.firstHalf ?? 1,
    take: 1,
    bench: [],
    jam: null,
    activation: null,
  },
  ...{ results: [], timeUp: 0, stopping: false, forfeits: [], needs: [] },
  coaches: forBoth((seat) => newCoach(setup, seat)),
});

/**
 * One order of all 52 cards serves a whole shuffle. The next card is the first of them that is still in the deck.
 * It fills the places already drawn too, since a spare is dealt from the first place and must be in the deck.
 */
function shuffle(state: State, question: Question, random: Random) {
  const { stock, drawn } = pilesOf(state, assertDefined(question.seat, 'a seat'));
  const left = random.shuffled(wholeDeck).filter((card) => stock.includes(card));
  const next = assertDefined(left[0], 'a card in the deck');
  return Array<Held>(drawn).fill(next).concat(left).map(cardOf);
}

/** D7. It stands still at half-time, and once a bout has been stopped. */
function clock({ state, options: { halfLength } }: Bout): Clock | null {
  const { half, phase, results } = state;
  if (!('minutes' in halfLength) || half > 2 || state.timeUp === half || phase === 'over') return null;
  const stopped = phase === 'break' && (state.stopping || results.at(-1)?.half !== half);
  return { name: `half ${half}`, length: halfLength.minutes * 60_000, stopped, command: { do: 'time-up' } };
}

function finishStep(play: Play): void {
  playOn(play);
  noteHighlights(play);
}

function referee(setup: Setup): RefereeDefinition<Derby> {
  const teams = teamsOf(setup);
  const { options } = setup;
  const playOf = (state: State): Play => ({ teams, options, state: draftOf(state), events: [] });

  return {
    staticData: {
      ...{ teams, options },
      ...(setup.career && { career: setup.career }),
      ...(presetOf(setup).setSkaters && { sheets: forBoth((seat) => of(setup.sides, seat).team) }),
    },
    start() {
      const play: Play = { teams, options, state: beforeTheBout(setup), events: [] };
      callLineUps(play);
      playOn(play);
      return { state: play.state, events: play.events };
    },
    // Proposals take some finding, and the host asks for a state's questions several times.
    questions: rememberingLast((state: State) =>
      state.needs.map((need) => questionFor({ teams, options, state }, need)),
    ),
    apply: (state, question, answer) =>
      step(playOf(state), (play) => takeAnswer(play, question, answer), finishStep),
    command: (state, command, by) =>
      step(playOf(state), (play) => takeCommand(play, command, by), finishStep),
    outcome(state) {
      if (state.phase !== 'over') return null;
      const winner = winnerOf(state);
      return {
        winners: winner === null ? [] : [winner],
        places: seats.map((seat) => (winner === null || seat === winner ? 1 : 2)),
      };
    },
    seats: (state) =>
      seats.map((seat) => ({
        name: of(teams, seat).name,
        player: coachOf(state, seat).player,
        inGame: true,
      })),
    chapter: (state) => state.number,
    ordering,
    clock: (state) => clock({ teams, options, state }),
    shuffle,
    show: {
      state: (state, viewer) => viewOf({ teams, options, state }, viewer),
      question: questionView,
      faceDown: { keys: (state) => faceDownKeys({ teams, options }, state), event: faceDownEvent },
    },
    narrate: (_, event) => narrate({ teams, options }, event),
    sample: (view, random) => sample({ teams, options }, view, random),
    faults: (state) => faults({ teams, options, state }),
  };
}

export const derby = defineGame<Derby>({
  id: 'derby',
  title: 'Hell on Eight Wheels',
  chapterWord: 'jam',
  rulesVersion: 3,
  stateVersion: 3,
  setUp,
  referee,
  formats: [teamFormat],
  challenges,
  pauseAfter: ['pace', 'foul', 'lead', 'scored', 'whipped', 'star-pass', 'penalty', 'injured'],
  guide,
  series: leagues,
  schemas: { setup: setupSchema.transform(withOwnShortNames), state: stateSchema, event: eventSchema },
  migrate: { state: migrateState },
});
