import { clubBot } from '../../games/derby/bots/club';
import { blocks } from '../../games/derby/bots/club/contact';
import { best } from '../../games/derby/bots/club/option';
import { lays, speedCards, strategyCards, thrusts } from '../../games/derby/bots/club/pace';
import { routes } from '../../games/derby/bots/club/route';
import { wallFor } from '../../games/derby/rules/advice/station';
import { offerOf } from '../../games/derby/rules/activation/block-terms';
import { moverOf, skaterAt } from '../../games/derby/rules/bout';
import { valueOfHeld } from '../../games/derby/rules/cards/cards';
import { attributeOf, isJammer } from '../../games/derby/rules/skaters';

/** Club, but for the questions that a habit has options for. */
const clubWith = (habit) => ({
  decide(seen, random) {
    const { staticData, view: state, question } = seen;
    const options = habit[question.for]?.({ ...staticData, state }, question.seat);
    return options?.length > 0 ? best(options).answer : clubBot.decide(seen, random);
  },
});

/** Blockers go as fast (1) or as slowly (-1) as they can without strain. They still make a wall, and leave the jammer her cards. */
function paced(way) {
  function cardsFor(bout, skater, hand) {
    if (isJammer(skater)) return speedCards(bout, skater, hand);
    const speed = attributeOf(bout, skater, 'speed');
    return hand.map(({ card, rank, keep }) => ({
      answer: card,
      worth: (rank > speed ? -20 : way * rank) - keep / 2,
    }));
  }
  return clubWith({
    lay: (bout, seat) => lays(bout, seat, cardsFor),
    play(bout) {
      if (isJammer(moverOf(bout.state))) return null;
      const card = best(strategyCards(bout)).answer;
      return thrusts(bout).map(({ answer: thrust }) => ({ answer: { thrust, card }, worth: way * thrust }));
    },
    route(bout) {
      const mover = moverOf(bout.state);
      if (isJammer(mover)) return null;
      const wall = wallFor(bout, mover);
      return routes(bout, Infinity).map(({ answer, end }) => ({
        answer,
        worth: way * end.distance + wall(end.distance, end.lane),
      }));
    },
  });
}

/** Lays a card above her Speed whenever the hand has one. */
function straining(who) {
  const cardsFor = (bout, skater, hand) => {
    const above = hand.filter(({ rank }) => who(skater) && rank > attributeOf(bout, skater, 'speed'));
    return speedCards(bout, skater, above.length > 0 ? above : hand);
  };
  return clubWith({ lay: (bout, seat) => lays(bout, seat, cardsFor) });
}

/** Every block of a jammer has a wild card in it, if the hand has one. */
function wildBlocks(bout) {
  if (!isJammer(moverOf(bout.state))) return null;
  const strength = attributeOf(bout, skaterAt(bout.state, offerOf(bout.state).by), 'strength');
  return blocks(bout).filter(({ answer }) =>
    answer.cards.some((card) => valueOfHeld(card) > Math.max(10, strength)),
  );
}

export const habits = {
  'never block': clubWith({ block: () => [{ answer: { cards: [] }, worth: 0 }] }),
  'sprint the blockers': paced(1),
  crawl: paced(-1),
  'always hit wild': clubWith({ block: wildBlocks }),
  'always strain': straining(() => true),
  'always strain the jammer': straining(isJammer),
};
