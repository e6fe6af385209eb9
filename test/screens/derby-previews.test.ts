import { expect, test } from 'vitest';
import { reasonFor } from '../../games/derby/rules/advice/reasons';
import { openBlock, settledBlock } from '../../games/derby/ui/model/block-scene';
import { answerWith, handTermsOf, withCard } from '../../games/derby/ui/model/hand-terms';
import { previewCards, previewQuestion } from '../../games/derby/ui/model/previews';
import { previewPackCard } from '../../games/derby/ui/model/previews/pack';
import { card, held, meeting, rink } from '../rules/derby/rink';
import { refereeFor, wander } from '../rules/derby/wander';

const seenBy = (referee, state, ...seats) => ({
  ...referee.staticData,
  state: referee.show.state(state, { seats }),
});
const boutOf = (game, ...seats) => seenBy(game.referee, game.state, ...seats);
const clubNight = () => rink({ cards: ['dealt', 'dealt'], options: { preset: 'club-night' } });

/** All that a coach's screen says of a question, with what is proposed. */
function shownFor(bout, question) {
  const terms = handTermsOf(bout, question);
  if (!terms)
    return { preview: previewQuestion(bout, question, question.seat), reason: reasonFor(bout, question) };
  expect(answerWith(terms, terms.cards, terms.thrust)).toEqual(question.proposal);
  return {
    preview: previewCards(bout, question.seat, terms, { ...terms, slot: 0 }),
    reason: reasonFor(bout, question),
  };
}

test.each(['rookie', 'club-night', 'full'])(
  '%s: no preview or reason changes when the other hand is known',
  (preset) => {
    const kinds = new Set();
    for (const cards of [
      ['dealt', 'dealt'],
      ['real', 'dealt'],
    ]) {
      const referee = refereeFor(cards, { preset, jamRounds: 2 });
      for (const { state, question } of wander(referee, 'previews')) {
        if (state.number > 2) break;
        const kind = `${cards}/${question.for}/${question.seat}`;
        if (question.seat === null || question.atOnce || kinds.has(kind)) continue;
        kinds.add(kind);
        const shown = shownFor(seenBy(referee, state, question.seat), question);
        expect(shownFor(seenBy(referee, state, 0, 1), question)).toEqual(shown);
        expect(JSON.stringify(shown)).not.toMatch(/undefined|NaN|"chance":null/);
      }
    }
    expect(kinds.size).toBeGreaterThan(12);
  },
);

test.each(['8♣', '7♠', '6♥', '5♦'])('the pack card %s is previewed where the four then stand', (name) => {
  const game = clubNight().holding(0, name).holding(1, 'K♣');
  const { signs } = previewPackCard(boutOf(game, 0), 0, card(name)).plan;
  game.plays(name).plays('K♣');
  expect(signs.map(({ distance, lane }) => [distance, lane]).sort()).toEqual(
    [...'ABCD'].map((each) => game.cell(each)).sort(),
  );
});

test("a jammer's two cards are previewed with her formation's whip, and whom she would meet", () => {
  const game = clubNight().holding(0, '8♦ 7♥ 6♥').holding(1, 'K♣').plays('8♦').plays('K♣');
  const bout = boutOf(game, 0);
  const terms = handTermsOf(bout, game.asked);
  const { words, notes, plan } = previewCards(bout, 0, terms, { cards: held('7♥ 6♥'), thrust: 2, slot: 0 });
  expect(words).toBe('14 steps and 6 laterals.');
  expect(notes.join(' ')).toMatch(
    /may block, with \d cards? against 3 guards\..*will whip her on\..*wins the lead/,
  );
  expect(plan.route.steps.filter(({ bonus }) => !bonus)).toHaveLength(14 + 8);
});

test("a card picked for one job leaves the other's, and a rookie always keeps her own", () => {
  const [a, b, c] = [1, 2, 3];
  const both = { purpose: 'play', most: 2, hers: null };
  expect(withCard(both, [a, b], 0, c)).toEqual([c, b]);
  expect(withCard(both, [a, b], 0, b)).toEqual([b, a]);
  expect(withCard(both, [a], 1, c)).toEqual([a, c]);
  expect(withCard(both, [a], 1, a)).toEqual([a]);
  expect(withCard({ purpose: 'play', most: 1, hers: b }, [a, b], 0, c)).toEqual([c, b]);
});

test('a block is explained by the core rule, before a foul and after it', () => {
  const game = meeting({ gap: 2 });
  game
    .umpire('orders', { seat: 0, block: 'always', whip: 'always', foul: 'always' })
    .turns('3♣ K♥')
    .declines();
  const open = openBlock(boutOf(game));
  expect(open.sides.map(({ note }) => note)).toEqual(['3 is within Strength 8', 'K is over poise 8']);
  expect(open).toMatchObject({
    verdict: 'stopped?',
    lines: ['A card within beats a card over.', 'A foul could still change it.'],
  });

  game.turns('3♦');
  expect(
    settledBlock(boutOf(game), { blocked: game.lastEvent('blocked'), foul: game.lastEvent('foul') }),
  ).toMatchObject({
    verdict: 'jostled',
    lines: [
      'Foul! B swapped K♥ for 3♦, which does better.',
      'A tie goes to the guard.',
      'She loses 2 steps.',
    ],
  });
});
