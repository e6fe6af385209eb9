import { same } from '../../../engine/json';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import type { Admission } from '../../../engine/series';
import type { RequestOf } from '../../../protocol/requests';
import { withShelved } from '../library';
import { Match, seedsFrom } from '../../match/match';
import { readStored } from '../../match/stored';
import { reseatMembers } from '../network/seating';
import { noSuchGame } from '../../refusals';
import type { Session } from '../../session/session';
import { changeCampaign } from '../versions/campaign';
import type { Campaign } from './read';
import { findCampaign } from './library';

function admit(
  { store, options }: Session,
  { row, series }: Campaign,
  game: string,
  { plan, booking }: Admission,
): void {
  changeCampaign(store, options.catalogue, row.id, () => {
    store.campaigns.replan(row.id, series.planVersion, plan);
    store.campaigns.addGame(row.id, game, booking);
  });
}

function stage(room: Session, id: string, chosen: unknown, unwatched: boolean) {
  const campaign = findCampaign(room, id);
  if (isRefusal(campaign)) return campaign;
  const staged = campaign.series.stage(campaign, chosen, unwatched);
  if (isRefusal(staged)) return staged;
  const setup = campaign.title.game.setUp(staged.choices);
  return isRefusal(setup) ? setup : { ...staged, campaign, setup };
}

/** Bots that never return must not hold up the imports and exports behind them. */
const wholeGame = { heapMegabytes: 2048, seconds: 600 };

/** Stores a campaign's next game, and puts it on the screens. */
export function playFixture(room: Session, request: RequestOf<'play-fixture'>): { id: string } | Refusal {
  const chosen = withShelved(room, request);
  const staged = isRefusal(chosen) ? chosen : stage(room, request.campaign, chosen.choices, false);
  if (isRefusal(staged)) return staged;
  const { campaign, name, setup } = staged;
  let id = '';
  const refusal = room.change(() => {
    const match = Match.begin(room.store, campaign.title, { name, setup });
    id = match.id;
    admit(room, campaign, id, staged);
    reseatMembers(room, match);
    return room.present(match);
  });
  return refusal ?? { id };
}

/** Bots play the whole game on a thread, and it is stored like any other, so it can be replayed. */
export async function simulateFixture(
  room: Session,
  request: RequestOf<'simulate-fixture'>,
): Promise<{ id: string } | Refusal> {
  const first = stage(room, request.campaign, request.choices, true);
  if (isRefusal(first)) return first;
  const { title } = first.campaign;
  const { setup } = first;
  const referee = title.game.referee(setup);
  if (referee.seats(referee.start().state).some(({ player }) => player === 'person'))
    return refuse('Only a game between bots can be simulated.');
  const seeds = seedsFrom(request.seed);
  const { state, entries } = await room.errands.run(
    {
      ...{ task: 'play', game: title.game.id, about: seeds.dealer },
      ...{ setup, seeds, withEntries: true },
    },
    wholeGame,
  );
  if (!referee.outcome(state)) return refuse('The bots could not finish that game, so nothing is stored.');

  const staged = stage(room, request.campaign, request.choices, true);
  if (isRefusal(staged)) return staged;
  if (!same(staged.setup, setup))
    return refuse('The campaign changed while that was being played. Try again.');
  let id = '';
  const refusal = room.change(() => {
    const match = Match.begin(room.store, title, { name: staged.name, setup, seeds });
    id = match.id;
    match.commit({ position: { ...match.position, state }, entries });
    admit(room, staged.campaign, id, staged);
    return null;
  });
  if (!refusal) room.backups.takeSoon();
  return refusal ?? { id };
}

export function adoptGame(
  room: Session,
  { campaign: id, game, members, season }: RequestOf<'adopt'>,
): null | Refusal {
  const campaign = findCampaign(room, id);
  if (isRefusal(campaign)) return campaign;
  const row = room.store.games.find(game);
  if (!row || row.binnedAt) return noSuchGame;
  const owner = room.store.campaigns.of(game);
  if (owner) return refuse(`That game is already part of "${owner.name}".`);
  if (row.kind !== campaign.row.kind)
    return refuse(`"${campaign.row.name}" is for ${campaign.title.game.title}.`);
  if (row.challenge)
    return refuse(
      'A challenge starts from a set position, so it cannot count in a campaign. Nor can a first game.',
    );
  const stored = readStored(room.options.catalogue, row);
  if (isRefusal(stored)) return stored;
  const { state } = stored.position;
  const seats = stored.referee.seats(state);
  if (members.length !== seats.length) return refuse(`Say whose each of the ${seats.length} seats was.`);
  const admission = campaign.series.adopt(campaign, { setup: stored.setup, state, seats }, members, season);
  if (isRefusal(admission)) return admission;
  return room.change(() => {
    admit(room, campaign, game, admission);
    room.store.campaigns.putInOrder(id, game);
    return room.match?.id === game ? 'rewritten' : null;
  });
}

export function releaseGame(room: Session, { game }: RequestOf<'release'>): null | Refusal {
  const owner = room.store.campaigns.of(game);
  if (!owner) return refuse('That game is not part of a campaign.');
  return room.change(() => {
    changeCampaign(room.store, room.options.catalogue, owner.id, () => room.store.campaigns.removeGame(game));
    return room.match?.id === game ? 'rewritten' : null;
  });
}
