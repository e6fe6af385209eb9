import type { Clock, Seat } from '../../../../engine/game';
import type { Refusal } from '../../../../engine/refusal';
import { crewAt, type Play, type StaticData } from '../play';
import { openQuestions, type Question } from '../questions';
import { refuse } from '../refusals';
import type { Crew, State } from '../state';
import { berthAt, changeBerth, changeTable, openLimits, tableOf } from './state';

/* B54: nobody holds the table up. Once a crew is passed over, the app plays the rest of its turn for it. */

export const isPersonPlaying = ({ player, status }: Crew): boolean =>
  player === 'person' && (status === 'playing' || status === 'restarting');

/** Whether the bots have played alone for long enough. */
export const isResting = (state: State): boolean =>
  state.phase === 'movement' && state.turn - tableOf(state).watchedOn >= openLimits.botTurns;

export const isPassedOver = (state: State, { seat }: Question): boolean =>
  (seat === null ? tableOf(state) : berthAt(state, seat)).passedOn === state.turn;

/** The app deals at once for a crew that is passed over, from its own shoe. No phone can turn the table's own lots. */
function hurried(state: State, question: Question): Question {
  if (question.type !== 'chance') return question;
  if (!isPassedOver(state, question) && !(question.seat === null && question.draw)) return question;
  const { shuffle, place, lots } = state.dealt;
  const draw =
    question.ask.kind === 'card'
      ? { pile: 'shoe', shuffle, place }
      : { pile: 'lots', shuffle: lots, place: 0 };
  return { ...question, draw, atOnce: true };
}

export function questionsAtOpenTable(staticData: StaticData, state: State): Question[] {
  if (!isResting(state)) return openQuestions(staticData, state).map((each) => hurried(state, each));
  return [
    { type: 'choice', for: 'company', key: `${state.turn}/all/company`, seat: null, proposal: 'return' },
  ];
}

function needsPerson(state: State, question: Question): boolean {
  if (question.for === 'company' || (question.type === 'chance' && question.atOnce)) return false;
  if (question.seat === null || (question.type === 'chance' && !question.draw)) return true;
  return crewAt(state, question.seat).player === 'person';
}

/** A wait lasts while any question that it began with is open, so neither another's answer nor a second thought prolongs it. */
export function noteWait(state: State, questions: Question[]): void {
  const { wait } = tableOf(state);
  const keys = questions.filter((each) => needsPerson(state, each)).map(({ key }) => key);
  if (wait.keys.some((key) => keys.includes(key)) || keys.length + wait.keys.length === 0) return;
  changeTable(state, { wait: { number: wait.number + 1, keys } });
}

export function clockOf(state: State): Clock | null {
  const { wait, terms } = tableOf(state);
  if (!terms.timed || wait.keys.length === 0) return null;
  const command = { do: 'pass-over', keys: wait.keys };
  return {
    name: `wait ${wait.number}`,
    length: 1000 * terms.seconds,
    stopped: false,
    isBrief: true,
    command,
  };
}

export function passOver(play: Play, keys: string[]): Refusal | null {
  const { state, events } = play;
  const late = questionsAtOpenTable(play, state).filter(
    (question) => keys.includes(question.key) && needsPerson(state, question),
  );
  if (late.length === 0) return refuse('nobodyToPassOver');
  for (const { seat } of late) {
    if (seat === null) changeTable(state, { passedOn: state.turn });
    else {
      const idle = crewAt(state, seat).player === 'person' ? berthAt(state, seat).idle + 1 : 0;
      changeBerth(state, seat, { idle, passedOn: state.turn });
      events.push({ type: 'passed-over', rule: 'B54', seat, times: idle });
    }
  }
  return null;
}

export function notePresent(state: State, seat: Seat): void {
  const { idle, passedOn } = berthAt(state, seat);
  if (idle > 0 || passedOn === state.turn) changeBerth(state, seat, { idle: 0, passedOn: 0 });
}
