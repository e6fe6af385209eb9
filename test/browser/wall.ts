import { shippedTeams } from '../../games/derby/rules/setup';
import { colours } from '../../games/bog-a-ten/rules/entrants';
import { presets } from '../../games/bog-a-ten/rules/options';
import { accepted, card } from '../engine/sitting';

const sixty = (start) => `${start} ${'Wandering Marmaduke '.repeat(3)}`.slice(0, 59).concat('s');
const company = 'The Most Honourable Company of Gentlemen Adventurers of ';

/** Most of them differ only at the end. */
const crewNames = [
  ...['Wilhelmina', 'Montgomery'].map(sixty),
  ...['Captain Maximilian', 'Captain Bartholomew'],
  ...['York', 'Bath', 'Hull', 'Ryde'].map((town) => company + town),
];

async function eightCrews(umpire, choices = {}) {
  const crews = crewNames.map((name, seat) => ({ name, colour: colours[seat], cards: 'real' }));
  await umpire.create({ crews, options: presets.everything.options, ...choices }, sixty('Club night'));
  const set = { idol: true, jokers: 2, hero: 'wounded', wounded: true, red: 12, black: 10 };
  for (const seat of [1, 2, 4, 5, 6]) accepted(await umpire.command({ do: 'override', seat, set }));
}

/** Takes proposals and turns one rank until something is so. Jammers get eights, so as to reach the pack. */
export async function playUntil(umpire, found, rank = '2') {
  while (!found(umpire.asking?.question ?? {})) {
    const { question } = umpire.asking;
    if (question.for === 'move') accepted(await umpire.answer({ move: 'stay' }));
    else if (question.type === 'choice') accepted(await umpire.answer(question.proposal));
    else if (question.draw) accepted(await umpire.deal());
    else
      accepted(
        await umpire.answer(
          question.ask.kind === 'card'
            ? card(question.skater % 5 === 4 && question.for !== 'guard-card' ? '8' : rank)
            : { lot: question.ask.lots[0].id },
        ),
      );
    await umpire.settled();
  }
}

/** Each of these plays through the socket, and yields the label of a crowded scene whenever the Table has one. */
export async function* onTheMap(umpire) {
  const ranks = ['7', '8', '9', '10', 'J', 'Q', 'K'];
  const kinds = 'compsognathus compsognathus neanderthal sauropod own-1 triceratops velociraptor'.split(' ');
  const deep = Object.fromEntries(ranks.map((rank, i) => [`${rank}H`, kinds[i]]));
  const own = {
    id: 'own-1',
    name: sixty('Kraken'),
    picture: 'crab',
    hits: 99,
    comes: 'single',
    undying: true,
  };
  const house = { name: 'Teeming', creatures: [own], encounters: { deep: { ...deep, AH: 'tylosaur' } } };
  await eightCrews(umpire, { house, straws: 'real' });
  await umpire.inGame('hint', { asking: umpire.asking.number });
  yield 'Hint';
  await umpire.stay();
  for (const rank of [...ranks, 'A']) {
    await umpire.turns(rank);
    await playUntil(umpire, (question) => question.for !== 'size', 'A');
    if (rank === 'J') yield 'Odds';
  }
  await playUntil(umpire, (question) => question.for === 'aim', '6');
  yield 'Fight';
  await playUntil(umpire, (question) => question.for === 'attack', '10');
  await umpire.turns('2 2');
  yield 'Fight';
  accepted(await umpire.command({ do: 'call-time' }));
  await playUntil(umpire, () => !umpire.asking, '3');
  yield 'Result';
  const { id } = umpire.game;
  await umpire.request('replay', { game: id, step: 3 });
  yield 'Prompt';
  await umpire.request('end-replay');
}

export async function* withModels(umpire) {
  const islands = ['Skull', 'Palm', 'Gull', 'Fern', 'Ash', 'Crab', 'Elm', 'Oak'].map((name) => ({
    name: sixty(name),
  }));
  await eightCrews(umpire, { tabletop: { name: 'Models', unit: 'cm', islands }, straws: 'real' });
  await umpire.stay();
  accepted(await umpire.answer(card('A', 'S')));
  await playUntil(umpire, (question) => question.for === 'short-straw');
  yield 'Deep water';
  await eightCrews(umpire, { tabletop: { name: 'Models', unit: 'cm', islands } });
  for (const [seat, island] of [0, 0, 0, 2, 2, 2, 4].entries())
    accepted(await umpire.command({ do: 'place-model', seat, place: { on: 'island', island } }));
  accepted(
    await umpire.command({ do: 'place-model', seat: 7, place: { on: 'stones', stone: 3, passed: 3 } }),
  );
  yield 'Temple';
}

export async function* inAClash(umpire) {
  await eightCrews(umpire);
  accepted(await umpire.command({ do: 'place', seat: 1, at: umpire.view.crews[0].at }));
  await playUntil(umpire, (question) => question.for === 'deed');
  accepted(await umpire.answer({ do: 'fight', target: 1 }));
  await umpire.turns('K Q 10 2 K');
  yield 'Hand to hand';
}

/** A card that matters, and then a result with a chart and every beat of the story. */
export async function* atTheFinish(umpire) {
  await eightCrews(umpire, { options: { jokers: 2 } });
  await umpire.stay();
  await umpire.turns('J 2 K 2');
  await playUntil(umpire, (question) => question.for === 'fire');
  await umpire.turns('2 2 2');
  yield 'Needed';
  await umpire.turns('2 K');
  await umpire.turns('A A A A');
  await playUntil(umpire, () => umpire.view.turn === 4, '3');
  accepted(await umpire.command({ do: 'call-time' }));
  await playUntil(umpire, () => !umpire.asking, '4');
  yield 'Result';
}

export async function* onTheTrack(umpire) {
  const sides = shippedTeams.slice(0, 2).map((team) => ({
    team: {
      ...team,
      short: sixty(team.short),
      skaters: team.skaters.map((skater) => ({ ...skater, name: sixty(skater.name).replaceAll(' ', '-') })),
    },
  }));
  await umpire.create({ sides, options: { halfLength: { jams: 2 }, jamRounds: 1 } }, 'Bout', 'derby');
  await umpire.settled();
  await playUntil(umpire, (question) => question.for === 'lay-out');
  yield 'Laying out';
  // A proposed route may keep her out of every zone, so the first jammer goes straight at the pack.
  await playUntil(umpire, (question) => question.for === 'route' && question.skater % 5 === 4, '3');
  const { steps, lane } = umpire.view.activation.stride;
  accepted(await umpire.answer({ lanes: Array(steps).fill(lane) }));
  await playUntil(umpire, (question) => question.for === 'guard-card', '3');
  yield 'Block';
  await playUntil(umpire, (question) => question.for === 'route', '5');
  accepted(await umpire.command({ do: 'set-score', seat: 0, score: 123 }));
  yield 'The track';
  await playUntil(umpire, (question) => question.for === 'break', '5');
  yield 'Jam summary';
  await playUntil(umpire, () => !umpire.asking, '5');
  yield 'Box score';
}
