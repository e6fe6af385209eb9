import { computed, inject, type InjectionKey, provide, type Ref } from 'vue';
import type { GameTypes } from '../../../engine/game';
import { assertDefined } from '../../../engine/refusal';
import type { Paper } from '../../../protocol/desktop';
import type { Seen } from '../game/game-screens';

export interface SheetFacts {
  title: string;
  landscape: boolean;
}

/** What the Print page tells an aid. */
export interface Printing<S extends GameTypes = GameTypes> {
  game: Readonly<Ref<{ title: string; credit: string }>>;
  paper: Readonly<Ref<Paper>>;
  /** The game in play, if the page was reached from one of this kind. */
  seen: Readonly<Ref<Seen<S> | null>>;
  /** The id of the lagoon, team or the like that is being printed. It is part of the page's URL. */
  subject: Ref<string>;
  /** Each sheet adds itself to this, so that the page can count them. */
  sheets: Set<SheetFacts>;
}

const key: InjectionKey<Printing> = Symbol('printing');

export const providePrinting = (printing: Printing): void => provide(key, printing);

/** The page gives an aid only a game of its own kind. */
export function usePrinting<S extends GameTypes = GameTypes>(): Printing<S>;
export function usePrinting(): Printing {
  return assertDefined(inject(key), 'the Print page');
}

/** The one of some subjects that is chosen. The first stands in for any that is not there. */
export function useSubject<Subject extends { id: string }>(subjects: () => Subject[]) {
  const { subject } = usePrinting();
  const chosen = computed(
    () => subjects().find(({ id }) => id === subject.value) ?? assertDefined(subjects()[0], 'a subject'),
  );
  const id = computed({ get: () => chosen.value.id, set: (wanted) => (subject.value = wanted) });
  return { chosen, id };
}
