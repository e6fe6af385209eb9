import { same } from '../../../engine/json';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { Admission } from '../../../engine/series';
import { withShelved } from '../library';
import { Match, seedsFrom } from '../../match/match';
import { readStored } from '../../match/stored';
import type { Handlers } from '../../session/handlers';
import type { Reader, Writer } from '../../session/session';
import type { Thread } from '../../workers/thread';
import { refuse } from '../../refusals';
import { changeCampaign } from '../versions/campaign';
import type { Campaign } from './read';
import { findCampaign, nextIn, unfinishedIn } from './library';

/** Adds a game to a campaign, along with any newcomers that it brings. */
function admit(reader: Reader, { row, series }: Campaign, game: string, { plan, booking }: Admission): void {
  changeCampaign(reader, row.id, () => {
    reader.store.campaigns.replan(row.id, series.planVersion, plan);
    reader.store.campaigns.addGame(row.id, game, booking);
  });
}

/** Works out a campaign's next game from what the user has chosen. Nothing is stored. */
function stage(session: Reader, id: string, chosen: unknown, unwatched: boolean) {
  const campaign = findCampaign(session, id);
  if (isRefusal(campaign)) return campaign;
  const staged = campaign.series.stage(campaign, chosen, unwatched);
  if (isRefusal(staged)) return staged;
  const setup = campaign.title.game.setUp(staged.choices);
  return isRefusal(setup) ? setup : { ...staged, campaign, setup };
}

/** Limits on a simulated game, so that bots which never return cannot hold up the fixtures behind them. */
const wholeGame = { heapMegabytes: 2048, seconds: 600 };

type Staged = Exclude<ReturnType<typeof stage>, Refusal>;

function hasPeople({ campaign, setup }: Staged): boolean {
  const referee = campaign.title.game.referee(setup);
  return referee.seats(referee.start().state).some(({ player }) => player === 'person');
}

function play(session: Writer, staged: Staged): { id: string } | Refusal {
  const { campaign, name, setup } = staged;
  return session.begin(() => {
    const match = Match.begin(session.store, campaign.title, { name, setup });
    admit(session, campaign, match.id, staged);
    return match;
  });
}

/** Bots play the whole game on a thread, and it is stored like any other, so it can be replayed. */
async function simulate(
  session: Writer,
  jobThread: Thread,
  request: { campaign: string; choices?: unknown; seed?: string },
): Promise<{ id: string } | Refusal> {
  const first = stage(session, request.campaign, request.choices, true);
  if (isRefusal(first)) return first;
  if (hasPeople(first)) return refuse('notAllBots');
  const { title } = first.campaign;
  const { setup } = first;
  const seeds = seedsFrom(request.seed);
  const { state, entries } = await jobThread.run(
    { task: 'play', game: title.game.id, about: seeds.dealer, setup, seeds, withEntries: true },
    wholeGame,
  );
  if (!title.game.referee(setup).outcome(state)) return refuse('botsDidNotFinish');

  const staged = stage(session, request.campaign, request.choices, true);
  if (isRefusal(staged)) return staged;
  if (!same(staged.setup, setup)) return refuse('campaignChanged');
  let id = '';
  const refusal = session.write(() => {
    const match = Match.begin(session.store, title, { name: staged.name, setup, seeds });
    id = match.id;
    match.commit({ position: { ...match.position, state }, entries });
    admit(session, staged.campaign, id, staged);
    match.journal.pack();
  });
  return refusal ?? { id };
}

/** The requests that add games to a campaign, and take them out. */
export const fixtureHandlers = (
  session: Writer,
  jobThread: Thread,
  simulated: () => void,
): Handlers<'play-fixture' | 'simulate-fixture' | 'play-next' | 'adopt' | 'release'> => ({
  'play-fixture'(request) {
    const chosen = withShelved(session, request);
    const staged = isRefusal(chosen) ? chosen : stage(session, request.campaign, chosen.choices, false);
    return isRefusal(staged) ? staged : play(session, staged);
  },

  async 'simulate-fixture'(request) {
    const game = await simulate(session, jobThread, request);
    if (!isRefusal(game)) simulated();
    return game;
  },

  async 'play-next'({ campaign: id }) {
    for (let hasSimulated = false; ; hasSimulated = true) {
      const campaign = findCampaign(session, id);
      if (isRefusal(campaign)) return campaign;
      const unfinished = unfinishedIn(campaign);
      if (unfinished) return { id: unfinished.game };
      const choices = nextIn(campaign);
      if (choices === null) return hasSimulated ? { id: null } : refuse('nothingNext');
      const staged = stage(session, id, choices, false);
      if (isRefusal(staged)) return staged;
      if (hasPeople(staged)) return play(session, staged);
      const game = await simulate(session, jobThread, { campaign: id, choices });
      if (isRefusal(game)) return game;
      simulated();
    }
  },

  adopt({ campaign: id, game, members, season }) {
    const campaign = findCampaign(session, id);
    if (isRefusal(campaign)) return campaign;
    const row = session.store.games.find(game);
    if (!row || row.binnedAt) return refuse('noSuch', 'game');
    const owner = session.store.campaigns.of(game);
    if (owner) return refuse('inCampaign', owner.name);
    if (row.kind !== campaign.row.kind)
      return refuse('otherKindOfCampaign', campaign.row.name, campaign.title.game.title);
    if (row.challenge) return refuse('challengeInCampaign');
    const stored = readStored(session.catalogue, row);
    if (isRefusal(stored)) return stored;
    const { state } = stored.position;
    const seats = stored.referee.seats(state);
    if (members.length !== seats.length) return refuse('membersMissing', seats.length);
    const admission = campaign.series.adopt(campaign, { setup: stored.setup, state, seats }, members, season);
    if (isRefusal(admission)) return admission;
    return session.change(() => {
      admit(session, campaign, game, admission);
      session.store.campaigns.putInOrder(id, game);
      return session.match?.id === game ? 'rewritten' : null;
    });
  },

  release({ game }) {
    const owner = session.store.campaigns.of(game);
    if (!owner) return refuse('notInCampaign');
    return session.change(() => {
      changeCampaign(session, owner.id, () => session.store.campaigns.removeGame(game));
      return session.match?.id === game ? 'rewritten' : null;
    });
  },
});
