import type { GameTitle } from '../../../renderer/kit/game/game-title';

const title: GameTitle = {
  kind: 'example',
  title: 'One More',
  blurb: 'Turn cards into a row for as long as you dare. Turn the same rank twice, and you lose the row.',
  credit: 'A small game of our own, which shows how a game is added.',
  chapter: 'Round',
};

export default title;
