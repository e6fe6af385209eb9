import { type RefereeDefinition, step } from '../../../../engine/define';
import { brokenOf, type Seat } from '../../../../engine/game';
import { isRefusal } from '../../../../engine/refusal';
import type { BogATen } from '..';
import { takeAnswer } from '../answers';
import { isInGame } from '../crew';
import { maxCrews } from '../entrants';
import { draftOf, type Play, type StaticData } from '../play';
import type { Question } from '../questions';
import { refuse } from '../refusals';
import type { State } from '../state';
import { playOn } from '../turn/turn';
import { isOpenCommand, takeOpenCommand } from './commands';
import { doorOf } from './door';
import { noteDepartures } from './leaving';
import { noteCast } from './names';
import { seatBot, seatNewcomer } from './seating';
import { changeTable, newOpenTable, tableOf, type Terms } from './state';
import {
  clockOf,
  isPassedOver,
  isPersonPlaying,
  isResting,
  notePresent,
  noteWait,
  questionsAtOpenTable,
} from './waiting';

/** Plays on as usual, but fills the free marks on the way, and takes the proposals of any crew that is passed over. */
function playOpenTable(play: Play): void {
  const { state } = play;
  for (;;) {
    playOn(play);
    noteDepartures(play);
    if (state.phase !== 'over' && (seatNewcomer(play) || seatBot(play))) continue;
    if (state.crews.some(isPersonPlaying)) changeTable(state, { watchedOn: state.turn });
    const questions = questionsAtOpenTable(play, state);
    const due = questions.find(
      (each) => each.type === 'choice' && each.for !== 'company' && isPassedOver(state, each),
    );
    if (due?.type !== 'choice') {
      noteWait(state, questions);
      return noteCast(play);
    }
    if (isRefusal(takeAnswer(play, due, due.proposal)))
      throw new Error(`The proposal at ${due.key} was refused`);
  }
}

function answer(play: Play, question: Question, value: unknown): unknown {
  const { state } = play;
  if (question.for === 'company') {
    if (!state.crews.some(isInGame)) return refuse('nobodyHere');
    changeTable(state, { watchedOn: state.turn });
  } else if (question.seat !== null && !isPassedOver(state, question)) notePresent(state, question.seat);
  return takeAnswer(play, question, value);
}

const faultsOf = (state: State): string[] =>
  brokenOf({
    'an open table has a seat for each mark at most': state.crews.length <= maxCrews,
    'each seat has a berth, which is free once its crew has gone':
      tableOf(state).berths.length === state.crews.length &&
      state.crews.every((crew, seat) => tableOf(state).berths[seat]?.hasGone !== isInGame(crew)),
  });

/** B54: the referee of an open table, made from that of an ordinary game. */
export function openReferee(
  ordinary: RefereeDefinition<BogATen>,
  staticData: StaticData,
  terms: Terms,
): RefereeDefinition<BogATen> {
  const playOf = (state: State): Play => ({ ...staticData, state: draftOf(state), events: [] });
  let asked: { state: State; questions: Question[] } | undefined;

  function ordinaryCommand(state: State, command: unknown, by: 'umpire' | Seat) {
    const next = ordinary.command?.(state, command, by) ?? refuse('noSuch', 'command');
    if (isRefusal(next)) return next;
    if (by !== 'umpire') notePresent(next.state, by);
    return step({ ...staticData, ...next }, playOpenTable);
  }

  return {
    ...ordinary,
    start() {
      const { state, events } = ordinary.start();
      const play = { ...staticData, state: { ...state, open: newOpenTable(terms, state.crews) }, events };
      playOpenTable(play);
      return { state: play.state, events };
    },
    questions(state) {
      if (asked?.state !== state) asked = { state, questions: questionsAtOpenTable(staticData, state) };
      return asked.questions;
    },
    apply: (state, question, value) =>
      step(playOf(state), (play) => answer(play, question, value), playOpenTable),
    command: (state, command, by) =>
      isOpenCommand(command)
        ? step(playOf(state), (play) => takeOpenCommand(play, command, by), playOpenTable)
        : ordinaryCommand(state, command, by),
    // A question for the whole table would otherwise go to the bots that it is there to stop.
    seats: (state) =>
      ordinary.seats(state).map((each) => (isResting(state) ? { ...each, inGame: false } : each)),
    epilogue: undefined,
    clock: clockOf,
    door: doorOf(staticData),
    faults: (state) => [...(ordinary.faults?.(state) ?? []), ...faultsOf(state)],
  };
}
