import { expect, test } from 'vitest';
import { shippedTeams } from '../../games/derby/rules/setup';
import { accepted, card } from '../engine/sitting';
import { Club } from './club';

const [nine, four] = [
  { rank: '9', suits: 'C' },
  { rank: '4', suits: 'H' },
];
const none = { lot: 'none' };

/** Every real card is the same four, so that the deck's count has something to warn of. */
function usualAnswer({ type, for: purpose, proposal }) {
  if (type === 'choice') return proposal;
  return ['block-card', 'guard-card', 'coherence'].includes(purpose) ? none : four;
}

/** Plays until a real block card is asked for, after which the block will still be open. */
async function toOpenBlock(cards, player) {
  const club = await Club.open();
  const { umpire } = club;
  const sides = [
    { team: shippedTeams[0], cards: 'real' },
    { team: shippedTeams[1], cards, player },
  ];
  accepted(await umpire.request('create', { kind: 'derby', name: 'Bout', choices: { sides }, seed: 'pack' }));
  for (const seat of [0, 1]) await umpire.command({ do: 'orders', seat, block: 'always', whip: 'never' });
  for (;;) {
    const { question } = (await umpire.settled()).asking;
    const { offers, block } = umpire.view.activation ?? {};
    if (question.for === 'block-card' && question.seat === 0) {
      if (cards === 'real' || offers[0].zone === 'inner') return club;
      if (block.declared) {
        accepted(await umpire.answer(four));
        continue;
      }
    }
    accepted(await (question.draw ? umpire.deal() : umpire.answer(usualAnswer(question))));
  }
}

/** These count every change, undo included. */
const counters = ['id', 'revision', 'number'];
const uncounted = (messages) =>
  JSON.parse(JSON.stringify(messages, (name, value) => (counters.includes(name) ? undefined : value)));

test.each([
  ['real', 'person', [0, 1]],
  ['real', 'person', [0]],
  ['real', 'person', [1]],
  ['real', 'person', []],
  ['dealt', 'person', [0, 1]],
  ['dealt', 'novice', []],
])(
  'against a %s deck of a %s, with phones in %j, every screen is sent the same whichever real card blocks, until both are in',
  async (cards, player, phoneSeats) => {
    const club = await toOpenBlock(cards, player);
    const { umpire } = club;
    const phones = [];
    for (const seat of phoneSeats) phones[seat] = await club.phone(seat);
    const everyone = [umpire, await club.table(), ...phones.filter(Boolean)];
    const caughtUp = () => Promise.all(everyone.map((screen) => screen.caughtUp()));
    const earlier = umpire.lines.findLast(({ typed }) => typed).number;
    async function type(answer) {
      await caughtUp();
      accepted(await (phones[umpire.asking.question.seat] ?? umpire).answer(answer));
      await caughtUp();
    }

    async function sentOnBlockingWith(blocking) {
      await caughtUp();
      const read = everyone.map(({ messages }) => messages.length);
      await type(blocking);
      if (cards === 'real' && umpire.asking.question.for === 'block-card') await type(none);
      const before = umpire.lines.at(-1).number + 1;
      for (const screen of everyone) await screen.inGame('older-log', { before });
      await umpire.inGame('hint', { asking: umpire.asking.number });
      await umpire.inGame('recall', { line: before - 1 });
      await umpire.inGame('preview-correction', { line: earlier, answer: card('4') });
      accepted(await umpire.inGame('story'));
      accepted(await umpire.inGame('replay', { step: 1e6 }));
      const latecomer = await club.table();
      await caughtUp();
      const sent = everyone.map(({ messages }, i) => messages.slice(read[i]));
      const isOfPlay = ({ type }) => ['game', 'step', 'reply', 'replay'].includes(type);
      return uncounted([...sent, latecomer.messages].map((messages) => messages.filter(isOfPlay)));
    }

    const { key } = umpire.asking.question;
    const withFour = await sentOnBlockingWith(four);
    while (umpire.asking.question.key !== key) accepted(await umpire.inGame('undo'));
    expect(await sentOnBlockingWith(nine)).toEqual(withFour);
    expect(umpire.asking.question.for).toBe(cards === 'real' ? 'guard-card' : 'block-card');

    await type(none);
    for (const { lines } of everyone) {
      const blocking = lines.findLast(({ events }) =>
        events.some(({ type, guard }) => type === 'block-card' && !guard),
      );
      expect(blocking).toMatchObject({ typed: true, events: [{ card: nine }] });
    }
  },
);
