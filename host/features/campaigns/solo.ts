import { randomBytes } from 'node:crypto';
import { isRefusal } from '../../../engine/refusal';
import { titleIn } from '../../catalogue';
import { refuse } from '../../refusals';
import type { Handlers } from '../../session/handlers';
import type { Reader, Writer } from '../../session/session';
import { beginCampaign, findCampaign, nextIn, unfinishedIn } from './library';
import type { Campaign } from './read';

function isUnderWay(campaign: Campaign): boolean {
  const { series, plan } = campaign;
  if (!series.isSolo?.(plan)) return false;
  return Boolean(unfinishedIn(campaign) || nextIn(campaign) !== null || series.goesOn?.(campaign));
}

/** The newest, if there are several. */
function soloUnderWay(reader: Reader, kind: string): Campaign | null {
  for (const row of reader.store.campaigns.list(false)) {
    const campaign = row.kind === kind && findCampaign(reader, row.id);
    if (campaign && !isRefusal(campaign) && isUnderWay(campaign)) return campaign;
  }
  return null;
}

function unusedName({ store }: Reader, usual: string): string {
  const taken = new Set(store.campaigns.list(false).map(({ name }) => name));
  let name = usual;
  for (let number = 2; taken.has(name); number++) name = `${usual.slice(0, 54)} ${number}`;
  return name;
}

export const soloCampaignHandlers = (session: Writer): Handlers<'solo-campaigns' | 'solo-campaign'> => ({
  'solo-campaigns': () =>
    session.catalogue.flatMap(({ game }) => {
      if (!game.series?.solo) return [];
      const campaign = soloUnderWay(session, game.id);
      const underWay = campaign && { name: campaign.row.name, headline: campaign.series.headline(campaign) };
      return { kind: game.id, underWay };
    }),

  'solo-campaign'({ kind, cards }) {
    const underWay = soloUnderWay(session, kind);
    if (underWay) return { id: underWay.row.id, game: unfinishedIn(underWay)?.game ?? null };
    const solo = titleIn(session.catalogue, kind)?.game.series?.solo?.(cards, randomBytes(8).toString('hex'));
    if (!solo) return refuse('noCampaignsOf', kind);
    const begun = beginCampaign(session, {
      kind,
      name: unusedName(session, solo.name),
      choices: solo.choices,
    });
    return isRefusal(begun) ? begun : { ...begun, game: null };
  },
});
