import type { Lagoon } from '../../rules/chart/chart';
import type { Place } from '../../rules/state';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import { onKey } from '../../../../renderer/kit/input/actions';
import { keyOf } from '../../../../renderer/kit/input/keystroke';
import { islandKeys, placeKeys } from '../model/shortcuts';

function placeOfKey({ islands }: Lagoon, key: string): Place | undefined {
  const island = islandKeys.indexOf(key);
  if (islands[island]) return { on: 'island', island };
  const terrains: Record<string, Place> = {
    [placeKeys.deep]: { on: 'deep' },
    [placeKeys.shallows]: { on: 'shallows' },
    [placeKeys.beach]: { on: 'beach', beach: 0 },
    [placeKeys.temple]: { on: 'stones', stone: 1, passed: 1 },
  };
  return terrains[key];
}

/** While the umpire holds a model, a terrain's key puts it down there. */
export function usePlacingKeys(chart: Lagoon, isHolding: () => boolean, put: (place: Place) => void): void {
  const notice = useNotice();
  onKey((event) => {
    const key = keyOf(event, false) ?? '';
    if (!isHolding() || !/^[A-Z\d]$/.test(key)) return false;
    if (event.repeat) return true;
    const place = placeOfKey(chart, key);
    if (place) put(place);
    else notice.refuse(`No terrain has the key ${key}. Click one, or press Esc.`);
    return true;
  });
}
