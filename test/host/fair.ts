import { refuser } from '../../engine/refusal';
import { example } from '../../games/example/game';

const refuse = refuser({ noAmendment: 'That is no amendment.' });

/*
 * The smallest campaign that remembers, over the example game. Before each game a person may hold one of two charms.
 * Its three games are between these pairs of members, and whoever has won most is the champion.
 */
const pairs = [
  [0, 1],
  [1, 2],
  [0, 2],
];
const charms = ['clover', 'horseshoe'];

const isWaiting = ({ played }) => played.length === pairs.length || played.some(({ tally }) => !tally);
const winners = ({ members, tally }) => tally.winners.map((seat) => members[seat]);
const keyOf = ({ played }, member, what) => `${played.length}/${member}/${what}`;

function interludeOf(record, { name }, member) {
  const has = (what) => record.plan.chosen.includes(keyOf(record, member, what));
  const option = (id) => ({
    id,
    label: id,
    about: '',
    chosen: has(id),
    amendment: keyOf(record, member, id),
  });
  const options = charms.map((id) => ({
    ...option(id),
    ...(!has(id) && charms.some(has) && { barred: 'One charm is enough' }),
  }));
  return {
    ...{ member, name, colour: '#ffffff', title: `Before game ${record.played.length + 1}`, status: '' },
    groups: [{ heading: 'Charms', options }],
    ready: option('ready'),
  };
}

function champions({ plan, played }) {
  if (played.filter(({ tally }) => tally).length < pairs.length) return [];
  const wins = plan.members.map((_, id) => played.flatMap(winners).filter((each) => each === id).length);
  return [wins.indexOf(Math.max(...wins))];
}

const membersOf = (players) =>
  players.map((player, id) => ({ name: ['Ada', 'Bertie', 'Cleo'][id], player, cards: 'dealt' }));

const series = {
  planVersion: 1,
  tallyVersion: 1,
  begin: ({ players, solo = null }) => ({ members: membersOf(players), solo, chosen: [] }),
  readPlan: (stored) => stored,
  readTally: (stored) => stored,
  tally: (setup, state, events) => ({ winners: events.at(-1).winners, first: events[0].type }),
  amend({ plan }, key) {
    if (typeof key !== 'string') return refuse('noAmendment');
    const rest = plan.chosen.filter((each) => each !== key);
    return { ...plan, chosen: rest.length < plan.chosen.length ? rest : [...rest, key] };
  },
  merging: { terms: () => [], members: () => [] },
  stage: ({ plan, played }, members) => ({
    plan,
    booking: { season: 1, slot: '', members },
    name: `Game ${played.length + 1}`,
    choices: { seats: members.map((id) => plan.members[id]) },
  }),
  fits: () => true,
  rosters: ({ members }) => [members.map(({ name }, id) => ({ id, name }))],
  interludes: (record) =>
    isWaiting(record)
      ? []
      : record.plan.members.flatMap((each, id) =>
          each.player === 'person' ? interludeOf(record, each, id) : [],
        ),
  story: (record) => ({
    previously: { standing: `${record.played.length} played`, lastTime: [], atStake: [] },
    chronicle: [],
    epilogues: champions(record).map((id) => ({
      heading: `Member ${id}`,
      paragraphs: [],
      colour: '#ffffff',
    })),
    changes: [],
  }),
  next: (record) => (isWaiting(record) ? null : pairs[record.played.length]),
  winners,
  champions,
  solo: (cards) => ({ name: 'My fair', choices: { players: ['person', 'novice', 'novice'], solo: cards } }),
  isSolo: ({ solo }) => solo !== null,
  headline: ({ played }) => `${played.length} played`,
  assets: () => [],
};

export const fair = { game: { ...example.game, series }, bots: example.bots };
