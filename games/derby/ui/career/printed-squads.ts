import { computedAsync } from '@vueuse/core';
import type { OpenCampaign } from '../../../../protocol/campaigns';
import { sheetOfSquad, squadOf } from '../../rules/career/fold';
import { notesOn } from '../../rules/career/skater';
import { planOf, planSchema } from '../../rules/league/plan';
import { tallySchema } from '../../rules/league/tally';
import { useHost } from '../../../../renderer/kit/connection/host';
import title from '../title';
import { deedsInWords } from './squad-view';

export const subjectOfSquad = (campaign: string, club: number): string => `squad:${campaign}:${club}`;

function squadsIn(campaign: OpenCampaign) {
  const plan = planSchema.parse(campaign.plan);
  if (!plan.career) return [];
  const played = campaign.played.map((bout) => ({
    ...bout,
    tally: tallySchema.nullable().parse(bout.tally),
  }));
  return planOf(plan).clubs.map(({ id, team }) => {
    const squad = squadOf({ plan, played }, id);
    return {
      id: subjectOfSquad(campaign.id, id),
      name: `${team.name} (now, in ${campaign.name})`,
      team: sheetOfSquad(squad),
      notes: squad.skaters.map((her) => [...notesOn(her, squad.season), deedsInWords(her)]),
    };
  });
}

/** The teams of the club's careers as they now are, with what each skater's card says of her. */
export function useCareerSquads() {
  const host = useHost();
  return computedAsync(async () => {
    const cards = (host.link.is === 'up' && (await host.ask({ type: 'campaigns' }))) || [];
    const leagues = cards.filter(({ kind, readable }) => readable && kind === title.kind);
    const opened = await Promise.all(leagues.map(({ id }) => host.ask({ type: 'campaign', campaign: id })));
    return opened.flatMap((campaign) => (campaign ? squadsIn(campaign) : []));
  }, []);
}
