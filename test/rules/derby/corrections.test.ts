import { expect, test } from 'vitest';
import { fullDeck } from '../../../engine/cards';
import { Dealer } from '../../../engine/dealer';
import { seeded } from '../../../engine/random';
import { isRefusal } from '../../../engine/refusal';
import { applyInput } from '../../../engine/position';
import { heldOf } from '../../../games/derby/rules/cards/cards';
import { Sitting } from '../../engine/sitting';
import { howMany } from '../../length';
import { anyAnswer, refereeFor, tables, wander } from './wander';

test('a spare card, which stands in for one that a correction left elsewhere, is still in the deck', () => {
  const referee = refereeFor(['dealt', 'real']);
  const dealer = new Dealer(referee, 'spare');
  const draws = [...wander(referee, 'spare')].filter(({ question }) => question.draw);
  expect(draws.length).toBeGreaterThan(100);
  for (const { state, question } of draws)
    expect(state.coaches[0].deck.stock).toContain(heldOf(dealer.dealSpare(state, question)));
});

test.each(tables.filter((table) => table.includes('real')))(
  'correcting typed cards in a %s bout with %s and %s decks keeps every deck whole, and it ends',
  (preset, ...cards) => {
    const referee = refereeFor(cards, { preset, jamRounds: 2 });
    const games = howMany({ short: preset === 'rookie' ? 2 : 4, long: 16 });
    let corrections = 0;
    for (let game = 0; game < games; game++) {
      const random = seeded('corrections', ...cards, game);
      const sitting = new Sitting(referee, `corrections/${game}`);
      for (const seat of [0, 1])
        sitting.command({ do: 'orders', seat, block: 'always', whip: 'always', foul: 'always' });

      for (let move = 0; move < 3000 && sitting.question; move++) {
        const { question, state, standing } = sitting;
        const recent = [...standing.keys()].slice(-40).filter((place) => standing[place].input.typed);
        if (recent.length > 0 && move < 400 && random.below(12) === 0) {
          const [place, value] = [random.pick(recent), random.pick(fullDeck)];
          const { before, input } = standing[place];
          if (isRefusal(applyInput(referee, before.state, { ...input, value }))) continue;
          sitting.correct(place, value);
          corrections += 1;
        } else if (question.draw) sitting.deal();
        else sitting.answer(anyAnswer(referee, state, question, random));
        expect(referee.faults(sitting.state), question.key).toEqual([]);
      }
      expect(sitting.state.phase).toBe('over');
    }
    expect(corrections).toBeGreaterThan(preset === 'full' ? 50 : 20);
  },
);
