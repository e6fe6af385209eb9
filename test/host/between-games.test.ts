import { expect, test } from 'vitest';
import { accepted } from '../engine/sitting';
import { Club } from './club';
import { fair } from './fair';

const people = ['person', 'person', 'person'];
const openFair = () => Club.open({ catalogue: [fair] });

const begin = async ({ umpire }, players = people) =>
  accepted(await umpire.request('begin-campaign', { kind: 'example', name: 'Fair', choices: { players } }))
    .id;

async function finish({ umpire }) {
  while (!(await umpire.settled()).snapshot.outcome)
    accepted(await (umpire.asking.question.draw ? umpire.deal() : umpire.answer('bank')));
}

/** The first game is over, and Ada and Bertie played it on their phones. */
async function afterOneGame() {
  const club = await openFair();
  const campaign = await begin(club);
  accepted(await club.umpire.request('play-next', { campaign }));
  const [ada, bertie] = [await club.phone(0), await club.phone(1)];
  expect(await told(ada, 'interlude')).toBeNull();
  await finish(club);
  const choose = (screen, member, option, chosen = true) =>
    screen.request('choose', { campaign, member, option, chosen });
  const stored = async () => (await club.umpire.request('campaign', { campaign })).plan.chosen;
  return { club, campaign, ada, bertie, choose, stored };
}

const told = async (screen, type) => (await screen.caughtUp()).latest(type)?.now ?? null;
const held = async (phone) =>
  (await told(phone, 'interlude')).interlude.groups[0].options.flatMap(({ id, chosen }) =>
    chosen ? id : [],
  );

test("when a game ends, each phone is sent its own member's choices and no other's", async () => {
  const { campaign, ada, bertie } = await afterOneGame();
  expect(await told(ada, 'interlude')).toMatchObject({
    campaign: { id: campaign, name: 'Fair' },
    interlude: { member: 0, name: 'Ada', title: 'Before game 2' },
  });
  expect((await told(bertie, 'interlude')).interlude.member).toBe(1);
  expect(JSON.stringify(ada.latest('interlude'))).not.toMatch(/Bertie|Cleo|amendment/);
});

test('phones choose at once, a choice made twice counts once, and it can be taken back', async () => {
  const { club, ada, bertie, choose, stored } = await afterOneGame();
  const all = [choose(ada, 0, 'clover'), choose(bertie, 1, 'horseshoe'), choose(club.umpire, 0, 'clover')];
  expect(await Promise.all(all)).toEqual([null, null, null]);
  expect((await stored()).toSorted()).toEqual(['1/0/clover', '1/1/horseshoe']);
  expect(await held(bertie)).toEqual(['horseshoe']);
  accepted(await choose(club.umpire, 1, 'horseshoe', false));
  expect(await held(bertie)).toEqual([]);
  expect(await held(ada)).toEqual(['clover']);
});

test('a phone can choose only what its own member is offered', async () => {
  const { club, campaign, ada, choose, stored } = await afterOneGame();
  accepted(await choose(ada, 0, 'clover'));
  const other = await begin(club);
  const refusals = [
    await choose(ada, 1, 'clover'),
    await ada.request('choose', { campaign: other, member: 0, option: 'clover', chosen: true }),
    await choose(ada, 0, '1/1/clover'),
    await choose(ada, 0, 'horseshoe'),
    await choose(await club.table(), 0, 'ready'),
  ];
  expect(refusals.map(({ refused }) => refused)).toEqual([
    'That choice is for someone else.',
    'That choice is for someone else.',
    'That is no longer on offer.',
    'One charm is enough.',
    'The Table only shows the game.',
  ]);
  expect(await ada.request('amend-campaign', { campaign, amendment: '1/1/clover' })).toHaveProperty(
    'refused',
  );
  expect(await stored()).toEqual(['1/0/clover']);
});

test('choices outlast a restart, and a phone follows its member into the next game', async () => {
  const { club, campaign, bertie, choose } = await afterOneGame();
  accepted(await choose(bertie, 1, 'clover'));
  accepted(await club.umpire.request('close'));
  await club.restart();
  const phone = await club.guest(bertie.token);
  expect(await held(phone)).toEqual(['clover']);

  const { id } = await club.umpire.request('play-next', { campaign });
  expect(await told(phone, 'interlude')).toBeNull();
  expect(phone).toMatchObject({ game: { id }, snapshot: { sees: [0] } });
  expect(await choose(phone, 1, 'clover', false)).toEqual({ refused: 'That is no longer on offer.' });
  await finish(club);
  expect((await told(phone, 'interlude')).interlude).toMatchObject({ member: 1, title: 'Before game 3' });
});

