import { cardName } from '../../engine/cards';
import { skipTheCards } from '../../games/bog-a-ten/rules/chances';
import { keyOf } from '../../renderer/kit/input/keystroke';
import { Typist } from '../../renderer/kit/input/typist';

const card = (need, more = {}) => ({
  type: 'chance',
  draw: null,
  ask: { kind: 'card', need, jokers: false, ...more },
});
const lots = (keys) => ({
  type: 'chance',
  draw: null,
  ask: { kind: 'lot', lots: Object.entries(keys).map(([key, id]) => ({ key, id, label: id })) },
});

export const questions = {
  rank: card('rank'),
  colour: card('colour'),
  suit: card('suit'),
  opening: card('rank'),
  offer: card('suit', { instead: { id: 'none', key: 'N' } }),
  list: card('suit', { instead: { id: 'none', key: 'Enter' } }),
  encounter: card('rank', { except: { A: 'spades' } }),
  withJokers: card('colour', { jokers: true }),
  straw: lots({ R: 'red', B: 'black', ' ': 'clear' }),
  ball: lots({ 2: '2', 4: '4', 6: '6', 8: '8' }),
  shortStraw: lots({ 1: 'Ada', 3: 'Cleo' }),
  dealt: { ...card('rank'), draw: { pile: 'shoe', shuffle: 0, place: 0 } },
  blacks: card('black-suit'),
  held: { ...card('rank'), offer: { id: 'joker', key: 'P' } },
  certain: { ...card('rank'), offer: skipTheCards },
  dealtOrHeld: {
    ...card('rank'),
    draw: { pile: 'shoe', shuffle: 0, place: 0 },
    offer: { id: 'joker', key: 'P' },
  },
  choice: { type: 'choice' },
};

const steps = {
  deal: [1, 'dealt'],
  'take-back': [-1, 'taken back'],
  undo: [-1, 'undone'],
  redo: [1, 'redone'],
};

/** A typist before a run of questions. Answers take a moment to be taken, as they do over the socket. */
export function deskWith(...run) {
  const taken = [];
  const desk = {
    taken,
    refusals: [],
    chosen: [],
    get half() {
      return typist.half.value;
    },
    get waiting() {
      return typist.waiting.value.split(' ').filter(Boolean);
    },
    at: 0,
    clock: 1000,
    refusing: false,
    overtaking: { at: -Infinity, reason: 'A phone answered meanwhile.' },
  };
  async function step(by, what?) {
    await new Promise((next) => setImmediate(next));
    if (desk.refusing) return false;
    desk.at += by;
    taken.push(what);
    return true;
  }
  const typist = new Typist(
    {
      asking: () =>
        run[desk.at]
          ? { number: desk.at, forPerson: run[desk.at] !== 'bot', question: questions[run[desk.at]] }
          : null,
      perform: ({ type, drawn }) => (drawn ? step(1, drawn.lot ?? cardName(drawn)) : step(...steps[type])),
      choose: (key) =>
        key === 'Enter' ? step(1, 'accepted') : /[\dH]/.test(key) && desk.chosen.push(key) > 0,
      overtaking: desk.overtaking,
      nextSeat: () => run[desk.at] === 'encounter' && desk.chosen.push('next seat') > 0,
      adjust: (key) => run[desk.at] === 'opening' && '+-/'.includes(key) && step(0, key),
    },
    (reason) => desk.refusals.push(reason),
  );

  const settled = async () => {
    for (let i = 0; i < 20; i++) await new Promise((next) => setImmediate(next));
  };
  const press = (key) => typist.press(keyOf({ key, code: '' }) ?? key, desk.clock);

  return Object.assign(desk, {
    typist,
    /** One key after another, each `gap` milliseconds after the last and after its answer. */
    async types(keys, gap = 500) {
      for (const key of keys) {
        desk.clock += gap;
        press(key);
        await settled();
      }
      return desk;
    },
    /** All at once, before any is answered. */
    async typesAhead(keys) {
      for (const key of keys) press(key);
      await settled();
      return desk;
    },
  });
}
