import { computed, reactive } from 'vue';
import { type Entrant, maxCrews } from '../../rules/entrants';
import { inOwnColours } from '../../rules/expedition/staging';
import { nextEntrant } from '../setup/choices';

/** Who sails tonight: the regulars who are ticked, and then anyone new. */
export function useAttendance(regulars: Entrant[], present: Entrant[]) {
  const expected = present.slice(0, maxCrews).map(({ name }) => name);
  const rows = reactive(
    regulars.map((crew) => ({ crew: { ...crew }, isHere: expected.includes(crew.name) })),
  );
  const newcomers = reactive<Entrant[]>([]);
  const crews = computed(() =>
    inOwnColours([...rows.flatMap((row) => (row.isHere ? row.crew : [])), ...newcomers]),
  );

  function add(): void {
    const taken = [...regulars, ...newcomers].map(({ colour }) => colour);
    newcomers.push(nextEntrant(taken, crews.value.findLast(({ player }) => player === 'person')?.cards));
  }
  if (rows.length === 0) add();

  return { rows, newcomers, crews, add, isFull: computed(() => crews.value.length >= maxCrews) };
}
