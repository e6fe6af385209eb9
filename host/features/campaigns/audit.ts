import type { Store } from '../../../db/store';
import { isRefusal } from '../../../engine/refusal';
import type { Catalogue } from '../../catalogue';
import { readCampaign } from './read';

/** What is wrong with the stored campaigns, those in the bin too. */
export const faultsOfCampaigns = (store: Store, catalogue: Catalogue): string[] =>
  [...store.campaigns.list(false), ...store.campaigns.list(true)].flatMap((row) => {
    const campaign = readCampaign(store, catalogue, row);
    if (isRefusal(campaign)) return [`Campaign ${row.id}: ${campaign.refused}`];
    const { series, plan, played, problems } = campaign;
    const misfits = played
      .filter((game) => !series.fits(plan, game))
      .map(({ game }) => `game ${game} has no place in it.`);
    return [...problems, ...misfits].map((problem) => `Campaign ${row.id}: ${problem}`);
  });
