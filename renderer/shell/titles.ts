import { computed } from 'vue';
import { useHost } from '../kit/connection/host';
import DefaultPicture from '../kit/defaults/DefaultPicture.vue';
import type { GameTitle } from '../kit/game/game-title';

const titles = Object.values(
  import.meta.glob<GameTitle>('../../games/*/ui/title.ts', { eager: true, import: 'default' }),
).map((title) => ({ Picture: DefaultPicture, ...title }));

/** It also finds a game that is not on offer, since one may have been saved. */
export const titleOf = (kind: string | undefined) => titles.find((each) => each.kind === kind);

export const offeredTitles = computed(() => useHost().offered.flatMap((kind) => titleOf(kind) ?? []));

/** The title of that kind if it is on offer, or else the first that is. */
export const offeredOrFirst = (kind: string | undefined) =>
  offeredTitles.value.find((each) => each.kind === kind) ?? offeredTitles.value[0];

/** The games on offer, as options for `OneOf`. */
export const titleOptions = computed(() =>
  offeredTitles.value.map(({ kind, title }) => [kind, title] as const),
);
