import { computed, shallowRef } from 'vue';
import type { OpenCampaign } from '../../../../protocol/campaigns';
import { companiesOf } from '../../rules/expedition/fold';
import { planSchema } from '../../rules/season/plan';
import { tallySchema } from '../../rules/season/tally';
import { useHost } from '../../../../renderer/kit/connection/host';
import { useRefresh } from '../../../../renderer/kit/connection/refresh';
import { usePrinting } from '../../../../renderer/kit/print/printing';

const prefix = 'campaign:';

export const subjectOf = (campaign: string): string => prefix + campaign;

/** The expedition that the Print page was reached from, with its crews as they would sail next. */
export function useCampaignCrews() {
  const host = useHost();
  const { value: subject } = usePrinting().subject;
  const id = subject.startsWith(prefix) ? subject.slice(prefix.length) : null;
  const campaign = shallowRef<OpenCampaign>();
  useRefresh(async () => id && (campaign.value = await host.ask({ type: 'campaign', campaign: id })));

  const expedition = computed(() => {
    const { data: plan } = planSchema.safeParse(campaign.value?.plan);
    if (!campaign.value || !plan?.expedition) return null;
    const played = campaign.value.played.map((game) => ({
      ...game,
      tally: tallySchema.nullable().parse(game.tally),
    }));
    return { companies: companiesOf({ plan, played }), options: plan.usual.options };
  });
  return { subjects: id ? [{ id: subject, name: 'The expedition' }] : [], expedition };
}
