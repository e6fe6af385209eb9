import type { Drawn } from '../../../engine/chance';
import { defineGame, type RefereeDefinition, step } from '../../../engine/define';
import type { Seat, Step } from '../../../engine/game';
import { copy } from '../../../engine/json';
import type { Random } from '../../../engine/random';
import { rememberingLast } from '../../../engine/lists';
import { isRefusal } from '../../../engine/refusal';
import { takeAnswer } from './answers';
import { challenges } from './challenges';
import { countSetAside, takeCommand } from './umpire/commands';
import { isInGame, newCrew } from './crew';
import { type Epilogue, epilogueOf } from './epilogue';
import { type Event, eventSchema } from './events';
import { faults, misfits } from './faults';
import { freshCrew } from './gambles/relief';
import { guide } from './guide/script';
import { lagoonFormat } from './lagoons/format';
import { readState } from './migrate';
import { staticDataOf } from './night/static-data';
import { openReferee } from './open/referee';
import { draftOf, type Play, type StaticData } from './play';
import { openQuestions, type Question } from './questions';
import { rank } from './ranking';
import { isImplied, mayYetAsk } from './replaying';
import { seasons } from './season';
import { type Setup, setUp, setupSchema } from './setup';
import { buildShoe, freshShoe } from './shoe';
import { freshPassing, freshRivalry, type State, stateSchema } from './state';
import { beginTurn, playOn } from './turn/turn';
import { balls } from './wildlife/creatures';
import { houseRulesFormat } from './wildlife/house-rules';
import { narrate } from './words/narrate';

export interface BogATen {
  setup: Setup;
  state: State;
  question: Question;
  event: Event;
  view: State;
  staticData: StaticData;
  epilogue: Epilogue;
}

function start(staticData: StaticData, setup: Setup): Step<State, Event> {
  const state: State = {
    turn: 0,
    phase: 'movement',
    crews: setup.crews.map((entrant, seat) =>
      freshCrew(
        staticData,
        newCrew(staticData.chart, entrant, setup.marks?.[seat] ?? seat, 1),
        1,
        entrant.outfit,
      ),
    ),
    holding: false,
    bogATen: null,
    fight: null,
    lastFight: null,
    errand: null,
    passing: freshPassing(),
    rivalry: freshRivalry(),
    clash: null,
    lastClash: null,
    timeCalled: false,
    straws: setup.straws,
    balls: setup.balls,
    shoe: freshShoe(setup.options.jokers),
    dealt: { shuffle: 0, place: 0, jokers: setup.options.jokers, lots: 0 },
  };
  const events: Event[] = setup.twist ? [{ type: 'twist', rule: 'B56' }] : [];
  beginTurn({ ...staticData, state, events });
  return { state, events };
}

function shuffle(state: State, question: Question, random: Random): Drawn[] {
  if (question.type !== 'chance') return [];
  if (question.ask.kind === 'card') return buildShoe(random, state.dealt.jokers);
  const lots = question.for === 'ball' ? balls.map(String) : question.ask.lots.map(({ id }) => id);
  return random.shuffled(lots).map((lot) => ({ lot }));
}

function referee(setup: Setup): RefereeDefinition<BogATen> {
  const staticData = staticDataOf(setup);
  const { chart, options, fauna, house, night } = staticData;

  const playOf = (state: State): Play => ({
    chart,
    options,
    fauna,
    house,
    night,
    state: draftOf(state),
    events: [],
  });

  const keyOf = (state: State, seat: Seat) =>
    openQuestions(staticData, state).find((each) => each.seat === seat)?.key;

  const ordinary: RefereeDefinition<BogATen> = {
    staticData,
    start: () => start(staticData, setup),
    // A state's questions are asked for several times running.
    questions: rememberingLast((state: State) => openQuestions(staticData, state)),
    apply: (state, question, answer) =>
      step(playOf(state), (play) => takeAnswer(play, question, answer), playOn),
    command(state, command, by) {
      const next = step(playOf(state), (play) => takeCommand(play, command, by), playOn);
      // B35: a card is owed for a kept joker only while the umpire leaves that question open.
      if (isRefusal(next)) return next;
      for (const [seat, crew] of next.state.crews.entries())
        if (crew.again > 0 && keyOf(next.state, seat) !== keyOf(state, seat)) crew.again = 0;
      return next;
    },
    outcome: (state) => (state.phase === 'over' ? rank(state) : null),
    seats: (state) =>
      state.crews.map((crew) => ({ name: crew.name, player: crew.player, inGame: isInGame(crew) })),
    chapter: (state) => state.turn,
    mayYetAsk,
    isImplied: (state, input) => isImplied(staticData, state, input),
    countSetAside,
    shuffle,

    narrate: (view, event) => narrate(staticData, view, event),
    epilogue: (past) => epilogueOf(staticData, past),
    sample: (view) => copy(view),
    faults: (state) => faults(staticData, state),
    misfits: (state) => misfits(staticData, state),
  };
  return setup.open ? openReferee(ordinary, staticData, setup.open) : ordinary;
}

export const bogATen = defineGame<BogATen>({
  id: 'bog-a-ten',
  title: 'Bog-A-Ten',
  rulesVersion: 3,
  stateVersion: 3,
  setUp,
  referee,
  formats: [lagoonFormat, houseRulesFormat],
  challenges,
  pauseAfter: ['woke', 'tentacles', 'sank', 'idol', 'escaped', 'wiped-out'],
  guide,
  series: seasons,
  schemas: { setup: setupSchema, state: stateSchema, event: eventSchema },
  migrate: { state: readState },
});
