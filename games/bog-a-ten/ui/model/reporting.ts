import { computed } from 'vue';
import { same } from '../../../../engine/json';
import { isRefusal } from '../../../../engine/refusal';
import type { BogATen } from '../../rules';
import { isInland, isInWater, isWithLaunch } from '../../rules/crew';
import { canSteam, hurries } from '../../rules/gambles/hurry';
import { checkMove, isCrossing, isLegal } from '../../rules/turn/moves';
import type { Move } from '../../rules/turn/move-schema';
import { crewAt, isCharted, type StaticData } from '../../rules/play';
import type { Crew, Place } from '../../rules/state';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { useAnswer, useSelection } from '../../../../renderer/kit/choices/own-choice';
import { shortcuts } from '../../../../renderer/kit/input/shortcuts';
import { hurried, running, steaming, unhurried } from './haste';
import { useMoveInHand } from './move-selection';
import { islandKeys, lagoonKeys, placeKeys } from './shortcuts';

export type Report = NonNullable<ReturnType<typeof useReporting>['value']>;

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
  const answer = useAnswer();
  const notice = useNotice();
  const [selected] = useSelection<{ swimming: boolean; steam: boolean | null; run: boolean | null }>(
    { swimming: false, steam: null, run: null },
    useMoveInHand(),
  );

  return computed(() => {
    const { asking, view, staticData } = play.value;
    if (!asking?.forPerson || asking.question.for !== 'move' || isCharted(staticData)) return null;
    const { seat, proposal } = asking.question;
    const crew = crewAt(view, seat);
    const { swimming } = selected;

    function report(move: Move): Promise<boolean> | true {
      const checked = checkMove(staticData, crew, move);
      if (!isRefusal(checked)) return answer(move);
      notice.refuse(
        move.move === 'climb' && isInWater(crew)
          ? `Touching land ends the move, so ${crew.name} is on a beach: press ${placeKeys.beach}.`
          : checked.refused,
      );
      return true;
    }

    const steady = endingsFor(staticData, crew, swimming);
    const canRun = steady.some(({ move }) => move.move !== 'report' && hurried(staticData, crew, move));
    const isOn = (way: 'steam' | 'run') =>
      selected[way] ?? (hurries(proposal) && (proposal.move === 'report') === (way === 'steam'));
    const switchFor = (way: 'steam' | 'run') => ({
      ...(way === 'run' ? running(staticData, crew) : steaming(staticData, crew)),
      on: isOn(way),
      run: () => void (selected[way] = !isOn(way)),
    });
    // On a beach a model may do either. F is the first that it may.
    const hastes = [canSteam(staticData, crew) && !swimming && switchFor('steam'), canRun && switchFor('run')]
      .filter((each) => each !== false)
      .map((each, i) => ({ ...each, keys: (i === 0 ? lagoonKeys.hurry : lagoonKeys.run).keys }));

    const endings = steady.map(({ key, label, move: plain }) => {
      const isHurried = isOn(plain.move === 'report' ? 'steam' : 'run');
      const move = (isHurried && hurried(staticData, crew, plain)) || plain;
      const primary = same(plain, unhurried(proposal));
      const keys = primary ? [key, ...shortcuts.accept.keys] : [key];
      return { label, keys, primary, legal: isLegal(staticData, crew, move), run: () => report(move) };
    });
    const repair = { ...lagoonKeys.repair, run: () => answer({ move: 'repair' }) };
    const swim = {
      label: swimming ? 'Swimming to…' : 'Leave the launch',
      on: swimming,
      run: () => (selected.swimming = !swimming),
    };

    /** A click on the board does what that terrain's key does. */
    function click(place: Place): void {
      const key =
        place.on === 'island'
          ? islandKeys[place.island]
          : placeKeys[place.on === 'stones' ? 'temple' : place.on];
      void endings.find(({ keys }) => keys[0] === key)?.run();
    }

    return {
      crew,
      repair,
      hastes,
      click,
      endings: endings.filter(({ legal }) => legal),
      swim: staticData.options.swimming && isWithLaunch(crew) ? swim : null,
      giveUp: { label: 'Give up', run: () => answer({ move: 'give-up' }) },
      actions: [repair, ...hastes, ...endings],
    };
  });
}
