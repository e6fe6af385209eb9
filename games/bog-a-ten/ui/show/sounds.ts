import type { Event } from '../../rules/events';
import { weaponOf } from '../../rules/values';
import type { Cue } from '../../../../renderer/kit/show/cues';

/** B27, B47. Knives add nothing, and all of a crew's veterans together add less than one rifle. */
export const areKnives = (weapons: number, rifles?: true): boolean => !rifles && weapons < weaponOf(1, false);

export const cueOfFire = ({ weapons, rifles }: { weapons: number; rifles?: true }): Cue =>
  areKnives(weapons, rifles) ? 'knives' : 'gunfire';

export function cueOf(event: Event): Cue | null {
  switch (event.type) {
    case 'sailed':
    case 'moved':
      return event.swimming ? 'splash' : event.hurried ? 'steam-whistle' : 'engine';
    case 'fled':
      return event.place.on === 'deep' || event.place.on === 'shallows' ? 'engine' : null;
    case 'baited':
    case 'abandoned':
    case 'adrift':
      return 'splash';
    case 'met':
    case 'passed':
      return 'roar';
    case 'fired':
      return cueOfFire(event);
    case 'sniped':
      return 'gunfire';
    case 'attacked':
      return event.result === 'missed' ? null : 'bad';
    case 'searched':
    case 'plundered':
    case 'repaired':
    case 'joker-kept':
      return 'good';
    case 'restarted':
    case 'joined':
    case 'time-called':
      return 'steam-whistle';
    default:
      return null;
  }
}
