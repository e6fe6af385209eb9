import { nextTick, shallowRef, watch } from 'vue';
import { cardName } from '../../engine/cards';
import { useEarlyKeys } from '../../renderer/kit/input/early-keys';
import { Typist } from '../../renderer/kit/input/typist';
import { storedCardsSchema, useWaitingCards } from '../../renderer/kit/input/waiting-cards';
import { questions } from './desk';

const names = ['Ada', 'Bertie', 'Cleo', 'Dealt'];
const moment = () => new Promise((next) => setImmediate(next));

/** A Console before a run of questions such as "Ada rank", or "Ada rank 2" in turn 2, with a journal behind it. */
export function tableWith(...run) {
  const journal = [];
  const table = {
    refusals: [],
    get half() {
      return typist.half.value;
    },
    refusing: false,
  };
  let [standing, revision, clock] = [0, 0, 1000];
  const now = shallowRef();

  function show(fresh = []) {
    const lines = journal.slice(0, standing);
    const at = lines.filter(({ answers }) => answers).length;
    const [name, kind, chapter = 1] = run[at]?.split(' ') ?? [];
    const question = { ...questions[kind], seat: names.indexOf(name), key: `q${at}` };
    const asking = name ? { number: revision + 1, forPerson: kind !== 'bot', question } : null;
    now.value = {
      ...{ revision: ++revision, chapter: Number(chapter), lines, fresh, canRedo: standing < journal.length },
      asking,
      askings: asking ? [asking] : [],
      seats: names.map((each) => ({ name: each, turns: each !== 'Dealt' })),
      jokers: false,
    };
  }
  async function enter(what, more) {
    await moment();
    if (table.refusing) return false;
    const line = { number: ++standing, by: 'person', answers: true, typed: false, what, ...more };
    journal.splice(standing - 1, Infinity, line);
    show([line]);
    return true;
  }
  async function wind(by) {
    await moment();
    standing += by;
    show();
    return true;
  }
  const answer = (drawn) =>
    enter(`${names[now.value.asking.question.seat]} ${drawn.lot ?? cardName(drawn)}`, { typed: true });
  const setAside = (cards) => enter(`aside ${cards.map(cardName).join(' ')}`, { answers: false });

  show();
  const kept = shallowRef(storedCardsSchema.parse({ head: 0, cards: [] }));
  const cards = useWaitingCards(kept, () => now.value, setAside);
  const refuse = (reason) => table.refusals.push(reason);
  const early = useEarlyKeys(cards, () => now.value, { say() {}, refuse });
  const typist = new Typist(
    {
      early,
      asking: () => now.value.asking,
      perform: ({ type, drawn }) => (drawn ? answer(drawn) : wind(type === 'redo' ? 1 : -1)),
      choose: (key) => key === 'Enter' && enter('chosen'),
    },
    refuse,
  );
  watch([now, early.due], () => typist.questionChanged());

  async function settle() {
    for (let i = 0; i < 10; i++) await moment().then(nextTick);
  }

  return Object.assign(table, {
    early,
    taken: () => journal.slice(0, standing).map(({ what }) => what),
    waiting: () => cards.waiting.value.map(({ seat, card }) => `${names[seat]} ${cardName(card)}`),
    picked: () => names[early.picked.value] ?? null,
    hold: () => early.due()?.hold,
    /** Each key a second after the last. With no gap they are all pressed before any is answered. */
    async types(keys, gap = 1000) {
      for (const key of keys.split(' ')) {
        typist.press(key === 'Space' ? ' ' : key, (clock += gap));
        if (gap > 0) await settle();
      }
      await settle();
    },
    /** An answer from a phone or a bot. */
    async elsewhere(what, more) {
      await enter(what, more);
      await settle();
    },
  });
}
