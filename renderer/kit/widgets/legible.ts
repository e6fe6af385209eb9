import { useDebounceFn } from '@vueuse/core';
import type Konva from 'konva';
import { shallowRef, watch } from 'vue';

/** How many pixels high the lettering of a name tag must be. Only the Table asks for any. */
export const leastLettering = shallowRef(0);

/** Gives a way to size a layer's lettering in the board's units, and calls `redraw` when the answer may have changed. */
export function useLegible(layer: Konva.Layer, redraw: () => void): (usual: number) => number {
  const redrawSoon = useDebounceFn(() => layer.getStage() && redraw(), 30);
  let watched: Konva.Stage | undefined;
  watch(leastLettering, () => void redrawSoon());

  return (usual) => {
    const stage = layer.getStage();
    if (!stage || leastLettering.value === 0) return usual;
    if (watched !== stage) stage.on('scaleXChange', () => void redrawSoon());
    watched = stage;
    return Math.max(usual, leastLettering.value / Math.abs(stage.scaleX()));
  };
}
