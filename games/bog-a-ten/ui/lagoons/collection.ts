import { computed } from 'vue';
import { isRefusal } from '../../../../engine/refusal';
import { count } from '../../../../engine/words';
import type { Chart } from '../../rules/chart/chart';
import { flawsOf } from '../../rules/chart/problems';
import { type Drawing, lagoonFormat } from '../../rules/lagoons/format';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import { exportFile, type Shelved, useShelf } from '../../../../renderer/kit/connection/shelf';
import { freeName } from '../../../../renderer/kit/game/labels';

export interface OwnLagoon extends Shelved<Drawing> {
  /** Null if it cannot be read. */
  drawing: Drawing | null;
  /** Why no game can be played on it. */
  fault: string | null;
}

function inspected(item: Shelved<Drawing>): OwnLagoon {
  const { content } = item;
  if (isRefusal(content)) return { ...item, drawing: null, fault: content.refused };
  return {
    ...item,
    drawing: content,
    fault: flawsOf(content.chart).find(({ blocks }) => blocks)?.text ?? null,
  };
}

/** The club's own lagoons. */
export function useLagoonShelf() {
  const shelf = useShelf(lagoonFormat);
  return {
    ...shelf,
    lagoons: computed(() => shelf.items.value?.map(inspected) ?? []),
    /** A name that none of them has. */
    freeName: (wanted: string) => freeName(wanted.slice(0, 56).trim(), shelf.items.value ?? []),
  };
}

export type LagoonShelf = ReturnType<typeof useLagoonShelf>;

export function exportLagoon(drawing: Drawing): void {
  exportFile(lagoonFormat, drawing);
  if (drawing.backdrop)
    useNotice().say(
      'The file contains your photo. To share the lagoon without it, remove it in the editor first.',
    );
}

export function measureOf({ width, height, unit, islands: { length } }: Chart): string {
  return `${width} × ${height} ${unit} · ${count(length, 'island')}`;
}
