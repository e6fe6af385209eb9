import { expect, test } from 'vitest';
import { fullDeck } from '../../engine/cards';
import { seeded } from '../../engine/random';
import { keyOfRank } from '../../renderer/kit/input/card-keys';
import { deskWith } from '../camera/desk';
import { seedsOf } from '../length';

const cardsInRun = 20;
const textOf = ({ rank, suits }) => rank + suits;
const rankIn = (taken) => taken.match(/10|[2-9JQKA]/)[0];

/** Plain, doubtful either way round, or not to be read at all. */
function asSeen(card, random) {
  const other = random.pick(fullDeck.filter(({ rank }) => rank !== card.rank));
  const [right, wrong] = [card, other].map(textOf);
  return random.pick([right, right, right, right, `${right}/${wrong}`, `${wrong}/${right}`, '?']);
}

/** Players lay cards early, and the umpire types each that the screen asks about. It gives the holds that were met. */
async function playRun(random, done) {
  const pile = random.shuffled(fullDeck).slice(0, cardsInRun);
  const run = pile.flatMap(() => (random.below(4) === 0 ? ['choice', 'rank'] : 'rank'));
  const desk = deskWith(run.join(' '));
  for (const act of ['sees', 'types', 'changes']) {
    const perform = desk[act];
    desk[act] = (what) => (
      done.push(`${act} ${JSON.stringify(what)}${desk.refusing ? ', refused' : ''}`),
      perform(what)
    );
  }
  const taken = () => desk.taken.filter((each) => each !== 'accepted').map(rankIn);
  const typeNext = () => desk.types(keyOfRank(pile[taken().length].rank));
  const holds = new Set();
  let laid = 0;
  const lay = () => laid < pile.length && desk.sees(asSeen(pile[laid++], random));

  const mishaps = {
    async dialog() {
      await desk.changes({ isPaused: true });
      await lay();
      await desk.changes({ isPaused: false });
    },
    async refusal() {
      desk.refusing = true;
      await lay();
      desk.refusing = false;
    },
    async undo() {
      const reached = desk.taken.length;
      for (let depth = Math.min(reached, 1 + random.below(3)); depth > 0; depth--) await desk.types('Undo');
      while (desk.taken.length < reached)
        await (run[desk.taken.length] === 'choice' ? desk.types('Enter') : typeNext());
    },
    async typedFirst() {
      if (laid > taken().length || run[desk.taken.length] !== 'rank') return;
      await typeNext();
      if (random.below(3) === 0) await mishaps.undo();
      await desk.sees(textOf(pile[laid++]));
    },
  };

  for (let steps = 0; desk.taken.length < run.length; steps++) {
    if (steps > 50 * cardsInRun) throw new Error('the queue is stuck');
    const hold = desk.hold();
    if (hold) holds.add(hold);
    if (random.below(6) === 0) await random.pick(Object.values(mishaps))();
    else if (laid < taken().length + 4 && random.below(2) === 0) await lay();
    else if (run[desk.taken.length] === 'choice') await desk.types('Enter');
    else if (hold && hold !== 'typed') await typeNext();
    expect(taken()).toEqual(pile.slice(0, taken().length).map(({ rank }) => rank));
    expect(taken().length).toBeLessThanOrEqual(laid);
  }
  expect(desk.seen.waiting.value.filter(({ hold }) => hold !== 'typed')).toEqual([]);
  return holds;
}

test('every card that is laid enters the game once, in its order, through doubts, undos, dialogs and refusals', async () => {
  const holds = new Set();
  for (const seed of seedsOf({ short: 20, long: 200 })) {
    const done = [];
    const met = await playRun(seeded('camera', seed), done).catch((cause) => {
      throw new Error(`Seed ${seed}, after ${done.slice(-12).join('; ')}`, { cause });
    });
    for (const hold of met) holds.add(hold);
  }
  expect([...holds].sort()).toEqual(['astray', 'typed', 'unreadable', 'unsure']);
}, 0);
