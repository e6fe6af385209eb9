import { cardName } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import { count } from '../../../../engine/words';
import { isPicture } from '../rivalry/brawl';
import type { RivalryEvent } from '../rivalry/events';
import { shotDamage } from '../rivalry/shooting';
import { goodsName, manNames } from './phrases';

const items = { idol: 'the idol', red: 'a red token', black: 'a black token', launch: 'the launch' };

function shot({ result, whom, integrity }: Extract<RivalryEvent, { type: 'sniped' }>, other: string): string {
  const man = whom === 'hero' ? `${other}'s hero` : `one of ${other}'s retainers`;
  return {
    missed: ` and misses ${other}.`,
    holed: ` and holes ${other}'s launch: ${shotDamage} damage leaves ${integrity}.`,
    wounded: ` and wounds ${man}.`,
    killed: ` and kills ${man}.`,
    'dead-shot': ': a dead shot!',
  }[result];
}

export function narrateRivalry(event: RivalryEvent, nameOf: (seat: Seat) => string): string {
  const who = 'seat' in event ? nameOf(event.seat) : '';
  const other = 'target' in event ? nameOf(event.target) : '';
  switch (event.type) {
    case 'waited':
      return `${who} waits.`;
    case 'held-fire':
      return `${who} leaves the others in peace.`;
    case 'peace':
      return 'The crews leave each other in peace.';
    case 'out-of-range':
      return `${other} is out of ${who}'s reach.`;
    case 'called-off':
      return `${who}'s business with ${other} is called off.`;
    case 'opened-fire':
      return `${who} opens fire on ${other}'s ${event.at}!`;
    case 'sniped':
      return `${who} turns ${cardName(event.card)}${shot(event, other)}`;
    case 'picked-off':
      return `${who} shoots ${other}'s ${manNames[event.whom].replace(/^(a|the) /, '')} dead.`;
    case 'boarded':
      return `${who} sets about ${other}, hand to hand!`;
    case 'punched':
      return `${who} turns ${cardName(event.card)}${isPicture(event.card) ? ': a picture' : ''}.`;
    case 'brawled': {
      const [most, least] = event.pictures;
      if (most === least) return `${count(most, 'picture')} each: ${who} and ${other} part with nothing won.`;
      return `${count(most, 'picture')} to ${least}: ${who} beats ${other}, and wins ${count(most - least, 'item')}.`;
    }
    case 'looted':
      return event.item
        ? `${who} takes ${items[event.item]} from ${other}.`
        : `${who} leaves ${other} the rest.`;
    case 'offered':
      return `${who} offers ${other} ${goodsName(event.give)} for ${goodsName(event.take)}.`;
    case 'traded':
      return event.agreed ? `${who} and ${other} shake on it.` : `${other} turns ${who}'s offer down.`;
    case 'adrift':
      return `${who} is left in the water.`;
  }
}
