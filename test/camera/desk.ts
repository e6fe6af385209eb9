import { shallowRef, watch } from 'vue';
import { cardName } from '../../engine/cards';
import { useSeenCards } from '../../renderer/kit/camera/seen-cards';
import { Typist } from '../../renderer/kit/input/typist';
import { questions } from '../cards/desk';

const cardOf = (text) => ({ rank: text.slice(0, -1), suits: text.at(-1) });
const settled = async () => {
  for (let i = 0; i < 10; i++) await new Promise((next) => setImmediate(next));
};

/** A typist and a camera before a run of questions. */
export function deskWith(run, more = {}) {
  const desk = { taken: [], refusals: [], clock: 0, refusing: false };
  const table = shallowRef({
    revision: 0,
    chapter: 1,
    onPhones: [],
    isOpenPile: true,
    isPaused: false,
    ...more,
  });
  let lastId = 0;
  function step(typed, changes = {}) {
    const revision = table.value.revision + 1;
    const question = questions[run.split(' ')[desk.taken.length]];
    const asking = question
      ? { number: revision, forPerson: true, question: { ...question, seat: 0 } }
      : null;
    table.value = {
      ...table.value,
      revision,
      asking,
      askings: asking ? [asking] : [],
      head: desk.taken.length,
      typed,
      ...changes,
    };
  }
  step([]);
  function take(drawn) {
    desk.taken.push(drawn.rank ? cardName(drawn) : drawn.lot);
    step(drawn.rank ? [{ card: drawn, line: desk.taken.length }] : []);
  }
  async function perform({ type, drawn }) {
    await new Promise((next) => setImmediate(next));
    if (desk.refusing) return false;
    if (type === 'answer') take(drawn);
    else if (desk.taken.pop()) step(null);
    return true;
  }
  const refuse = (reason) => desk.refusals.push(reason);
  const seen = useSeenCards(
    () => table.value,
    refuse,
    () => desk.clock,
  );
  const choose = (key) => key === 'Enter' && perform({ type: 'answer', drawn: { lot: 'accepted' } });
  const typist = new Typist(
    { asking: () => table.value.asking, perform, choose, seen: () => seen.source },
    refuse,
  );
  watch([() => table.value.asking, seen.source.due], () => typist.questionChanged());

  /** "7H" is sure, "7H/7D" and "7H/2H" are guesses, and "?" cannot be read. */
  function arrivalOf(text) {
    const guesses = text === '?' ? [] : text.split('/').map(cardOf);
    const suits = [...new Set(guesses.map((card) => card.suits))].join('') || 'SHDC';
    const isSure = new Set(guesses.map(({ rank }) => rank)).size === 1;
    return {
      id: ++lastId,
      sure: isSure ? { rank: guesses[0].rank, suits } : null,
      suits,
      guesses,
      isAlone: true,
    };
  }
  const then =
    (act) =>
    async (...input) => {
      act(...input);
      await settled();
    };
  return Object.assign(desk, {
    seen,
    hold: () => seen.due.value?.hold,
    sees: then((cards, facts) =>
      cards.split(' ').forEach((each) => seen.see({ ...arrivalOf(each), ...facts })),
    ),
    types: then((key, after = 3000) => typist.press(key, (desk.clock += after))),
    phoneEnters: then((card) => take(cardOf(card))),
    changes: then((changes) => (table.value = { ...table.value, ...changes })),
  });
}
