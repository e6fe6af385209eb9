import { computed, type Ref, ref, shallowRef, watch } from 'vue';
import type { State } from '../../rules/state';
import type { Cell } from '../../rules/track';
import type { Rectangle } from '../../../../renderer/kit/board/viewport';
import { middleOf } from '../board/oval';
import { glideTime, trailIn } from '../board/pieces';
import type { PlannedMove } from '../board/planned-move';
import { useOpenBout } from '../model/open-bout';

/** In feet: the floor that is left around what matters, and the least that is shown. */
const margin = 4;
const least = 22;
/** In a picture wider than this a cell is too small to see well. */
const distant = 36;

/** What a small screen shows: a skater's reach, her way back, a formation, a block, or else everyone on the track. */
function cellsThatMatter({ jam, activation, phase }: State, plan: PlannedMove | null): Cell[] {
  if (plan?.route) return [plan.route.from, ...plan.route.steps, ...plan.ends, ...plan.signs];
  if (plan?.signs.length) return [...plan.signs, ...(jam?.skaters.filter(({ onTrack }) => onTrack) ?? [])];
  if (phase !== 'skating' || !jam) return [];
  const spot = plan?.ends ?? jam.skaters.filter((_, index) => index === activation?.offers[0]?.by);
  return spot.length > 0
    ? spot.flatMap(({ distance, lane }) => [-2, 2].map((along) => ({ distance: distance + along, lane })))
    : jam.skaters.filter(({ onTrack }) => onTrack);
}

/** What must change for the picture to move. A route's own steps and signs change while it is being chosen. */
const reachOf = (plan: PlannedMove | null) => (plan?.ends.length ? plan.ends : [plan?.route, plan?.signs]);

function around(cells: Cell[]): Rectangle | null {
  const points = cells.map(middleOf);
  if (points.length === 0) return null;
  function span(axis: 0 | 1): [from: number, length: number] {
    const along = points.map((point) => point[axis]);
    const [from, to] = [Math.min(...along), Math.max(...along)];
    const length = Math.max(least, to - from + 2 * margin);
    return [(from + to - length) / 2, length];
  }
  const [[x, width], [y, height]] = [span(0), span(1)];
  return { x, y, width, height };
}

/** The part of the track that a phone shows. It stays still while a skater glides, or while a route is being chosen. */
export function useFraming(plan: Readonly<Ref<PlannedMove | null>>) {
  const { play } = useOpenBout();
  const frame = shallowRef(around(cellsThatMatter(play.value.view, plan.value)));
  const close = ref(false);
  watch(
    [() => play.value.revision, () => JSON.stringify(reachOf(plan.value))],
    ([revision], [was], onCleanup) => {
      const { view, fresh } = play.value;
      close.value = false;
      const events = revision === was || plan.value ? [] : fresh.flatMap((line) => line.events);
      const steps = Math.max(0, ...(view.jam?.skaters ?? []).map((skater) => trailIn(events, skater).length));
      const timer = setTimeout(
        () => (frame.value = around(cellsThatMatter(view, plan.value))),
        steps && glideTime(steps),
      );
      onCleanup(() => clearTimeout(timer));
    },
  );

  /** The end of a long move, which can be looked at more closely. */
  const farEnd = computed(() => {
    const { width = 0, height = 0 } = frame.value ?? {};
    return Math.max(width, height) > distant ? plan.value?.route?.steps.at(-1) : undefined;
  });
  const closeUp = computed<Cell | undefined>((was) => {
    const end = close.value ? farEnd.value : undefined;
    return was && end && Math.abs(was.distance - end.distance) <= 1 ? was : end;
  });
  return { frame: computed(() => (closeUp.value ? around([closeUp.value]) : frame.value)), farEnd, close };
}
