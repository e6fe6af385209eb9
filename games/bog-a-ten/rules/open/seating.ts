import type { Seat } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { alike } from '../../../../engine/words';
import { isInGame, newCrew, seatsWhere } from '../crew';
import { colours, type Entrant, maxCrews } from '../entrants';
import { freshCrew } from '../gambles/relief';
import { crewAt, isCharted, type Play } from '../play';
import { proposeMove } from '../proposals/move';
import type { State } from '../state';
import { makeMove } from '../turn/movement';
import { sendHome } from './leaving';
import { noteCast } from './names';
import { type Berth, berthAt, changeTable, newBerth, tableOf } from './state';

const botNames = [
  ...['Black Jack', 'Lady Jane', 'Old Tom', 'The Colonel', 'Miss Marsh', 'Doc Fossil'],
  ...['Salty Sue', 'The Bishop', 'Barnacle Bill', 'Aunt Agatha', 'Major Blunt', 'Skipper Jo'],
];

/** The crew that has that name, in the lagoon or in the queue. */
export const namesake = (state: State, name: string): { name: string } | undefined =>
  [...state.crews.filter(isInGame), ...tableOf(state).queue].find((each) => alike(each.name, name));

/** Whether the step in hand still refers to a seat, which then cannot change hands. */
const isEngaged = ({ fight, clash, errand, bogATen }: State, seat: Seat): boolean =>
  [fight?.seat, clash?.seat, clash?.target, errand?.seat, bogATen?.victim].includes(seat);

/** A seat that has never been used comes first, so that one which has just been left is left alone for a while. */
function freeSeat(state: State): Seat | undefined {
  if (state.crews.length < maxCrews) return state.crews.length;
  return seatsWhere(state, (crew) => !isInGame(crew)).find((seat) => !isEngaged(state, seat));
}

/** Those that have sailed least come first. */
const botsAt = (state: State): Seat[] =>
  seatsWhere(state, (crew) => crew.player !== 'person' && isInGame(crew) && crew.status !== 'escaped').sort(
    (a, b) => berthAt(state, b).since - berthAt(state, a).since,
  );

const spareBots = (state: State): Seat[] => botsAt(state).filter((seat) => !isEngaged(state, seat));

function setOut(play: Play, seat: Seat, who: Pick<Berth, 'id' | 'phone'> & Omit<Entrant, 'colour'>): void {
  const { state, chart } = play;
  const { crews, turn, rivalry, passing } = state;
  noteCast(play);
  const colour = crews[seat]?.colour ?? colours.find((each) => !crews.some((crew) => crew.colour === each));
  const mark = crews[seat]?.mark ?? colours.findIndex((_, each) => !crews.some((crew) => crew.mark === each));
  const entrant = { ...who, colour: assertDefined(colour, 'a free colour') };
  crews[seat] = freshCrew(play, newCrew(chart, entrant, mark, turn), turn);

  const { berths, sailed, wait } = tableOf(state);
  const kind = who.player === 'person' ? 'people' : 'bots';
  changeTable(state, {
    berths: berths.toSpliced(seat, 1, newBerth(who, turn)),
    sailed: { ...sailed, [kind]: sailed[kind] + 1 },
    // The time that has run was the last crew's.
    wait: { ...wait, keys: wait.keys.filter((key) => !key.startsWith(`${turn}/${seat}/`)) },
  });
  state.rivalry = { ...rivalry, idle: rivalry.idle.filter((each) => each !== seat) };
  state.passing = { ...passing, declined: passing.declined.filter((each) => each !== seat) };
  if (state.lastFight?.seat === seat) state.lastFight = null;
  if (state.lastClash?.seat === seat || state.lastClash?.target === seat) state.lastClash = null;
  play.events.push({ type: 'set-out', rule: 'B54', seat });
  if (state.phase !== 'movement') castOff(play, seat);
}

/** B54: a crew that comes in mid-turn does not wait for the next. It sails for the nearest island, and meets nothing. */
function castOff(play: Play, seat: Seat): void {
  const crew = crewAt(play.state, seat);
  if (isCharted(play)) makeMove(play, seat, proposeMove(play, crew));
  Object.assign(crew, { done: true, closed: true });
}

/** B54: the first in the queue who has been let in takes a free mark, or else a bot's. False if nobody can. */
export function seatNewcomer(play: Play): boolean {
  const { state } = play;
  const { queue, terms } = tableOf(state);
  const next = queue.find(({ isLetIn }) => isLetIn);
  const seat = next && (freeSeat(state) ?? spareBots(state)[0]);
  if (!next || seat === undefined) return false;
  if (state.crews[seat] && isInGame(crewAt(state, seat))) sendHome(play, seat, 'gave-way');
  changeTable(state, { queue: queue.filter((each) => each !== next) });
  setOut(play, seat, { ...next, player: 'person', cards: terms.cards });
  return true;
}

/** B54: while the crews choose their moves, bots make up the umpire's number. False if none is wanted. */
export function seatBot(play: Play): boolean {
  const { state } = play;
  const { terms, sailed } = tableOf(state);
  const seat = freeSeat(state);
  if (state.phase !== 'movement' || seat === undefined || botsAt(state).length >= terms.bots) return false;
  const first = sailed.bots % botNames.length;
  const name = [...botNames.slice(first), ...botNames].find((each) => !namesake(state, each));
  if (!name) return false;
  setOut(play, seat, { id: `bot${sailed.bots}`, phone: null, name, player: 'club', cards: 'dealt' });
  return true;
}

/** For when the umpire wants fewer. One that is in a fight goes at the next movement phase. */
export function dropBots(play: Play): void {
  const { state } = play;
  const bots = botsAt(state);
  for (const seat of bots.slice(0, Math.max(0, bots.length - tableOf(state).terms.bots))) {
    if (isEngaged(state, seat)) crewAt(state, seat).wish = 'retire';
    else sendHome(play, seat, 'not-needed');
  }
}
