import { count } from '../../../../../engine/words';
import { choosesSpeedCard } from '../../activation/from-hand';
import { speedFor } from '../../activation/opening';
import { activationOf, type Bout, moverOf } from '../../bout';
import { valueOf } from '../../cards/cards';
import { presetOf } from '../../presets';
import { rated, type Words } from './words';

/** D42. */
const whenLevel = ({ state }: Bout): string =>
  activationOf(state).declaring ? ' She is level, so the higher speed card skates first.' : '';

/** D15, D38, D42: with a real deck. */
export function speedWords(bout: Bout): Words {
  const her = moverOf(bout.state);
  const [place, speed] = [`place ${her.place + 1}`, rated(bout, her, 'speed')];
  const steps = `${activationOf(bout.state).thrust} × its rank in steps`;
  const strain = `Above ${speed} strains her for the jam.`;
  switch (presetOf(bout).speedCard) {
    case 'laid':
      return ['turn up her speed card', `It is on ${place}. She takes ${steps}. ${strain}`, 'D15'];
    case 'hand':
      return ['play a speed card', `From the hand. She takes ${steps}. ${strain}`, 'D38'];
    case 'either':
      return [
        'which card is speed?',
        `Turn up ${place}, and add a card from the hand. Either gives ${steps}, up to ${speed}.${whenLevel(bout)}`,
        'D42',
      ];
  }
}

/** D38, D42: from a dealt hand. */
function bothCardsWords(bout: Bout): Words {
  const her = moverOf(bout.state);
  const [speed, strategy] = [rated(bout, her, 'speed'), rated(bout, her, 'strategy')];
  return presetOf(bout).speedCard === 'hand'
    ? [
        'play two cards',
        `One for steps, times her thrust, and one for changes of lane. Above ${speed} strains her, and above ${strategy} confuses her.`,
        'D38',
      ]
    : [
        'add a card to hers',
        `Either is for steps, up to ${speed}, and the other for changes of lane, up to ${strategy}.${whenLevel(bout)}`,
        'D42',
      ];
}

/** D16, D42. Only a real deck's thrust is known to the room before the card is played. */
export function strategyWords(bout: Bout, isTyped: boolean): Words {
  if (!isTyped && choosesSpeedCard(bout)) return bothCardsWords(bout);
  const her = moverOf(bout.state);
  const { fromDeck, stage, thrust, speed } = activationOf(bout.state);
  const { stress, speedCard } = presetOf(bout);
  const counts = stage === 'speed' && her.shown ? speedFor(bout, her, valueOf(her.shown)) : speed;
  const steps = isTyped ? `She will take ${count(thrust * counts, 'step')}. ` : '';
  const strategy = rated(bout, her, 'strategy');
  const limit = stress ? `. Above ${strategy} confuses her.` : `, up to ${strategy}.`;
  const why = `${steps}This card's rank is how often she may change lane${limit}`;
  if (speedCard === 'either') return ['her other card is strategy', why, 'D42'];
  return [fromDeck ? 'turn the top card of the deck' : 'play a strategy card', why, 'D16'];
}
