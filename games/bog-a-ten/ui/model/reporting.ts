import { computed, ref, watch } from 'vue';
import { same } from '../../../../engine/json';
import { isRefusal } from '../../../../engine/refusal';
import type { BogATen } from '../../rules';
import type { Command } from '../../rules/umpire/commands';
import { isInland, isInWater } from '../../rules/crew';
import { checkMove, isCrossing, isLegal, type Move } from '../../rules/turn/moves';
import { crewAt, type StaticData } from '../../rules/play';
import type { Crew, Place } from '../../rules/state';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import { islandKeys, placeKeys } from './destinations';

export type Reporting = ReturnType<typeof useReporting>;

/** Everywhere that a model could be said to have ended up, each with the move that would take it there. */
function endingsFor(
  { chart }: StaticData,
  crew: Crew,
  swimming: boolean,
): { key: string; label: string; move: Move }[] {
  const { place } = crew;
  if (isCrossing(crew))
    return [{ key: placeKeys.temple, label: 'On over the stones', move: { move: 'keep' } }];
  const at = (on: 'deep' | 'shallows' | 'beach' | 'exit'): Move => ({
    move: 'report',
    on,
    ...(swimming && { swim: true }),
  });
  const toBeach: Move = isInland(crew)
    ? { move: 'descend' }
    : place.on === 'beach' && !swimming
      ? { move: 'stay' }
      : at('beach');
  return [
    { key: placeKeys.deep, label: 'Deep water', move: at('deep') },
    { key: placeKeys.shallows, label: 'Shallows', move: at('shallows') },
    { key: placeKeys.beach, label: 'A beach', move: toBeach },
    ...chart.islands.map(({ name }, island) => {
      const move: Move =
        place.on === 'island' && place.island === island ? { move: 'stay' } : { move: 'climb', island };
      return { key: islandKeys[island] ?? '', label: name, move };
    }),
    { key: placeKeys.temple, label: 'Temple', move: { move: 'climb', island: 'temple' } },
    { key: placeKeys.exit, label: 'Out through the exit', move: at('exit') },
  ];
}

/** A move in a game with no map: one key says where the model ended up. */
export function useReporting() {
  const play = useOpenGame<BogATen>();
  const actions = useActions<Command>();
  const notice = useNotice();
  const { staticData } = play.value;
  /** Whether the crew is leaving its launch. */
  const swimming = ref(false);
  watch(
    () => play.value.revision,
    () => (swimming.value = false),
    { flush: 'sync' },
  );

  const helm = computed(() => {
    const { asking, view } = play.value;
    if (!asking?.forPerson || asking.question.for !== 'move') return null;
    const crew = crewAt(view, asking.question.seat);
    const { proposal } = asking.question;
    const endings = endingsFor(staticData, crew, swimming.value).map((ending) => ({
      ...ending,
      legal: isLegal(staticData, crew, ending.move),
      proposed: same(ending.move, proposal),
    }));
    return { number: asking.number, crew, endings };
  });

  const make = async (move: Move) => helm.value !== null && actions.answer(helm.value.number, move);

  function key(pressed: string): boolean | Promise<boolean> {
    if (!helm.value) return false;
    if (pressed === 'P') return make({ move: 'repair' });
    const { crew, endings } = helm.value;
    const ending = endings.find((each) => (pressed === 'Enter' ? each.proposed : each.key === pressed));
    if (!ending) return false;
    const checked = checkMove(staticData, crew, ending.move);
    if (!isRefusal(checked)) return make(ending.move);
    const landsFirst = ending.move.move === 'climb' && isInWater(crew);
    notice.refuse(
      landsFirst
        ? `Touching land ends the move, so ${crew.name} is on a beach: press ${placeKeys.beach}.`
        : checked.refused,
    );
    return true;
  }

  /** A click on the board does what that terrain's key does. */
  function click(place: Place): void {
    const pressed =
      place.on === 'island'
        ? islandKeys[place.island]
        : placeKeys[place.on === 'stones' ? 'temple' : place.on];
    void key(pressed ?? '');
  }

  return { helm, swimming, make, key, click };
}
