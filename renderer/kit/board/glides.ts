import { onScopeDispose, type Ref, shallowReactive, watch } from 'vue';

/** Where a piece is at one moment, measured from where it will end: in the board's units, and radians. */
export interface Pose {
  x: number;
  y: number;
  turn?: number;
}

/** How a piece gets to its new place. The poses are evenly spaced along the way, and the duration is in milliseconds. */
export interface Motion {
  poses: Pose[];
  duration: number;
}

export type Glide<M extends Motion = Motion> = M & { end(): void };

const systemSetting = matchMedia('(prefers-reduced-motion: reduce)');

/** Whether nothing should move: by this screen's system, by the umpire's setting, or because answers are coming quickly. */
export const stillPreferred = {
  get matches(): boolean {
    return systemSetting.matches || document.documentElement.matches('[data-still], [data-hurried]');
  },
};

const glidesOnPage = new Set<Map<number, Glide>>();

export function endEveryGlide(): void {
  for (const glides of glidesOnPage) glides.clear();
}

/**
 * The glides in progress, by the piece's index, for `GlidingPiece` to show. New `events` start those that `motionOf`
 * finds in them. Pieces that change with no events, as after undo, jump.
 */
export function useGlides<Event, Piece, M extends Motion>(
  events: () => Event[],
  pieces: Readonly<Ref<Piece[]>>,
  motionOf: (events: Event[], piece: Piece, before: Piece | undefined) => M | undefined,
): ReadonlyMap<number, Glide<M>> {
  const glides = shallowReactive(new Map<number, Glide<M>>());
  glidesOnPage.add(glides);
  onScopeDispose(() => glidesOnPage.delete(glides));

  watch([events, pieces], ([fresh, now], [stale, before]) => {
    if (fresh === stale || now === before) return;
    if (fresh.length === 0 || stillPreferred.matches) return glides.clear();
    for (const [index, piece] of now.entries()) {
      const motion = motionOf(fresh, piece, before[index]);
      if (!motion) continue;
      const glide: Glide<M> = { ...motion, end: () => glides.get(index) === glide && glides.delete(index) };
      glides.set(index, glide);
    }
  });
  return glides;
}
