import { reviewErrand } from '../jokers/holding';
import { actionToChoose } from './action';
import { grantWish } from '../umpire/attendance';
import { fireVolley, newFight, stageOf } from './combat';
import { isAtLarge, isInGame, seatsWhere } from '../crew';
import { chooseVictim, hasCardToTurn, withinReachOfBogATen } from './encounters';
import { seatToPass } from '../jokers/passing';
import { isUndecided, judgeDangers } from '../gambles/flight';
import { freshCrew } from '../gambles/relief';
import { playsOnAfterEscape } from '../night/closing';
import { clearMarks } from '../open/leaving';
import { enrolEscapes } from '../open/roll';
import { carryOutOrders } from './orders';
import { crewAt, type Play, seatToAct } from '../play';
import { rank } from '../ranking';
import { deedsOpenTo, mustPoll } from '../rivalry/deeds';
import { playClash } from '../rivalry/phase';
import { islandToSearch } from './search';
import { freshPassing, freshRivalry, type State } from '../state';
import { stoneDue } from './temple';

/** Each takes one step that needs nobody's answer, or stops at a question. */
type Phase = (play: Play) => 'go-on' | 'ask';

const movement: Phase = (play) => {
  const { state } = play;
  if (!carryOutOrders(play)) return 'ask';
  if (state.open) enrolEscapes(play);
  const isWon = !state.open && state.crews.some(({ status }) => status === 'escaped');
  if (isWon && !playsOnAfterEscape(play)) finish(play, 'escape');
  else if (isDeserted(state)) return 'ask';
  else beginPhase(state, 'encounters');
  return 'go-on';
};

const encounters: Phase = (play) => {
  const { state } = play;
  if (state.bogATen) return bogATen(play);
  for (const crew of state.crews) if (crew.status === 'playing' && !hasCardToTurn(crew)) crew.done = true;
  if (state.crews.some(hasCardToTurn) || seatToPass(state) !== null) return 'ask';
  judgeDangers(play);
  if (state.crews.some(isUndecided)) return 'ask';
  beginCombat(play);
  return 'go-on';
};

/** B15, B16: the straws and the ball take the place of all other encounters. */
const bogATen: Phase = (play) => {
  const { state } = play;
  const victim = state.crews[state.bogATen?.victim ?? -1];
  if (victim) {
    if (victim.status === 'playing' && victim.met.length === 0) return 'ask';
    beginCombat(play);
    return 'go-on';
  }
  const [first, second] = withinReachOfBogATen(state);
  if (second !== undefined) return 'ask';
  if (first !== undefined) chooseVictim(play, first, false);
  else {
    play.events.push({ type: 'no-victim', rule: 'B15' });
    beginCombat(play);
  }
  return 'go-on';
};

const combat: Phase = (play) => {
  const { state, options } = play;
  const { fight } = state;
  if (fight) {
    const crew = crewAt(state, fight.seat);
    const stage = crew.status === 'playing' ? stageOf(options, fight) : 'over';
    if (stage === 'volley') fireVolley(play, fight);
    else if (stage !== 'over') return 'ask';
    else {
      Object.assign(crew, { met: [], done: true });
      Object.assign(state, { fight: null, lastFight: fight });
    }
    return 'go-on';
  }
  if (mustPoll(play, state)) return 'ask';
  const seat = seatToAct(state);
  const crew = state.crews[seat];
  if (!crew) beginPhase(state, 'rivalry');
  else if (crew.met.length > 0) state.fight = newFight(crew, seat);
  else if (
    actionToChoose(play, state, seat) ||
    islandToSearch(options, crew) !== null ||
    stoneDue(crew) !== null
  )
    return 'ask';
  else crew.done = true;
  return 'go-on';
};

/** B42: after all the creatures have been fought, in seat order. */
const rivalry: Phase = (play) => {
  const { state } = play;
  if (state.clash) return playClash(play, state.clash);
  const seat = state.rivalry.idle.length > 0 ? seatToAct(state) : -1;
  const crew = state.crews[seat];
  if (!crew) endTurn(play);
  else if (deedsOpenTo(play, state, seat).length > 0) return 'ask';
  else crew.done = true;
  return 'go-on';
};

const phases: Record<State['phase'], Phase> = { movement, encounters, combat, rivalry, over: () => 'ask' };

/** B6: plays on to the next question, or to the end of the game. */
export function playOn(play: Play): void {
  const { state } = play;
  reviewErrand(play);
  if (state.errand) return;
  while (phases[state.phase](play) === 'go-on');
}

/** Whether everyone still in the game is sitting out, so that turns would pass with nobody to play them. */
export function isDeserted({ crews, open }: State): boolean {
  const present = crews.filter(isInGame);
  return (
    (present.length > 0 || open !== undefined) && present.every(({ status }) => status === 'sitting-out')
  );
}

function beginPhase(state: State, phase: State['phase']): void {
  state.phase = phase;
  state.holding = false;
  for (const crew of state.crews) {
    crew.done = false;
    crew.again = 0;
    crew.order = null;
  }
}

function beginCombat({ state, options }: Play): void {
  beginPhase(state, 'combat');
  // B49: a crew that has fled does nothing more in this turn.
  for (const crew of state.crews) crew.done = crew.stance === 'fled' && crew.met.length === 0;
  if (options.rivalry)
    state.rivalry = {
      ...state.rivalry,
      idle: seatsWhere(state, (crew) => isAtLarge(crew) && crew.met.length === 0 && !crew.done),
    };
}

/** B29, B30, B54. */
function endTurn(play: Play): void {
  if (play.state.open) clearMarks(play);
  if (!play.state.open && !play.state.crews.some(isInGame)) finish(play, 'nobody-left');
  else if (play.state.timeCalled) finish(play, 'time');
  else beginTurn(play);
}

/** B26, B30. */
export function beginTurn(play: Play): void {
  const { state } = play;
  state.turn += 1;
  Object.assign(state, { bogATen: null, passing: freshPassing(), rivalry: freshRivalry() });
  beginPhase(state, 'movement');
  play.events.push({ type: 'turn', rule: 'B6', turn: state.turn });
  for (const [seat, crew] of state.crews.entries()) {
    Object.assign(crew, { closed: false, repairs: 0, hurrying: false, came: null, stance: null });
    if (crew.status === 'restarting' && crew.wish !== 'retire') {
      Object.assign(crew, freshCrew(play, crew, state.turn));
      play.events.push({ type: 'restarted', rule: crew.landing ? 'B53' : 'B26', seat });
    }
    grantWish(play, seat);
  }
}

const endings = { escape: 'B29', 'nobody-left': 'B29', time: 'B30', closed: 'B54' };

export function finish(play: Play, by: keyof typeof endings): void {
  beginPhase(play.state, 'over');
  play.state.errand = null;
  const { winners } = rank(play.state);
  play.events.push({ type: 'over', rule: endings[by], winners, by });
}
