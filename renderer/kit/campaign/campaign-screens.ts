import { type Component, inject, type InjectionKey, provide } from 'vue';
import { assertDefined } from '../../../engine/refusal';
import type { SeriesTypes } from '../../../engine/series';
import type { OpenCampaign } from '../../../protocol/campaigns';
import type { Sheet } from '../../../protocol/direction';
import { useHost } from '../connection/host';
import { useNavigation } from '../navigation/navigation';

/** All that the shared screens know of a game's campaigns. */
export interface CampaignScreens<C extends SeriesTypes = SeriesTypes> {
  kind: string;
  /** "Bog-A-Ten season". */
  title: string;
  /** Whether a one-off game can bring someone new into it. */
  takesNewcomers: boolean;
  seasonsIn(plan: C['plan']): number;
  /** A season's standings, for the Table. */
  sheet(campaign: OpenCampaign<C>, season: number): Sheet;
  /** Emits `begin` with the choices for a new campaign. */
  Setup: Component;
  /** Each of these takes the `campaign` and a `season`. */
  Page: Component;
  Report: Component;
}

interface Opened {
  campaign(): OpenCampaign;
  reload(): Promise<void>;
}

const key: InjectionKey<Opened> = Symbol('open campaign');

export const provideCampaign = (opened: Opened): void => provide(key, opened);

/** What the Console can do in the open campaign. Each says whether it was done, once the campaign shows it. */
export function useCampaignActions<Amendment = unknown>() {
  const host = useHost();
  const navigation = useNavigation();
  const { campaign, reload } = assertDefined(inject(key), 'an open campaign');

  const tell: typeof host.tell = async (request) => {
    const done = await host.tell(request);
    await reload();
    return done;
  };
  return {
    campaign,
    reload,
    tell,
    amend: (amendment: Amendment) =>
      tell({ type: 'amend-campaign', campaign: campaign().id, amendment, seen: campaign().planDigest }),
    simulate: (choices: unknown) => tell({ type: 'simulate-fixture', campaign: campaign().id, choices }),
    /** Simulates the games among bots that come first, and opens the next with a person in it. */
    playNext: () => navigation.begin({ type: 'play-next', campaign: campaign().id }),
  };
}