test('an undo into the game, or deleting the campaign, takes the choices off the phones', async () => {
  const { club, campaign, ada } = await afterOneGame();
  accepted(await club.umpire.inGame('undo'));
  expect(await told(ada, 'interlude')).toBeNull();
  accepted(await club.umpire.inGame('redo'));
  expect(await told(ada, 'interlude')).not.toBeNull();
  accepted(await club.umpire.request('bin-campaign', { campaign, binned: true }));
  expect(await told(ada, 'interlude')).toBeNull();
});

test("at the campaign's page, a member who has played can be given a new code", async () => {
  const { club, campaign, ada } = await afterOneGame();
  const { umpire } = club;
  const phones = async () =>
    (await told(umpire, 'member-phones')).members.map(({ name, guest }) => [name, guest?.connected]);
  accepted(await umpire.request('close'));
  accepted(await umpire.request('attend', { at: { campaign, season: 1 } }));
  accepted(await umpire.request('revoke', { token: ada.token }));
  expect(await phones()).toEqual([
    ['Ada', undefined],
    ['Bertie', true],
  ]);
  const { token } = await umpire.request('grant-member', { campaign, member: 0 });
  expect((await told(await club.guest(token), 'interlude')).interlude.name).toBe('Ada');
  expect((await phones())[0]).toEqual(['Ada', true]);
  expect(await umpire.request('grant-member', { campaign, member: 2 })).toHaveProperty('refused');
});

test("the Table tells the story while a Console is at the campaign's page, and shows who is ready", async () => {
  const { club, campaign, bertie, choose } = await afterOneGame();
  const table = await club.table();
  expect(await told(table, 'recap')).toBeNull();
  accepted(await club.umpire.request('attend', { at: { campaign, season: 1 } }));
  accepted(await choose(bertie, 1, 'ready'));
  const { previously, choosing } = await told(table, 'recap');
  expect(previously.standing).toBe('1 played');
  expect(choosing.members.map(({ isReady }) => isReady)).toEqual([false, true, false]);
  accepted(await club.umpire.request('attend', { at: null }));
  expect(await told(table, 'recap')).toBeNull();
});

test('the story takes the Table neither from a game in play, nor from its ending', async () => {
  const club = await openFair();
  const campaign = await begin(club);
  const [table, second] = [await club.table(), await club.screen(club.token('console'))];
  accepted(await club.umpire.request('play-next', { campaign }));
  accepted(await second.request('attend', { at: { campaign, season: 1 } }));
  expect(await told(table, 'recap')).toBeNull();
  await finish(club);
  accepted(await second.request('attend', { at: { campaign, season: 1, leaders: [] } }));
  expect(await told(table, 'recap')).toBeNull();
  accepted(await club.umpire.request('close'));
  expect(await told(table, 'recap')).not.toBeNull();
  await second.leave();
  await table.until(() => table.latest('recap').now === null);
});

test("a solo campaign is begun once, and bots' games are simulated on the way to her own", async () => {
  const club = await openFair();
  const { umpire } = club;
  const solo = () => umpire.request('solo-campaign', { kind: 'example', cards: 'real' });
  await begin(club);
  expect(await umpire.request('solo-campaigns')).toEqual([{ kind: 'example', underWay: null }]);
  const { id: campaign } = await solo();
  const read = () => umpire.request('campaign', { campaign });
  expect(await read()).toMatchObject({
    name: 'My fair',
    isSolo: true,
    hasNext: true,
    plan: { solo: 'real' },
  });

  const first = await umpire.request('play-next', { campaign });
  expect(await solo()).toEqual({ id: campaign, game: first.id });
  expect(await umpire.request('play-next', { campaign })).toEqual(first);
  await finish(club);
  accepted(await umpire.request('play-next', { campaign }));
  expect(umpire.game.name).toBe('Game 3');
  expect((await read()).played.map(({ tally }) => tally !== null)).toEqual([true, true, false]);

  await finish(club);
  expect(await read()).toMatchObject({ hasNext: false, stories: [{ epilogues: { length: 1 } }] });
  expect(await umpire.request('play-next', { campaign })).toHaveProperty('refused');
  expect((await umpire.request('campaign', { campaign: (await solo()).id })).name).toBe('My fair 2');
});

test('where only bots have games left, they play the season out', async () => {
  const club = await openFair();
  const campaign = await begin(club, ['novice', 'novice', 'novice']);
  expect(await club.umpire.request('play-next', { campaign })).toEqual({ id: null });
  expect((await club.umpire.request('campaign', { campaign })).played).toHaveLength(3);
});
