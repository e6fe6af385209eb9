import { computed, onScopeDispose, ref } from 'vue';
import type { Wanted } from '../../../rules/derby/league';
import type { Fixture, Season } from '../../../rules/derby/league/table';
import { useCampaignActions } from '../../app/campaign-screens';
import { useNavigation } from '../../console/navigation';

const wanted = ({ slot, clubs }: Fixture): Wanted => ({ slot, home: clubs[0].id });
const nameOf = ({ slot, clubs }: Fixture) => `${slot}/${clubs[0].id}`;

export const isAmongBots = ({ clubs }: Fixture): boolean => clubs.every(({ player }) => player !== 'person');

/** Playing and simulating a season's fixtures. */
export function useFixtures(campaign: () => string, season: () => Season) {
  const navigation = useNavigation();
  const actions = useCampaignActions();
  const simulating = ref<string | null>(null);
  let left = false;
  onScopeDispose(() => (left = true));

  const open = computed(() => season().fixtures.filter(({ bout }) => !bout));
  /** The bots' bouts that come before any of a person's, round by round, so that the table stays even. */
  const botsDue = computed(() => {
    const round = open.value.find((fixture) => !isAmongBots(fixture))?.slot;
    return open.value.filter(
      (fixture) => isAmongBots(fixture) && (round === undefined || Number(fixture.slot) <= Number(round)),
    );
  });

  async function simulate(fixtures: Fixture[]): Promise<void> {
    if (simulating.value) return;
    for (const fixture of fixtures) {
      simulating.value = nameOf(fixture);
      if (!(await actions.simulate(wanted(fixture))) || left) break;
    }
    simulating.value = null;
  }

  return {
    botsDue,
    simulate,
    busy: computed(() => simulating.value !== null),
    next: computed(() => open.value.find((fixture) => !isAmongBots(fixture))),
    isSimulating: (fixture: Fixture) => simulating.value === nameOf(fixture),
    play: (fixture: Fixture) =>
      navigation.begin({ type: 'play-fixture', campaign: campaign(), choices: wanted(fixture) }),
  };
}
export type Fixtures = ReturnType<typeof useFixtures>;
