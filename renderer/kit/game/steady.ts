import { computed } from 'vue';
import { same } from '../../../engine/json';

/** Like `computed`, but an equal result leaves the old one in place, so nothing is drawn again for it. */
export const computedSteady = <T>(workOut: (old?: T) => T) =>
  computed<T>((old) => {
    const now = workOut(old);
    return old !== undefined && same(old, now) ? old : now;
  });

/** The same for a list, whose equal items also stay in place when others change. */
export const computedSteadyList = <Item>(workOut: () => Item[]) =>
  computedSteady<Item[]>((old = []) =>
    workOut().map((item, i) => (same(old[i], item) ? (old[i] ?? item) : item)),
  );
