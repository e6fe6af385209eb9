import { clubBot } from '../../games/derby/bots/club';
import { best } from '../../games/derby/bots/club/option';
import { lays, speedCards, strategyCards, thrusts } from '../../games/derby/bots/club/pace';
import { routes } from '../../games/derby/bots/club/route';
import { wallFor } from '../../games/derby/rules/advice/station';
import { moverOf } from '../../games/derby/rules/bout';
import { packCards } from '../../games/derby/bots/club/pack-card';
import { pairPlays } from '../../games/derby/bots/club/two-cards';
import { mostThrust, thrustChoices } from '../../games/derby/rules/activation/thrust';
import { effectOfPlay } from '../../games/derby/rules/advice/move-reasons';
import { formations } from '../../games/derby/rules/pack/formations';
import { cardOf, valueOfHeld } from '../../games/derby/rules/cards/cards';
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

const always = (answer) => () => [{ answer, worth: 0 }];

const inBoth = {
  'never block': clubWith({ block: always({ cards: [] }) }),
  'always foul': clubWith({ foul: always(true) }),
};

/** Club's best pack card of a suit, whenever the hand has one. */
const inSuit = (suit) =>
  clubWith({
    pace: (bout, seat) =>
      packCards(bout, seat).filter(({ answer }) => cardOf(answer.cards[0]).suits === suit),
  });

/** The highest (1) or lowest (-1) pack card. Club chooses between those of one rank. */
const byRank = (way) =>
  clubWith({
    pace: (bout, seat) =>
      packCards(bout, seat).map(({ answer, worth }) => ({
        answer,
        worth: 1000 * way * valueOfHeld(answer.cards[0]) + worth,
      })),
  });

/** Club's best play of those that suit the habit, whenever there is one. */
const playing = (suits) =>
  clubWith({ play: (bout) => pairPlays(bout).filter(({ answer }) => suits(answer, bout)) });

export const habits = {
  'club-night': {
    ...Object.fromEntries(
      Object.values(formations).map(({ name, suit }) => [`always the ${name}`, inSuit(suit)]),
    ),
    'always the highest pack card': byRank(1),
    'always the lowest pack card': byRank(-1),
    ...inBoth,
    'always sprint': playing(
      ({ thrust }, bout) => thrust === thrustChoices(bout, moverOf(bout.state)).at(-1),
    ),
    'never sprint': playing(({ thrust }) => thrust < mostThrust),
    'always strain': playing((answer, bout) => effectOfPlay(bout, answer).strains),
    'always call off': clubWith({ call: always(true) }),
    'never call off': clubWith({ call: always(false) }),
  },
  full: {
    ...inBoth,
    'sprint the blockers': paced(1),
    crawl: paced(-1),
    'always strain': straining(() => true),
    'always strain the jammer': straining(isJammer),
  },
};
