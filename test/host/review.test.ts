import { expect, test } from 'vitest';
import { usualTerms } from '../../games/bog-a-ten/rules/open/state';
import { usualPreset } from '../../games/bog-a-ten/rules/options';
import { shippedTeams } from '../../games/derby/rules/setup';
import { accepted, crewsWith } from '../engine/sitting';
import { seeded } from '../../engine/random';
import { Club } from './club';

const rival = { name: 'Black Jack', colour: 'white', player: 'novice', cards: 'dealt' };
const race = { crews: [...crewsWith('dealt'), rival], options: usualPreset.options };
const jam = (cards = 'dealt', player = 'novice') => ({
  sides: [
    { team: shippedTeams[0], cards },
    { team: shippedTeams[1], player, cards: 'dealt' },
  ],
  options: { preset: 'club-night', halfLength: { jams: 1 } },
  firstHalf: 2,
});

async function begin(kind, choices) {
  const club = await Club.open();
  accepted(await club.umpire.request('create', { kind, name: 'Solo', seed: 'review', choices }));
  return club;
}

/** `choose` may give an answer in place of the proposal. */
async function playOn(umpire, choose = () => undefined, isDone = () => false) {
  const random = seeded('cards');
  while ((await umpire.settled()).asking && !isDone()) {
    const answer = umpire.asking.question.type === 'choice' ? await choose() : undefined;
    if (answer === undefined) await umpire.playOn(random);
    else accepted(await umpire.answer(answer));
  }
}

async function playTurns(umpire, turns, choose?) {
  await playOn(umpire, choose, () => umpire.view.turn > turns);
  accepted(await umpire.command({ do: 'call-time' }));
  await playOn(umpire, choose);
}

const hinted = (umpire) => async () => (await umpire.inGame('hint', { asking: umpire.asking.number })).answer;
const reviewOf = async (umpire, seat = 0) => accepted(await umpire.inGame('review', { seat }));

test('a blunder comes first, with the hint that she could have had, and its step of the replay', async () => {
  const club = await begin('bog-a-ten', race);
  const { umpire } = club;
  const table = await club.table();
  const isOnStones = () => umpire.view.crews[0].stonesPassed >= 6 && umpire.asking.question.for === 'move';
  await playOn(umpire, hinted(umpire), isOnStones);
  const { turn, crews } = umpire.view;
  const { why } = await umpire.inGame('hint', { asking: umpire.asking.number });
  accepted(await umpire.answer({ move: 'give-up' }));
  expect((await umpire.inGame('review', { seat: 0 })).refused).toMatch(/finished game/);
  await playTurns(umpire, 0, hinted(umpire));

  const { moments, weighed, agreed } = await reviewOf(umpire);
  expect(weighed - agreed).toBe(1);
  expect(moments[0]).toMatchObject({ agrees: false, when: `turn ${turn}`, chose: 'Give up', advice: why });
  expect(moments[0].size).toMatch(/^about \d+ wins in 100 races$/);
  expect(moments.slice(1).map(({ agrees }) => agrees)).toEqual([true, true]);
  const shares = umpire.messages.filter(({ type }) => type === 'review-progress').map(({ share }) => share);
  expect(shares.length).toBeGreaterThan(weighed);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect((await table.caughtUp()).latest('review-progress')).toBeUndefined();

  await umpire.inGame('replay', { step: moments[0].step });
  const { view } = umpire.latest('replay').frame.snapshot;
  expect([view.turn, view.crews[0].place]).toEqual([turn, crews[0].place]);
});

test('a coach who followed every hint is told so, and shown her best calls', async () => {
  const { umpire } = await begin('derby', jam());
  await playOn(umpire, hinted(umpire));
  const { moments, weighed, agreed } = await reviewOf(umpire);
  expect(weighed).toBeGreaterThan(5);
  expect(agreed).toBe(weighed);
  expect(moments.length).toBeGreaterThan(0);
  for (const { agrees, chose, advice } of moments)
    expect([agrees, advice.startsWith(chose)]).toEqual([true, true]);
  expect((await umpire.inGame('review', { seat: 1 })).refused).toMatch(/one person played/);
});

test('a jammer who is held back is found out, and what came afterwards changes nothing', async () => {
  const { umpire } = await begin('derby', jam());
  await playOn(umpire, () => {
    const { question } = umpire.asking;
    return question.for === 'play' ? { ...question.proposal, thrust: 1 } : undefined;
  });
  const before = await reviewOf(umpire);
  expect(before.moments[0]).toMatchObject({
    agrees: false,
    chose: expect.stringMatching(/^Take thrust 1 /),
    advice: expect.stringMatching(/^Take thrust [23] .*, because /),
  });

  const { coaches } = umpire.view;
  await umpire.inGame('undo');
  accepted(await umpire.command({ do: 'set-score', seat: 0, score: 90 }));
  await playOn(umpire);
  expect(umpire.view.coaches[0].ledger.score).toBeGreaterThan(coaches[0].ledger.score);
  expect((await reviewOf(umpire)).moments).toContainEqual(before.moments[0]);
});

test('each person’s seat is offered, and one with a real hand says why it cannot be judged', async () => {
  const { umpire } = await begin('derby', jam('real', 'person'));
  expect((await umpire.inGame('reviewable')).seats).toEqual([]);
  await playOn(umpire);
  expect((await umpire.inGame('reviewable')).seats).toMatchObject([
    { seat: 0, obstacle: expect.stringContaining('never saw that hand') },
    { seat: 1, obstacle: null },
  ]);
  expect((await umpire.inGame('review', { seat: 0 })).refused).toContain('never saw that hand');
  expect((await reviewOf(umpire, 1)).weighed).toBeGreaterThan(0);
});

test('an open table has no review', async () => {
  const { umpire } = await begin('bog-a-ten', {
    crews: crewsWith('dealt'),
    open: { ...usualTerms, bots: 0 },
  });
  accepted(await umpire.command({ do: 'close' }));
  await playOn(umpire);
  expect(umpire.snapshot.outcome).not.toBeNull();
  expect((await umpire.inGame('reviewable')).seats).toEqual([]);
});

test('a review can be stopped, and holds up no other request', async () => {
  const { umpire } = await begin('bog-a-ten', race);
  await playTurns(umpire, 3);
  const review = umpire.inGame('review', { seat: 0 });
  await umpire.request('stop-reviewing');
  expect(await review).toBeNull();
  expect((await reviewOf(umpire)).weighed).toBeGreaterThan(2);
});
