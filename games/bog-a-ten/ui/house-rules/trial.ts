import { computed, type InjectionKey, onScopeDispose, ref, shallowRef, watch } from 'vue';
import type { BotLevel } from '../../../../engine/game';
import { presets, usualPreset } from '../../rules/options';
import { colours, nameOfColour } from '../../rules/entrants';
import type { HouseRules } from '../../rules/wildlife/house-rules';
import type { ResultOf } from '../../../../protocol/messages';
import { useHost } from '../../../../renderer/kit/connection/host';
import { type LagoonChoice, withLagoon } from '../setup/choices';
import { hasOurs } from '../setup/our-options';

/** The game that is being set up, which a trial is played like. */
export const trialTable: InjectionKey<() => { crews: number; lagoon: LagoonChoice }> = Symbol('trial table');

type Result = NonNullable<ResultOf<'try-out'>>;

const bins = 10;

/** The shares of two runs' games by length. The last group takes the slowest tenth or so, so that a few do not squash the rest. */
function lengthGroups(runs: [Result, Result]) {
  const all = runs.flatMap(({ lengths }) => lengths).sort((a, b) => a - b);
  const [least = 0, most = 0] = [all[0], all[Math.floor(0.9 * all.length)]];
  const width = [1, 2, 5, 10, 20, 50, 100].find((each) => each * (bins - 1) > most - least + each) ?? 200;
  const first = Math.floor(least / width) * width;
  const count = Math.floor((most - first) / width) + 2;
  return Array.from({ length: count }, (_, i) => {
    const [from, to] = [first + i * width, i === count - 1 ? Infinity : first + (i + 1) * width];
    const share = ({ lengths }: Result) =>
      lengths.filter((turns) => turns >= from && turns < to).length / lengths.length;
    const shares: [number, number] = [share(runs[0]), share(runs[1])];
    return { label: to === Infinity ? `${from}+` : width === 1 ? String(from) : `${from}–${to - 1}`, shares };
  });
}

/** Games end with a first attempt at the temple or a later one, and a median would leap between the two. */
const meanLength = ({ lengths }: Result): number =>
  Math.round(lengths.reduce((a, b) => a + b, 0) / lengths.length);

/** Has bots play some house rules and then the preset that they are built on, on the same seeds. */
export function useTrial(rules: HouseRules, table: { crews: number; lagoon: LagoonChoice }) {
  const host = useHost();
  const crews = ref(table.crews);
  const games = ref(200);
  const level = ref<BotLevel>('novice');
  const runs = shallowRef<[Result, Result] | null>(null);
  /** Which of the two is being played, or null when neither is. */
  const stage = ref<0 | 1 | null>(null);
  const baseline = hasOurs(rules.options) ? usualPreset : presets.classic;
  let latest = 0;

  async function run(): Promise<void> {
    const own = ++latest;
    const { options, ...house } = rules;
    const seats = colours
      .slice(0, crews.value)
      .map((colour) => ({ name: nameOfColour(colour), colour, player: level.value, cards: 'dealt' }));
    async function play(now: 0 | 1, variant: object) {
      if (own !== latest) return null;
      stage.value = now;
      host.played = 0;
      const [choices, fromShelf] = withLagoon({ crews: seats, ...variant }, table.lagoon);
      return host.ask({ type: 'try-out', kind: 'bog-a-ten', choices, fromShelf, games: games.value });
    }
    runs.value = null;
    const ours = await play(0, { options, house });
    const usual = ours && (await play(1, { options: baseline.options }));
    if (own !== latest) return;
    stage.value = null;
    if (ours && usual) runs.value = [ours, usual];
  }

  watch([crews, games, level], run, { immediate: true });
  onScopeDispose(() => {
    latest += 1;
    if (stage.value !== null) void host.tell({ type: 'stop-trying' });
  });

  const progress = computed(() =>
    stage.value === null ? null : (stage.value + host.played / games.value) / 2,
  );

  const plots = computed(() => {
    if (!runs.value) return null;
    const [ours, usual] = runs.value;
    const wins = ours.wins.map((won, seat) => {
      const shares: [number, number] = [
        won / ours.lengths.length,
        (usual.wins[seat] ?? 0) / usual.lengths.length,
      ];
      return { label: String(seat + 1), shares };
    });
    return {
      lengths: lengthGroups(runs.value),
      wins,
      turns: runs.value.map(meanLength),
      timeCalled: ours.figures.timeCalled,
    };
  });

  return { crews, games, level, progress, plots, baseline: baseline.name };
}
