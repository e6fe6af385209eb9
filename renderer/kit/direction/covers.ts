import { defineStore } from 'pinia';
import { computed, watch } from 'vue';
import { assertDefined } from '../../../engine/refusal';
import type { OpenCampaign } from '../../../protocol/campaigns';
import type { Cover } from '../../../protocol/direction';
import { useDirection } from './direction';
import { useHost } from '../connection/host';
import { campaignScreens } from '../game/catalogue';

/** Of the latest season, unless another is given. The campaign's screens must have been loaded. */
export function standingsOf(campaign: OpenCampaign, season?: number): Cover {
  const screens = assertDefined(campaignScreens.get(campaign.kind), "a campaign's screens");
  const sheet = screens.sheet(campaign, season ?? screens.seasonsIn(campaign.plan));
  return { is: 'campaign', campaign: campaign.id, title: campaign.name, sheet };
}

/** The Console's hold on what hides the game on the Table. */
export const useCovers = defineStore('covers', () => {
  const host = useHost();
  const direction = useDirection();
  const cover = computed(() => direction.now.cover);
  const show = (next: Cover | null) => host.tell({ type: 'cover', cover: next });
  const turnPage = (by: -1 | 1) => host.tell({ type: 'turn-page', by });

  /** What the Table shows, in a word or two. */
  const label = computed(() => {
    if (!cover.value) return null;
    if (cover.value.is === 'rule') return `Rule ${cover.value.rule}`;
    return cover.value.is === 'blank' ? 'Blank' : 'Standings';
  });

  // A replay is for the room to watch.
  watch(
    () => host.replay !== null,
    (replaying) => replaying && cover.value && show(null),
  );

  return { cover, label, show, turnPage };
});
