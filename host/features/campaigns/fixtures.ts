import { same } from '../../../engine/json';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import type { Admission } from '../../../engine/series';
import type { RequestOf } from '../../../protocol/requests';
import { withShelved } from '../library';
import { Match, seedsFrom } from '../../match/match';
import { readStored } from '../../match/stored';
import { noSuchGame } from '../../refusals';
import type { Reader, Writer } from '../../session/session';
import type { Thread } from '../../workers/thread';
import { changeCampaign } from '../versions/campaign';
import type { Campaign } from './read';
import { findCampaign } from './library';

function admit(
  { store, catalogue }: Reader,
  { row, series }: Campaign,
  game: string,
  { plan, booking }: Admission,
): void {
  changeCampaign(store, catalogue, row.id, () => {
    store.campaigns.replan(row.id, series.planVersion, plan);
    store.campaigns.addGame(row.id, game, booking);
  });
}

function stage(session: Reader, id: string, chosen: unknown, unwatched: boolean) {
  const campaign = findCampaign(session, id);
  if (isRefusal(campaign)) return campaign;
  const staged = campaign.series.stage(campaign, chosen, unwatched);
  if (isRefusal(staged)) return staged;
  const setup = campaign.title.game.setUp(staged.choices);
  return isRefusal(setup) ? setup : { ...staged, campaign, setup };
}

/** Bots that never return must not hold up the imports and exports behind them. */
const wholeGame = { heapMegabytes: 2048, seconds: 600 };

/** Stores a campaign's next game, and puts it on the screens. */
export function playFixture(session: Writer, request: RequestOf<'play-fixture'>): { id: string } | Refusal {
  const chosen = withShelved(session, request);
  const staged = isRefusal(chosen) ? chosen : stage(session, request.campaign, chosen.choices, false);
  if (isRefusal(staged)) return staged;
  const { campaign, name, setup } = staged;
  return session.begin(() => {
    const match = Match.begin(session.store, campaign.title, { name, setup });
    admit(session, campaign, match.id, staged);
    return match;
  });
}

/** Bots play the whole game on a thread, and it is stored like any other, so it can be replayed. */
export async function simulateFixture(
  session: Writer,
  jobThread: Thread,
  simulated: () => void,
  request: RequestOf<'simulate-fixture'>,
): Promise<{ id: string } | Refusal> {
  const first = stage(session, request.campaign, request.choices, true);
  if (isRefusal(first)) return first;
  const { title } = first.campaign;
  const { setup } = first;
  const referee = title.game.referee(setup);
  if (referee.seats(referee.start().state).some(({ player }) => player === 'person'))
    return refuse('Only a game between bots can be simulated.');
  const seeds = seedsFrom(request.seed);
  const { state, entries } = await jobThread.run(
    {
      ...{ task: 'play', game: title.game.id, about: seeds.dealer },
      ...{ setup, seeds, withEntries: true },
    },
    wholeGame,
  );
  if (!referee.outcome(state)) return refuse('The bots could not finish that game, so nothing is stored.');

  const staged = stage(session, request.campaign, request.choices, true);
  if (isRefusal(staged)) return staged;
  if (!same(staged.setup, setup))
    return refuse('The campaign changed while that was being played. Try again.');
  let id = '';
  const refusal = session.change(() => {
    const match = Match.begin(session.store, title, { name: staged.name, setup, seeds });
    id = match.id;
    match.commit({ position: { ...match.position, state }, entries });
    admit(session, staged.campaign, id, staged);
    return null;
  });
  if (!refusal) simulated();
  return refusal ?? { id };
}

export function adoptGame(
  session: Writer,
  { campaign: id, game, members, season }: RequestOf<'adopt'>,
): null | Refusal {
  const campaign = findCampaign(session, id);
  if (isRefusal(campaign)) return campaign;
  const row = session.store.games.find(game);
  if (!row || row.binnedAt) return noSuchGame;
  const owner = session.store.campaigns.of(game);
  if (owner) return refuse(`That game is already part of "${owner.name}".`);
  if (row.kind !== campaign.row.kind)
    return refuse(`"${campaign.row.name}" is for ${campaign.title.game.title}.`);
  if (row.challenge)
    return refuse(
      'A challenge starts from a set position, so it cannot count in a campaign. Nor can a first game.',
    );
  const stored = readStored(session.catalogue, row);
  if (isRefusal(stored)) return stored;
  const { state } = stored.position;
  const seats = stored.referee.seats(state);
  if (members.length !== seats.length) return refuse(`Say whose each of the ${seats.length} seats was.`);
  const admission = campaign.series.adopt(campaign, { setup: stored.setup, state, seats }, members, season);
  if (isRefusal(admission)) return admission;
  return session.change(() => {
    admit(session, campaign, game, admission);
    session.store.campaigns.putInOrder(id, game);
    return session.match?.id === game ? 'rewritten' : null;
  });
}

export function releaseGame(session: Writer, { game }: RequestOf<'release'>): null | Refusal {
  const owner = session.store.campaigns.of(game);
  if (!owner) return refuse('That game is not part of a campaign.');
  return session.change(() => {
    changeCampaign(session.store, session.catalogue, owner.id, () =>
      session.store.campaigns.removeGame(game),
    );
    return session.match?.id === game ? 'rewritten' : null;
  });
}
