import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Seat } from '../../../engine/game';
import type { Review } from '../../../protocol/solo';
import { useHost } from '../connection/host';

/** The last review, which is kept so that the replay can show it beside its moments. */
export const useReviews = defineStore('reviews', () => {
  const host = useHost();
  const last = shallowRef<{ game: string; seat: Seat; review: Review } | null>(null);
  let followed = '';

  /** Drops the review unless it is of this game, as it now stands. */
  function follow(game: string, revision: number): void {
    if (followed !== `${game}/${revision}`) last.value = null;
    followed = `${game}/${revision}`;
  }

  const of = (game: string) => (last.value?.game === game ? last.value : undefined);

  /** Undefined if it was refused or stopped. */
  async function load(game: string, seat: Seat): Promise<Review | undefined> {
    if (of(game)?.seat === seat) return last.value?.review;
    const review = await host.ask({ type: 'review', game, seat });
    if (review) last.value = { game, seat, review };
    return review ?? undefined;
  }

  return { follow, of, load };
});
