import { jointTitle } from '../../../engine/interlude';
import { isRefusal } from '../../../engine/refusal';
import type {
  Attendance,
  betweenGamesRequests,
  BetweenGamesStatus,
  CampaignName,
  MemberPhones,
  OwnInterlude,
  Recap,
} from '../../../protocol/between-games';
import { refuse } from '../../refusals';
import type { Client } from '../../session/clients';
import type { HandlersOf } from '../../session/handlers';
import type { Commit, SessionListener } from '../../session/listener';
import type { SessionWith, Writer } from '../../session/session';
import {
  choose,
  type InterludeReader,
  interludeReader,
  interludesOf,
  seatsOf,
  shownInterlude,
  type WithInterludes,
} from './interludes';
import { findCampaign } from './library';
import type { Campaign } from './read';

const nameOf = ({ row: { id, name, kind } }: Campaign): CampaignName => ({ id, name, kind });

function recapOf(found: WithInterludes, { season, leaders = [] }: Attendance): Recap | null {
  const { campaign } = found;
  const seasons = campaign.series.rosters(campaign.plan).length;
  const story = season >= 1 && season <= seasons ? campaign.series.story?.(campaign, season) : null;
  if (!story) return null;
  const interludes = season === seasons ? found.interludes : [];
  const members = interludes.map(({ name, colour, ready }) => ({ name, colour, isReady: ready.chosen }));
  return {
    campaign: nameOf(campaign),
    leaders,
    hasPast: story.chronicle.length > 0,
    previously: story.previously,
    epilogues: story.epilogues,
    choosing: members.length > 0 ? { title: jointTitle(interludes), members } : null,
  };
}

/** Keeps each phone told of its member's choices, and each Table of the story of the campaign that a Console is at. */
export class BetweenGames implements SessionListener {
  /** The Console that came to its page last is last. */
  private readonly attending = new Map<Client, Attendance>();
  private readonly told = new WeakMap<Client, string>();
  /** A finished game keeps the Table, unless a campaign's page has been opened since. */
  private isGameNewer = false;

  constructor(private readonly session: Writer & SessionWith<'clients' | 'faults'>) {}

  get handlers(): HandlersOf<typeof betweenGamesRequests> {
    const { session } = this;
    return {
      choose: (request, { access }) => choose(session, request, access),
      attend: ({ at }, client) => {
        if (at && !this.attending.has(client)) this.isGameNewer = false;
        if (at) this.attending.set(client, at);
        else this.attending.delete(client);
        this.report();
      },
      'grant-member': ({ campaign: id, member }) => {
        const campaign = findCampaign(session, id);
        if (isRefusal(campaign)) return campaign;
        if (!interludesOf(campaign).some((each) => each.member === member)) return refuse('notOffered');
        const [last] = seatsOf(campaign, member);
        if (!last) return refuse('noSuch', 'seat');
        const token = session.store.tokens.grant({ role: 'seat', ...last });
        this.report();
        return { token };
      },
    };
  }

  admit(): void {
    this.report();
  }

  dismiss(client: Client): void {
    this.attending.delete(client);
    this.report();
  }

  committed({ change, hasSwitched, hasEnded }: Commit): void {
    if (hasSwitched || hasEnded) this.isGameNewer = true;
    if (change !== 'step' || hasEnded) this.report();
  }

  /** Tells each client what is new to it. A fault in a campaign must not keep a screen from connecting. */
  report(): void {
    const reader = interludeReader(this.session);
    for (const client of this.session.clients)
      this.session.faults.safely(() => {
        const status = this.statusFor(client, reader);
        const text = JSON.stringify(status.now);
        if (text !== (this.told.get(client) ?? 'null')) client.send(status);
        this.told.set(client, text);
      });
  }

  private statusFor(client: Client, reader: InterludeReader): BetweenGamesStatus {
    const { access } = client;
    if (access.role === 'seat') return { type: 'interlude', now: this.interludeOf(access, reader) };
    if (access.role === 'table') return { type: 'recap', now: this.recap(reader) };
    const found = reader.read(this.attending.get(client)?.campaign);
    return { type: 'member-phones', now: found && this.phonesIn(found) };
  }

  private interludeOf(seat: { game: string; seat: number }, reader: InterludeReader): OwnInterlude | null {
    const { match } = this.session;
    const own = match?.id === seat.game && !match.isOver ? null : reader.forSeat(seat);
    return own && { campaign: nameOf(own.campaign), interlude: shownInterlude(own.interlude) };
  }

  private recap(reader: InterludeReader): Recap | null {
    const { match } = this.session;
    const at = [...this.attending.values()].at(-1);
    if (!at || (match && (!match.isOver || this.isGameNewer))) return null;
    const found = reader.read(at.campaign);
    return found && recapOf(found, at);
  }

  private phonesIn({ campaign, interludes }: WithInterludes): MemberPhones | null {
    const { store, clients } = this.session;
    const present = new Set([...clients].map(({ token }) => token));
    const members = interludes.flatMap(({ member, name, colour }) => {
      const seats = seatsOf(campaign, member);
      const codes = seats.map(({ game, seat }) => store.tokens.guests(game).find((row) => row.seat === seat));
      const row = codes.find((each) => each?.device) ?? codes[0];
      const guest = row && { ...row, connected: present.has(row.token) };
      return seats.length > 0 ? { id: member, name, colour, guest } : [];
    });
    return members.length > 0 ? { campaign: campaign.row.id, members } : null;
  }
}
