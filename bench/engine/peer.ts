// The ES module, so that it has the same copy of Immer as this file.
import { Client } from 'boardgame.io/dist/esm/client.js';
import { original, setAutoFreeze } from 'immer';

function inDraft(G, changes) {
  for (const { at, now } of changes) {
    let parent = G;
    for (let i = 0; i < at.length - 1; i++) parent = parent[at[i]];
    if (now === undefined) Reflect.deleteProperty(parent, at.at(-1));
    else parent[at.at(-1)] = now;
  }
}

function replaced(parent, at, depth, now) {
  const result = Array.isArray(parent) ? parent.slice() : { ...parent };
  const key = at[depth];
  if (depth < at.length - 1) result[key] = replaced(parent[key], at, depth + 1, now);
  else if (now === undefined) Reflect.deleteProperty(result, key);
  else result[key] = now;
  return result;
}

const asNewState = (G, changes) =>
  changes.reduce((state, { at, now }) => replaced(state, at, 0, now), original(G));

/** Its docs have a move change `G` in place, or give a new one. Immer, which it uses, may freeze states or not. */
export const styles = [
  { name: 'changing G, frozen (its default)', change: inDraft, freeze: true },
  { name: 'changing G, unfrozen', change: inDraft, freeze: false },
  { name: 'giving a new G, frozen', change: asNewState, freeze: true },
  { name: 'giving a new G, unfrozen', change: asNewState, freeze: false },
];

/**
 * Each move is handed the change that one of our answers made, and has only to make it: it checks nothing, applies
 * no rules and tells no events. `passes` says that the next answer is another seat's.
 */
export function movesOf({ entries }) {
  const seatOf = (entry) => entry?.input.key.split('/')[1];
  return entries.map((entry, i) => ({
    changes: JSON.parse(JSON.stringify(entry.patch)).map(({ at, now }) => ({ at: at.slice(1), now })),
    passes: seatOf(entry) !== seatOf(entries[i + 1]),
  }));
}

/** A client that is ready to play. The function plays the whole game, and gives its last state. */
export function peerGame(start, moves, { change, freeze, disableUndo = false, turns = true }) {
  setAutoFreeze(freeze);
  const answer = ({ G, events }, number) => {
    if (turns && moves[number].passes) events.endTurn();
    return change(G, moves[number].changes);
  };
  const game = { setup: () => structuredClone(start), moves: { answer }, disableUndo };
  const client = Client({ game, numPlayers: 4, debug: false });
  return () => {
    for (let number = 0; number < moves.length; number++) client.moves.answer(number);
    return client.getState().G;
  };
}
