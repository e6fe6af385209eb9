import { capital, count, listed } from '../../../../engine/words';
import { cardLimits, offererOf } from '../activation/block-terms';
import { activationOf, type Bout, jamOf, moverOf, skaterAt, strideOf } from '../bout';
import { rankName, valueOf } from '../cards/cards';
import { withoutSpeedCard } from '../cards/chores';
import { speedCardOf } from '../cards/deck';
import { whipFrom } from '../activation/move';
import type { Question } from '../questions';
import { attributeOf, poiseOf } from '../skaters';
import { starTaker } from '../activation/star';
import { countedSpeed } from '../activation/stride';
import type { Attribute } from '../teams/team';
import { injuryAtStake, trialOf } from '../activation/trials';
import { assertDefined } from '../../../../engine/refusal';
import { fullName, shortName, teamName } from './names';

type Words = [action: string, why: string, rule: string];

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

function teamWords({ state }: Bout, question: Question): Words {
  switch (question.for) {
    case 'line-up':
      return [
        'choose a line-up, in secret',
        'A pivot, three blockers and a jammer. Skaters who have just skated are tired.',
        'D8',
      ];
    case 'bench':
      return [
        'change a skater?',
        'The bench manager may do that once a half, now that both line-ups are known.',
        'D4',
      ];
    case 'lay-out':
      return [
        'shuffle, draw and lay speed cards',
        'Each skater has a numbered place on the table, for her speed card.',
        'D12',
      ];
    case 'strategist':
      return [
        'change up to three cards',
        'The strategist may do that before the speed cards are laid.',
        'D4',
      ];
    case 'lay':
      return [
        'lay speed cards',
        'One face down for each skater. It sets how far she goes, and is best no higher than her Speed.',
        'D12',
      ];
    case 'break':
      if (state.stopping)
        return [
          'put the cards away',
          'The bout is saved, and goes on from here with freshly shuffled decks.',
          'D7',
        ];
      if (state.results.at(-1)?.half === state.half)
        return ['ready for the next jam?', 'Each jam starts with new line-ups and a full deck.', 'D7'];
      return state.half === 2
        ? ['half-time', 'Everyone is rested, and strains have eased.', 'D7']
        : ['overtime!', 'The first jam that breaks the tie wins. Nobody may call off.', 'D7'];
    default:
      return ['draw a card', 'The hand is being filled.', 'D11'];
  }
}

function skaterWords(bout: Bout, question: Question): Words {
  const { state } = bout;
  const her = skaterAt(state, question.skater);
  const own = (attribute: Attribute) =>
    `${capital(attribute)} ${rankName(attributeOf(bout, her, attribute))}`;
  const place = `place ${her.place + 1}`;

  switch (question.for) {
    case 'tie': {
      const others = (jamOf(state).order[0] ?? []).flatMap((index) =>
        index === question.skater ? [] : shortName(bout, skaterAt(state, index)),
      );
      return [
        'show her speed card',
        `She is level with ${listed(others)}, and the higher card goes first. Leave it face up on ${place}.`,
        'D13',
      ];
    }
    case 'speed':
      return [
        'turn up her speed card',
        `It is on ${place}. She takes ${activationOf(state).thrust} × its rank in steps. Above ${own('speed')} is a strain.`,
        'D15',
      ];
    case 'strategy':
    case 'play': {
      const { fromDeck, stage, thrust, speed } = activationOf(state);
      const shown = stage === 'speed' && her.shown && speedCardOf(state, her);
      const counts = shown ? countedSpeed(valueOf(shown), attributeOf(bout, her, 'speed')) : speed;
      const steps = question.for === 'strategy' ? `She will take ${count(thrust * counts, 'step')}. ` : '';
      const action = fromDeck ? 'turn the top card of the deck' : 'play a strategy card';
      return [
        action,
        `${steps}This card's rank is how often she may change lane. Above ${own('strategy')} confuses her.`,
        'D16',
      ];
    }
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
        `It sets how far she goes next time. Above ${own('speed')} is a strain.`,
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
    case 'trial':
      return trialOf(state).kind === 'soul'
        ? ['turn the top card of the deck', `She is down. A card above ${own('soul')} injures her.`, 'D25']
        : [
            'turn the top card of the deck',
            `That was a wild hit. A card above ${own('soul')} is a penalty.`,
            'D26',
          ];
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
      return blockWords(bout, question);
  }
}

function blockWords(bout: Bout, question: Question): Words {
  const { state } = bout;
  const { block } = activationOf(state);
  const [blocker, mover] = [offererOf(state), moverOf(state)];
  const { cards, guards } = cardLimits(bout);
  const strength = (skater: typeof mover) => `Strength ${rankName(attributeOf(bout, skater, 'strength'))}`;
  const name = shortName(bout, mover);
  const allowed = cards === 1 ? 'one card' : 'up to two cards';

  if (question.for === 'guard' || question.for === 'guard-card') {
    const why = `Up to ${guards} cards. Matching a suit dodges it, and her best card up to ${poiseOf(bout, mover)} is her brace.`;
    return [
      block.guards.length > 0 && question.for === 'guard-card'
        ? 'any more guards?'
        : `guard against ${shortName(bout, blocker)}`,
      why,
      'D23',
    ];
  }
  if (block.faceDown || block.cards.length > 0)
    return ['a second card?', `If both land hard enough, ${name} goes down.`, 'D23'];
  if (question.for === 'block-card' && !block.declared) {
    return [
      `block ${name}?`,
      `She picks ${allowed}, best within ${strength(blocker)}. ${name} picks up to ${guards}. Show them together.`,
      'D22',
    ];
  }
  const why = `With ${allowed}. A card within ${strength(blocker)} has force, and a picture above it is a wild hit.`;
  return [block.declared ? 'show her block' : `block ${name}?`, why, 'D22'];
}
