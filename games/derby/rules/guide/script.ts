import { accept, cards, command, type ScriptStep, type Guide } from '../../../../engine/guide';
import { shippedTeams } from '../setup';
import { example, orders } from './example';

/** Each is the cards of one activation, with any that are shown for a tie, and then the route proposed. */
const activations = (...each: string[]): ScriptStep[] => each.flatMap((names) => [...cards(names), accept]);

export const guide: Guide = {
  choices: {
    sides: [{ team: shippedTeams[0] }, { team: shippedTeams[1] }],
    options: { halfLength: { jams: 1 } },
    firstHalf: 2,
  },
  opening: [
    ...[27, 30].map((score, seat) => command({ do: 'set-score', seat, score })),
    ...orders('always', 'never'),
    ...example.lineUps,
  ],
  lessons: [
    {
      say: 'It is the last jam, and your Eagles are three points down. A jammer, the star, scores by lapping the other team’s blockers. Today the guide holds both decks.',
      spot: 'seats',
      steps: [accept],
    },
    {
      say: 'We open with the author’s published example. The front skaters go first. Two are level, so both show their speed cards: type each rank.',
      spot: 'board',
      steps: cards('4S 6D'),
    },
    {
      say: 'Annie’s 6 is higher, and gives her 6 steps. Her strategy card says how often she can change lane.',
      spot: 'prompt',
      steps: cards('5C'),
    },
    { say: 'She can end on any white cell. Turncard proposes a route.', spot: 'board', steps: [accept] },
    {
      say: 'Veronica gambles: her strategy card comes unseen from the deck.',
      spot: 'prompt',
      steps: [command({ do: 'from-deck', fromDeck: true }, '/'), ...cards('10D')],
    },
    {
      say: 'That is over her Strategy of 8, so she is confused. A still higher card keeps her steering.',
      spot: 'seats',
      steps: cards('QH'),
      then: example.veronica,
    },
    {
      say: 'Speed card, strategy card, route: that is every move. The guide will play the author’s next five.',
      spot: 'log',
      steps: [],
      then: example.toTheBlock,
    },
    {
      say: 'Yvonne passes close to Candy, who blocks with one card. Yvonne guards with two. Here suits matter.',
      spot: 'prompt',
      steps: cards('10S 10H JS'),
    },
    {
      say: 'A spade met a spade, so she dodged. The guide will finish the round.',
      spot: 'board',
      steps: [],
      then: example.toRoundTwo,
    },
    {
      say: 'Thrust multiplies the speed card. Give Belle a second token, and her 4 is worth 8 steps.',
      spot: 'prompt',
      steps: [command({ do: 'thrust', thrust: 2 }, '+'), ...cards('4C')],
      then: example.belle,
    },
    {
      say: 'A red mark gave her a ninth. The author’s example ends three moves on, and the guide will play into a finish of our own.',
      spot: 'board',
      steps: [],
      then: [...example.toTheEnd, ...orders('jammers', 'jammers'), ...activations('8S 9H 3D', '5H', '6S 4S')],
    },
    {
      say: 'Here comes their jammer. Block her, and see how she guards.',
      spot: 'board',
      steps: cards('8C 6D 2H'),
    },
    {
      say: 'She had no club, and is knocked out of bounds. Now for your own jammer, Ebola.',
      spot: 'board',
      steps: [],
      then: cards('4H 10H 6H'),
    },
    {
      say: 'A 10 at thrust 2 is 20 steps. Play her strategy card, and skate.',
      spot: 'board',
      steps: activations('7S'),
    },
    {
      say: 'A team-mate can whip her on for extra steps. Take it, and skate.',
      spot: 'prompt',
      steps: [accept, accept],
    },
    { say: 'Veronica blocks. Match her suit.', spot: 'prompt', steps: cards('9C 2C 3D') },
    { say: 'Dodged. Go!', spot: 'board', steps: [accept] },
    {
      say: 'First through the pack is lead jammer, and may end the jam after her move. Not yet: you need points.',
      spot: 'prompt',
      steps: [accept],
    },
    {
      say: 'Now to lap them. The guide will play the others until her next move.',
      spot: 'board',
      steps: [],
      then: activations(
        '5D',
        'AD',
        '2S 3S',
        '9D AH',
        '9S 4D',
        '7H AS',
        '6C 5C',
        'AC AC',
        '7D 6H AD',
        '6D',
        '6S 3H',
      ),
    },
    { say: 'Full thrust: speed card, strategy card, route.', spot: 'board', steps: activations('10C 8H') },
    { say: 'Another whip, and through the pack.', spot: 'board', steps: [accept, accept] },
    {
      say: 'Four blockers lapped, four points, and you lead. Call it off before they can answer!',
      spot: 'seats',
      steps: [accept],
    },
  ],
  closing:
    'The final whistle, and you win! A whole bout is more jams like that. With real decks, a note says when to lay and draw.',
};
