import { expect, test } from 'vitest';
import { brokenOf } from '../../../engine/game';
import { seeded } from '../../../engine/random';
import { isInGame } from '../../../games/bog-a-ten/rules/crew';
import { generateLagoon, lagoonSizes } from '../../../games/bog-a-ten/rules/lagoons/generator';
import { publishedIds } from '../../../games/bog-a-ten/rules/wildlife/creatures';
import { isLong } from '../../length';
import { anyOptions, playOut, refereeFor } from './play-out';

const sizes = Object.keys(lagoonSizes);

/** Few games have an idol or a launch taken hand to hand. These two do. */
const rareGames = [150, 1564];

/** A short run keeps the first hundred and the big tables. */
const usualGames = [...Array(500).keys()].filter((game) => isLong || game < 100 || game % 100 === 0);
const gameNumbers = [...new Set([...usualGames, ...rareGames])];

const tables = [
  ['novice', 'random'],
  ['random', 'novice'],
  ['novice', 'novice'],
  ['novice', 'random', 'novice'],
  ['novice'],
  ['novice'],
  ['random'],
];

function resultOf(event) {
  switch (event.type) {
    case 'met':
      return event.creature;
    case 'tentacles':
      return 'tentacle';
    case 'joker-played':
      return `joker: ${event.use}`;
    case 'attacked':
      return event.rule === 'B40' && event.result === 'mauled' && 'joker: attack';
    case 'opened-fire':
      return `shoot: ${event.at}`;
    case 'looted':
      return `take: ${event.item}`;
    case 'traded':
      return `trade: ${event.agreed ? 'agreed' : 'refused'}`;
    default:
      return event.type;
  }
}

/** Follows one game, adding to `reached`. It counts the dealer's jokers itself, and trusts no count of the rules'. */
function watcher(options, reached) {
  const keys = new Set();
  let [shuffle, turned] = [0, 0];
  return ({ input, events }, { crews, dealt, errand }) => {
    for (const event of events) reached.add(resultOf(event));
    const repeated = input.kind === 'answer' && keys.has(input.key);
    if (input.kind === 'answer') keys.add(input.key);
    if (input.draw && input.value.rank === 'joker') turned += 1;
    const overdrawn = dealt.shuffle === shuffle && turned > dealt.jokers;
    if (dealt.shuffle !== shuffle) [shuffle, turned] = [dealt.shuffle, 0];
    const held = crews
      .filter(isInGame)
      .flatMap(({ jokers }) => jokers)
      .concat(errand?.joker ?? [])
      .filter(({ from }) => from !== 'start').length;
    return brokenOf({
      'no question is asked twice under one key': !repeated,
      'no more jokers are out than the option allows':
        !overdrawn && held + dealt.jokers - turned <= options.jokers,
    });
  };
}

test("seeded games by `random` and `novice` bots, with time called at turn 200, over random mixes of options and generated maps, hold every invariant, and between them reach every creature, all six uses of a joker (pass, fire, repair, search, a creature's attack, salvage), every action of rivalry and every gamble", async ({
  annotate,
}) => {
  const maps = Array.from({ length: 24 }, (_, i) =>
    generateLagoon(`every option ${i}`, sizes[i % sizes.length]),
  );
  const reached = new Set();
  const games = gameNumbers.map((game) => {
    const random = seeded('every option', game);
    const options = anyOptions(random);
    const bots = random.pick(tables);
    // Now and then there are 4 to 8 crews.
    const crews = game % 100 === 0 ? 4 + game / 100 : bots.length;
    const referee = refereeFor({ bots, crews }, options, random.pick(maps));
    return playOut(referee, `every option/${game}`, 200, watcher(options, reached));
  });

  const ended = (test) => games.filter(({ state }) => test(state)).length;
  const escapes = ended(({ crews }) => crews.some(({ status }) => status === 'escaped'));
  const answers = games.reduce((sum, game) => sum + game.answers, 0);
  await annotate(
    `${answers} answers, ${escapes} escapes, time called in ${ended(({ timeCalled }) => timeCalled)}`,
  );

  expect(ended(({ phase, turn }) => phase === 'over' && turn <= 200)).toBe(gameNumbers.length);
  const wanted = [
    ...publishedIds,
    ...['pass', 'fire', 'repair', 'search', 'attack', 'salvage'].map((use) => `joker: ${use}`),
    ...['shoot: crew', 'shoot: launch', 'picked-off', 'brawled', 'trade: agreed', 'trade: refused'],
    ...['burst', 'fled', 'baited', 'natives', 'skipped'],
    ...['red', 'black', 'idol', 'launch'].map((item) => `take: ${item}`),
  ];
  expect(wanted.filter((feat) => !reached.has(feat))).toEqual([]);
});
