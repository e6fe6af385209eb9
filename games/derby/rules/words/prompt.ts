import { assertDefined } from '../../../../engine/refusal';
import { capital, count, listed } from '../../../../engine/words';
import { whipFrom } from '../activation/move';
import { starTaker } from '../activation/star';
import { injuryAtStake, trialOf } from '../activation/trials';
import { activationOf, type Bout, jamOf, moverOf, skaterAt, strideOf } from '../bout';
import { rankName } from '../cards/cards';
import { withoutSpeedCard } from '../cards/chores';
import type { Question } from '../questions';
import { fullName, shortName, teamName } from './names';
import { blockWords, foulWords, guardWords } from './prompts/block';
import { speedWords, strategyWords } from './prompts/opening';
import { teamWords } from './prompts/team';
import { rated, type Words } from './prompts/words';

/** What to do now, in words. They hold public facts only, because the Table shows them. */
export function promptFor(bout: Bout, question: Question) {
  const { seat, skater } = question;
  const aboutHer =
    skater !== null && !(question.for === 'lay' && seat !== null && withoutSpeedCard(bout, seat).length > 1);
  const her = aboutHer ? skaterAt(bout.state, skater) : null;
  const who = her
    ? `${fullName(bout, her)} (${her.place + 1})`
    : seat === null
      ? 'Coaches'
      : teamName(bout, seat);
  const [action, why, rule] = her ? skaterWords(bout, question) : teamWords(bout, question);
  return { who, action, why, rule };
}

function skaterWords(bout: Bout, question: Question): Words {
  const { state } = bout;
  const her = skaterAt(state, question.skater);
  const isTyped = question.type === 'chance';

  switch (question.for) {
    case 'tie': {
      const others = (jamOf(state).order[0] ?? []).flatMap((index) =>
        index === question.skater ? [] : shortName(bout, skaterAt(state, index)),
      );
      return [
        'show her speed card',
        `She is level with ${listed(others)}, and the higher card goes first. Leave it face up on place ${her.place + 1}.`,
        'D13',
      ];
    }
    case 'speed':
      return speedWords(bout);
    case 'strategy':
    case 'play':
      return strategyWords(bout, isTyped);
    case 'coherence':
    case 'recover':
      return [
        `play a card above ${rankName(activationOf(state).strategy)}`,
        'She is confused. Without a still higher card she is dazed, and cannot change lane.',
        'D17',
      ];
    case 'route': {
      const { steps, laterals } = strideOf(state);
      return [
        'choose her route',
        `${count(steps, 'step')}, with ${count(laterals, 'lateral')} to change lane.`,
        'D20',
      ];
    }
    case 'lay':
      return [
        'lay her next speed card',
        `It sets how far she goes next time. Above ${rated(bout, her, 'speed')} strains her for the jam.`,
        'D21',
      ];
    case 'return':
      return ['come back from the box', 'Choose her lane, behind the pack.', 'D27'];
    case 'star':
      return [
        `pass the star to ${shortName(bout, assertDefined(starTaker(state), 'a pivot'))}?`,
        'They would swap roles, and stay where they are.',
        'D33',
      ];
    case 'call':
      return ['call off the jam?', 'She is lead jammer, so she may end it now.', 'D32'];
    case 'offer':
    case 'block':
    case 'block-card':
      return blockWords(bout, isTyped);
    case 'guard':
    case 'guard-card':
      return guardWords(bout, isTyped);
    case 'foul':
    case 'foul-card':
      return foulWords(bout);
    case 'trial': {
      const above = `A card above ${rated(bout, her, 'soul')}`;
      return trialOf(state).kind === 'soul'
        ? ['turn the top card of the deck', `She is down. ${above} injures her.`, 'D25']
        : [
            'turn the referee’s card',
            `Her foul worked. ${above}, off the top of her deck, is a penalty.`,
            'D26',
          ];
    }
    case 'mascot':
      return [
        'call on the mascot?',
        `Two more Soul would save her from ${trialOf(state).kind === 'soul' ? 'an injury' : 'the box'}. Once a half.`,
        'D4',
      ];
    case 'medic':
      return [
        'call on the medic?',
        `Otherwise she loses 1 ${capital(injuryAtStake(state))}. Once a half.`,
        'D4',
      ];
    case 'whip':
      return [
        `whip ${shortName(bout, moverOf(state))} on?`,
        `That gives ${whipFrom(bout, her)} more steps. She then cannot block in this round.`,
        'D28',
      ];
    default:
      return teamWords(bout, question);
  }
}
