import type { Access } from '../../../db/tokens';
import { type Interlude, type InterludeOption, optionsOf } from '../../../engine/interlude';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { ShownInterlude, ShownOption } from '../../../protocol/between-games';
import type { RequestOf } from '../../../protocol/requests';
import { refuse } from '../../refusals';
import type { Reader, Writer } from '../../session/session';
import { amendCampaign, findCampaign } from './library';
import type { Campaign } from './read';

export const interludesOf = (campaign: Campaign): Interlude[] => campaign.series.interludes?.(campaign) ?? [];

function shownOption({ id, label, about, price, chosen, barred }: InterludeOption): ShownOption {
  return { id, label, about, price, chosen, barred };
}

export const shownInterlude = ({ groups, ready, ...rest }: Interlude): ShownInterlude => ({
  ...rest,
  groups: groups.map((group) => ({ ...group, options: group.options.map(shownOption) })),
  ready: shownOption(ready),
});

const countedFor = ({ series, plan }: Campaign, member: number) =>
  series.mergedInto?.(plan, member) ?? member;

/** The member who had a seat in one of a campaign's games. A phone chooses for that one alone. */
function memberIn(campaign: Campaign, { game, seat }: { game: string; seat: number }) {
  const member = campaign.played.find((each) => each.game === game)?.members[seat];
  return member === undefined ? undefined : countedFor(campaign, member);
}

/** The seats that a member has had, latest first. */
export const seatsOf = (campaign: Campaign, member: number): { game: string; seat: number }[] =>
  campaign.played.toReversed().flatMap(({ game, members }) => {
    const seat = members.findIndex((id) => countedFor(campaign, id) === member);
    return seat < 0 ? [] : { game, seat };
  });

export interface WithInterludes {
  campaign: Campaign;
  interludes: Interlude[];
}

/** Reads each campaign and its interludes once, however many screens ask. It must not outlast a write. */
export function interludeReader(reader: Reader) {
  const known = new Map<string, WithInterludes | null>();

  function read(id: string | undefined): WithInterludes | null {
    if (id === undefined) return null;
    if (!known.has(id)) {
      const campaign = findCampaign(reader, id);
      known.set(id, isRefusal(campaign) ? null : { campaign, interludes: interludesOf(campaign) });
    }
    return known.get(id) ?? null;
  }

  /** What the member who had a seat may choose now. */
  function forSeat(seat: { game: string; seat: number }) {
    const found = read(reader.store.campaigns.of(seat.game)?.id);
    const interlude = found?.interludes.find(({ member }) => member === memberIn(found.campaign, seat));
    return found && interlude ? { campaign: found.campaign, interlude } : null;
  }

  return { read, forSeat };
}

export type InterludeReader = ReturnType<typeof interludeReader>;

/** The option is looked up in the plan as it is now, so another member's choice a moment ago is no obstacle. */
export function choose(session: Writer, request: RequestOf<'choose'>, access: Access): Refusal | null {
  const { member, chosen } = request;
  const isPhone = access.role === 'seat';
  if (isPhone && session.store.campaigns.of(access.game)?.id !== request.campaign)
    return refuse('anothersChoice');
  const campaign = findCampaign(session, request.campaign);
  if (isRefusal(campaign)) return campaign;
  if (isPhone && memberIn(campaign, access) !== member) return refuse('anothersChoice');
  const interlude = interludesOf(campaign).find((each) => each.member === member);
  const option = interlude && optionsOf(interlude).find(({ id }) => id === request.option);
  if (!option) return refuse('notOffered');
  if (option.chosen === chosen) return null;
  return option.barred ? refuse('barred', option.barred) : amendCampaign(session, campaign, option.amendment);
}
