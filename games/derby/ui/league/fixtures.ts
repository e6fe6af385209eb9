import { computed, onScopeDispose, shallowRef } from 'vue';
import { same } from '../../../../engine/json';
import type { Wanted } from '../../rules/league';
import type { Fixture, Season } from '../../rules/league/table';
import { useCampaignActions } from '../../../../renderer/kit/campaign/campaign-screens';
import { useNavigation } from '../../../../renderer/kit/navigation/navigation';

export const isAmongBots = ({ clubs }: Fixture): boolean => clubs.every(({ player }) => player !== 'person');

/** Playing and simulating a season's fixtures. */
export function useFixtures(campaign: () => string, season: () => Season) {
  const navigation = useNavigation();
  const actions = useCampaignActions();
  const wanted = ({ slot, clubs }: Fixture): Wanted => ({ season: season().season, slot, home: clubs[0].id });
  /** The bout that is being skated, and those that wait for it. */
  const queue = shallowRef<Wanted[]>([]);
  const stop = () => (queue.value = queue.value.slice(0, 1));
  onScopeDispose(stop);

  const open = computed(() => season().fixtures.filter(({ bout }) => !bout));
  /** The bots' bouts that come before any of a person's, round by round, so that the table stays even. */
  const botsDue = computed(() => {
    const round = open.value.find((fixture) => !isAmongBots(fixture))?.slot;
    return open.value.filter(
      (fixture) => isAmongBots(fixture) && (round === undefined || Number(fixture.slot) <= Number(round)),
    );
  });

  async function simulate(fixtures: Fixture[]): Promise<void> {
    if (queue.value.length > 0) return;
    queue.value = fixtures.map(wanted);
    while (queue.value[0]) queue.value = (await actions.simulate(queue.value[0])) ? queue.value.slice(1) : [];
  }

  return {
    botsDue,
    simulate,
    stop,
    waiting: computed(() => queue.value.length),
    busy: computed(() => queue.value.length > 0),
    next: computed(() => open.value.find((fixture) => !isAmongBots(fixture))),
    isSimulating: (fixture: Fixture) => same(queue.value[0], wanted(fixture)),
    play: (fixture: Fixture) =>
      navigation.begin({ type: 'play-fixture', campaign: campaign(), choices: wanted(fixture) }),
  };
}
export type Fixtures = ReturnType<typeof useFixtures>;
