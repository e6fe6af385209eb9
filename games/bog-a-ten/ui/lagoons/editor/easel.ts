import { useDebounceFn } from '@vueuse/core';
import Konva from 'konva';
import { computed, onBeforeUnmount, onMounted, type Ref, watch, watchEffect } from 'vue';
import { assertDefined } from '../../../../../engine/refusal';
import { startDistances } from '../../../rules/chart/problems';
import { useNotice } from '../../../../../renderer/kit/connection/notice';
import { Viewport } from '../../../../../renderer/kit/board/viewport';
import { paintTerrain } from '../../board/terrain';
import type { Editor } from './editor';
import { sailsDuring } from './edits/marks';
import type { Gestures, Pointer } from './gestures';
import { drawOverlay, type Overlay } from './overlay';
import { damagedPhoto, decodePhoto } from './photo-file';

/** The room round the table, as a share of its longer side, where what overhangs it can be seen. */
const margin = 0.03;

/** The longest side that the terrain is painted at, in pixels, however far it is zoomed. */
const finest = 3000;

/** Shows the drawing on a Konva stage: the photo, the terrain over it, and the editor's own marks on top. */
export function useEasel(element: Readonly<Ref<HTMLDivElement | null>>, editor: Editor, gestures: Gestures) {
  const { drawing, chart, tool } = editor;
  const notice = useNotice();
  const shown = computed(() => gestures.preview.value ?? drawing.value);
  const overPhoto = computed(() => drawing.value.backdrop !== null);
  const settled = computed(() => startDistances(chart.value));
  const distances = computed(() => sailsDuring(shown.value.chart, chart.value, settled.value));

  const overlay = computed((): Overlay => {
    const { part, handle } = gestures.preview.value ? { part: null, handle: null } : gestures.target.value;
    return {
      chart: shown.value.chart,
      painted: chart.value,
      overPhoto: overPhoto.value,
      distances: distances.value,
      selected: editor.selected.value,
      hovered: part,
      handles: tool.value === 'select',
      handle,
      sketch: gestures.sketch.points.value,
      ruler: editor.ruler.value,
      pointer: gestures.pointer.value?.at ?? null,
      problems: editor.problems.value,
      spotlight: editor.spotlight.value,
    };
  });

  const board = { width: 1, height: 1 };
  const photo = new Konva.Image({ image: undefined });
  const terrain = new Konva.Image({ image: undefined });
  const ground = new Konva.Layer({ listening: false }).add(photo, terrain);
  const marks = new Konva.Layer({ listening: false }).add(
    new Konva.Shape({ sceneFunc: ({ _context }) => drawOverlay(_context, pixel(), overlay.value) }),
  );
  let viewport: Viewport | undefined;
  const pixel = () => 1 / (viewport?.stage.scaleX() ?? 1);

  function repaint(): void {
    if (!viewport?.stage.width()) return;
    const { width, height } = chart.value;
    const scale = Math.min(devicePixelRatio / pixel(), finest / Math.max(width, height));
    // Over a photo the names would fade with the terrain, so the overlay writes them.
    const islands = chart.value.islands.map((island) => (overPhoto.value ? { ...island, name: '' } : island));
    terrain.setAttrs({ image: paintTerrain({ ...chart.value, islands }, scale), width, height });
  }
  const repaintSoon = useDebounceFn(repaint, 150);

  function frame(): void {
    const { width, height } = chart.value;
    const room = margin * Math.max(width, height);
    Object.assign(board, { width: width + 2 * room, height: height + 2 * room });
    for (const layer of [ground, marks]) layer.position({ x: room, y: room });
    viewport?.fit();
  }

  onMounted(() => {
    viewport = new Viewport(assertDefined(element.value, 'a board'), board, true, () =>
      terrain.image() ? void repaintSoon() : repaint(),
    );
    viewport.stage.add(ground, marks);
    frame();
  });
  onBeforeUnmount(() => {
    viewport?.destroy();
    viewport = undefined;
  });

  watch(() => `${chart.value.width} ${chart.value.height}`, frame);
  watch([chart, overPhoto], repaint);
  watch(overlay, () => marks.batchDraw());
  watch(
    editor.spotlight,
    (problem) => problem?.at && viewport?.reveal([problem.at[0] + marks.x(), problem.at[1] + marks.y()]),
  );
  watchEffect(() => {
    const { backdrop } = shown.value;
    const { x, y, width, height } = backdrop ?? {};
    photo.setAttrs({ image: photo.image(), visible: backdrop !== null, x, y, width, height });
    terrain.opacity(backdrop ? editor.solidity.value / 100 : 1);
  });
  watch(
    () => drawing.value.backdrop?.jpeg,
    async (jpeg) => {
      const image = jpeg ? await decodePhoto(jpeg) : undefined;
      if (jpeg !== drawing.value.backdrop?.jpeg) return;
      if (image === null) notice.refuse(damagedPhoto.refused);
      photo.image(image ?? undefined);
    },
    { immediate: true },
  );

  return {
    pointerOf(event: PointerEvent): Pointer {
      viewport?.stage.setPointersPositions(event);
      const [x, y] = viewport?.pointer ?? [0, 0];
      return { at: [x - marks.x(), y - marks.y()], pixel: pixel() };
    },
    panBy: (x: number, y: number) => viewport?.panBy(x, y),
    zoomBy: (factor: number, about?: Konva.Vector2d) => viewport?.zoomBy(factor, about),
    fit: () => viewport?.fit(),
  };
}
