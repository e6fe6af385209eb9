import type { Seat } from '../../../../engine/game';
import { count, listed } from '../../../../engine/words';
import type { StaticData } from '../play';
import { speciesOf } from '../wildlife/fauna';
import { goodsName } from '../words/phrases';
import type { NightEvent } from './events';

export const lootName = ({ red, black }: { red: number; black: number }): string =>
  red === black && red > 0
    ? `${count(red, 'token')} of each colour`
    : goodsName({ red, black, idol: false, jokers: 0 });

export function narrateNight(
  staticData: StaticData,
  event: NightEvent,
  nameOf: (seat: Seat) => string,
): string {
  const { night } = staticData;
  switch (event.type) {
    case 'twist':
      return `${night?.twist?.name}. ${night?.twist?.about}`;
    case 'plundered':
      return `${nameOf(event.seat)} loots the ${night?.wrecks[event.wreck]?.name}: ${lootName(event)}!`;
    case 'bounty': {
      const loot = lootName({ red: event.each, black: event.each });
      return `${nameOf(event.seat)} has killed the ${speciesOf(staticData, event.creature).name} at last, and takes ${loot}!`;
    }
    case 'closing':
      return `The lagoon is closing! Everyone else has ${count(event.turns, 'turn')} to get out.`;
    case 'shut-in':
      return `The lagoon closes on ${listed(event.seats.map(nameOf))}.`;
  }
}
