import { computed } from 'vue';
import type { BogATen } from '../../rules';
import { type Chart, isChart } from '../../rules/chart/chart';
import { isInGame } from '../../rules/crew';
import { designedLagoons } from '../../rules/lagoons/designed';
import { lagoonFormat } from '../../rules/lagoons/format';
import { generateLagoon, type LagoonSize } from '../../rules/lagoons/generator';
import { standardChart } from '../../rules/setup';
import { colours } from '../../rules/entrants';
import { useClubThings } from '../../../../renderer/kit/print/club-things';
import { usePrinting, useSubject } from '../../../../renderer/kit/print/printing';

export const sizeIds: LagoonSize[] = ['table', 'a3', 'small'];

/** A subject is `game`, the id of a designed lagoon or one of the club's, or `seed:SIZE:SEED`. */
export function useLagoonChoice() {
  const { seen, subject } = usePrinting<BogATen>();
  const own = useClubThings(lagoonFormat);

  const generated = computed({
    get() {
      const [, size, seed = '1'] = /^seed:(\w+):(.{0,40})/s.exec(subject.value) ?? [];
      return { size: sizeIds.find((each) => each === size) ?? 'a3', seed };
    },
    set: ({ size, seed }) => (subject.value = `seed:${size}:${seed}`),
  });

  const subjects = computed((): { id: string; name: string; chart: Chart | null }[] => {
    const inPlay = seen.value?.staticData.chart;
    return [
      ...(inPlay && isChart(inPlay)
        ? [{ id: 'game', name: `${inPlay.name} (this game)`, chart: inPlay }]
        : []),
      ...designedLagoons.map(({ id, chart }) => ({ id, name: chart.name, chart })),
      ...own.value.map(({ id, name, content }) => ({ id, name, chart: content?.chart ?? standardChart })),
      {
        id: subject.value.startsWith('seed:') ? subject.value : 'seed:a3:1',
        name: 'A generated lagoon',
        chart: null,
      },
    ];
  });
  const { chosen, id } = useSubject(() => subjects.value);
  const [seed, size] = [computed(() => generated.value.seed), computed(() => generated.value.size)];
  const made = computed(() => generateLagoon(seed.value, size.value));
  const chart = computed(() => chosen.value.chart ?? made.value);
  /** Whose each start mark is. Outside a game, they go in the order in which the set-up offers the colours. */
  const starters = computed(() => {
    const crews = id.value === 'game' ? seen.value?.view.crews.filter(isInGame) : undefined;
    return crews ? chart.value.starts.map((_, i) => crews.find(({ mark }) => mark === i)?.colour) : colours;
  });
  return { subjects, id, generated, chart, starters };
}
