import { distinctions, isWithin } from '../../engine/cards';
import { needFor } from '../../engine/chance';
import { takesOffer } from '../../engine/game';
import { Loop } from '../../engine/loop';
import { begin } from '../../engine/position';
import { catalogue } from '../../host/catalogue';
import { readProposals } from '../../host/match/askings';
import { playOut } from '../../host/workers/play-out';

export const titleOf = (id) => catalogue.find(({ game }) => game.id === id);

export const setupFor = ({ game, bots }, level, flags = {}) =>
  game.setUp(bots.choices({ bots: [level], flags }));

/** Plays the inputs through the engine, and keeps each entry with its events and its patch, as a journal does. */
export function replay(loop, inputs) {
  let { position } = begin(loop.referee);
  const entries = [];
  for (const { key, value } of inputs) {
    const question = loop.referee.questions(position.state).find((each) => each.key === key);
    // A bot was asked to go on over the stones, and a person in its seat is not.
    if (!question && value.move === 'keep') continue;
    // The derby finds a proposal only when it is read, and a screen reads each.
    readProposals(loop.referee.questions(position.state));
    const isDealt = question.draw && !takesOffer(question, value);
    const step = isDealt ? loop.deal(position, question) : loop.answer(position, question, value);
    entries.push(...step.entries);
    ({ position } = step);
  }
  return { state: position.state, entries };
}

/** A person types no more of a card than the question asks for. */
function asTyped({ ask }, value) {
  if (ask?.kind !== 'card' || !value.rank) return value;
  return {
    ...value,
    suits: distinctions[needFor(ask, value.rank)].find((kind) => isWithin(value.suits, kind)),
  };
}

/** A whole game among novices. With `typed`, people then give the same answers, and type the same cards. */
export function record(id, number, typed, flags = {}) {
  const title = titleOf(id);
  const seeds = { dealer: `engine/${number}/dealer`, bots: `engine/${number}/bots` };
  let setup = setupFor(title, 'novice', flags);
  const newLoop = () => new Loop(title.game.referee(setup), seeds, title.bots.levels);
  const [loop, inputs] = [newLoop(), []];
  let { state } = loop.referee.start();
  playOut(loop, title, ({ entries: [{ input }], position }) => {
    const value = typed ? asTyped(loop.referee.questions(state)[0], input.value) : input.value;
    inputs.push(JSON.parse(JSON.stringify({ key: input.key, value })));
    ({ state } = position);
  });
  if (typed)
    setup = { ...setup, crews: setup.crews.map((crew) => ({ ...crew, player: 'person', cards: 'real' })) };
  return { newLoop, inputs, start: newLoop().referee.start().state, ...replay(newLoop(), inputs) };
}
