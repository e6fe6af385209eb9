import { cardName } from '../../../../engine/cards';
import { playerName } from '../../../../engine/game';
import { capital, count, listed, possessive } from '../../../../engine/words';
import { rankName, valueOf } from '../cards/cards';
import { formations } from '../pack/formations';
import { other, type StaticData } from '../bout';
import type { Event } from '../events';
import { presetOf } from '../presets';
import { segmentOf } from '../track';
import { shortName, teamName } from './names';
import { effectOf, whyPaceWon } from './pace';

type Of<Type> = Extract<Event, { type: Type }>;

const orders = { jammers: 'for jammers only', always: 'always', never: 'never' };
const fouls = { better: 'It works!', worse: 'It backfires!', 'the same': 'It changes nothing.' };

/** One sentence for an event, for the log and the Table. */
export function narrate(staticData: StaticData, event: Event): string {
  const seat = 'seat' in event ? event.seat : 0;
  const team = teamName(staticData, seat);
  const mate = (member: number) => shortName(staticData, { seat, member });
  const rival = (member: number) => shortName(staticData, { seat: other(seat), member });
  const she = 'member' in event ? mate(event.member) : '';
  const deck = () => (presetOf(staticData).sharedDeck ? 'deck' : `${possessive(team)} deck`);
  const score = ([home, away]: [number, number]) =>
    `${teamName(staticData, 0)} ${home}, ${teamName(staticData, 1)} ${away}`;

  switch (event.type) {
    case 'jam':
      return `Jam ${event.jam}`;
    case 'lined-up':
      return `${team} line up: ${listed(event.members.flatMap((member) => (member === null ? [] : mate(member))))}.`;
    case 'swapped':
      return `The ${possessive(team)} bench manager puts on ${she} for ${mate(event.off)}.`;
    case 'round':
      return `Round ${event.round}`;
    case 'jam-over':
      return `Jam ${event.jam} is over: ${score(event.result.points)}.`;
    case 'time-up':
      return 'The clock has run out. A jam that has begun is finished.';
    case 'half-over':
      return event.half === 1 ? 'Half-time.' : 'The scores are level. Overtime!';
    case 'over':
      if (event.winner === null) return `A draw: ${score(event.scores)}.`;
      return `${teamName(staticData, event.winner)} win${event.forfeit ? ' by forfeit' : `, ${Math.max(...event.scores)} to ${Math.min(...event.scores)}`}!`;

    case 'pack-card':
      return `The ${possessive(team)} pack card is ${cardName(event.card)}.`;
    case 'pace':
      return `${team} win the pace: ${whyPaceWon(event)}. The pack moves ${event.pace}.`;
    case 'formed': {
      const formation = formations[event.formation];
      return `${team} form a ${formation.name.toLowerCase()} (${effectOf(formation)}).`;
    }
    case 'shown':
      return event.rule === 'D13'
        ? `${she} is level with another, and shows ${cardName(event.card)}.`
        : `${she} was dealt ${cardName(event.card)}.`;
    case 'speed': {
      const sum = `thrust ${event.thrust} × ${event.counts} = ${count(event.thrust * event.counts, 'step')}`;
      return `${she}'s speed card is ${cardName(event.card)}: ${sum}.${event.strained ? ' The strain costs her 1 Speed for this jam.' : ''}`;
    }
    case 'strategy': {
      const played = `${she} plays ${cardName(event.card)}${event.fromDeck ? ' from the deck' : ''}`;
      return event.confused
        ? `${played}. It is too clever for her, and she is confused.`
        : `${played}: ${count(event.laterals, 'lateral')}.`;
    }
    case 'coherent':
      return event.card ? `${cardName(event.card)} keeps ${she} coherent.` : `${she} keeps a cool head.`;
    case 'dazed':
      return `${she} is dazed: no laterals, and no grip.`;
    case 'idle':
      return `${she} has no thrust, and waits for the pack.`;
    case 'skated':
      return `${she} ${skating(event)}.`;
    case 'pulled-up':
      return `${she} pulls up behind another skater, and drops to thrust 1.`;
    case 'whipped':
      return `${mate(event.by)} whips ${she} on: ${event.steps} more steps!`;

    case 'let-by':
      return `${she} lets ${rival(event.mover)} by.`;
    case 'block-card':
      return `${she} ${event.guard ? 'guards' : 'blocks'} with ${event.card ? cardName(event.card) : 'a card face down'}.`;
    case 'blocked':
      return clash(event, she, rival(event.mover));
    case 'foul':
      return `${she} plays dirty, and swaps ${cardName(event.was)} for ${cardName(event.card)} off the deck. ${fouls[event.does]}`;
    case 'trial':
      return `${event.kind === 'soul' ? `${she}'s Soul test` : `The referee looks at ${she}`}: ${cardName(event.card)} against Soul ${event.soul}.${getsAway(event) ? ' She gets away with it.' : ''}`;
    case 'saved':
      return event.by === 'Medic'
        ? `The medic patches ${she} up.`
        : `The mascot's cheering sees ${she} through.`;
    case 'overlooked':
      return `${she} looks innocent, and the referee lets it go.`;
    case 'injured':
      return `${she} is hurt: −1 ${capital(event.attribute)} for the rest of the bout${event.grave ? ', and she misses the next' : ''}.`;
    case 'penalty':
      return `Penalty! ${she} ${event.expelled ? 'is out of the bout' : 'goes to the box'}, and the ${teamName(staticData, other(seat))} get a point.`;
    case 'returned':
      return `${she} is back from the box.`;
    case 'out-of-play':
      return `${she} is out of play, ${event.side === 'ahead' ? 'ahead of' : 'behind'} the pack.`;
    case 'rejoined':
      return `${she} has gone a whole lap astray, and rejoins the pack.`;

    case 'lead':
      return `${she} is lead jammer!`;
    case 'scored':
      return `${she} scores ${event.points} for the ${team}!`;
    case 'star-pass':
      return `${she} passes the star to ${mate(event.to)}!`;
    case 'called-off':
      return `${she} calls off the jam.`;

    case 'chores':
      return `${team}: ${chores(event, presetOf(staticData).speedCard === 'either')}.`;
    case 'changed-cards':
      return `The ${possessive(team)} strategist ${event.count === 0 ? 'keeps the hand' : `changes ${count(event.count, 'card')}`}.`;
    case 'remade':
      return `The ${deck()} has run out. The discards are shuffled to make a new one.`;
    case 'odd-card':
      return `That is one ${cardName(event.card)} more than the ${deck()} holds. It stands, but check the deck.`;

    case 'redealt':
      return `The ${possessive(team)} cards are shuffled and dealt again.`;
    case 'restarted':
      return 'The jam starts again.';
    case 'stopping':
      return event.stopping ? 'Play will stop after this jam.' : 'Play will go on after this jam.';
    case 'orders':
      return `The ${team} are offered ${listed([`blocks ${orders[event.block]}`, `whips ${orders[event.whip]}`, ...(event.foul ? [`fouls ${orders[event.foul]}`] : [])])}.`;
    case 'seat-changed':
      return `The ${team} are now coached by ${playerName(event.player)}, with ${event.cards} cards.`;
    case 'score-set':
      return `The umpire changes the ${possessive(team)} score from ${event.was} to ${event.now}.`;
    case 'thrust-set':
      return `The umpire changes ${she}'s thrust from ${event.was} to ${event.now}.`;
    case 'placed':
      return `The umpire moves ${she}.`;
  }
}

/** D26: whether the referee's card has missed a foul. */
export const getsAway = ({ kind, card, soul }: Of<'trial'>): boolean =>
  kind === 'referee' && valueOf(card) <= soul;

function skating({ steps, from }: Of<'skated'>): string {
  const { distance, lane } = steps.at(-1) ?? from;
  const [bonuses, flings] = [
    steps.filter(({ bonus }) => bonus).length,
    steps.filter(({ fling }) => fling === 'flung').length,
  ];
  const extras = [bonuses > 0 && count(bonuses, 'bonus step'), flings > 0 && count(flings, 'fling')].filter(
    (extra) => extra !== false,
  );
  return `skates ${steps.length} to segment ${segmentOf(distance)}, lane ${lane}${extras.length > 0 ? `, with ${listed(extras)}` : ''}`;
}

/** D35: the two cards of a block, and whether either was over her attribute. */
function compared({ force, brace, limits }: Of<'blocked'>, verb: string): string {
  const [strength, poise] = limits ?? [force, brace];
  const card = (rank: number, limit: number, name: string) =>
    `${rank === 0 ? 0 : rankName(rank)}${rank > limit ? `, over her ${name},` : ''}`;
  return `Force ${card(force, strength, 'Strength')} ${verb} brace ${card(brace, poise, 'poise')}`.replace(
    /,$/,
    '',
  );
}

function clash(event: Of<'blocked'>, blocker: string, mover: string): string {
  const { result, wild } = event;
  if (result === 'dodged')
    return event.force === 0
      ? `${mover} dodges ${blocker}!`
      : `${compared(event, 'does not beat')}: ${mover} gets by ${blocker}!`;
  if (result === 'jostled')
    return `${compared(event, 'does not beat')}: ${blocker} only jostles ${mover}${event.lost ? `, who loses ${count(event.lost, 'step')}` : ''}.`;
  const done = {
    stopped: `stops ${mover}`,
    out: `knocks ${mover} out of bounds`,
    down: `knocks ${mover} down`,
  }[result];
  return `${wild ? 'A wild hit' : compared(event, 'beats')}: ${blocker} ${done}!`;
}

/** D41: a card that is `dealt` to a skater comes from the deck, and not from the hand. */
function chores({ discard, lay, draw }: Of<'chores'>, dealt: boolean): string {
  const places = (some: number[]) => `place ${listed(some.map((place) => String(place + 1)))}`;
  const tasks = [
    discard.length > 0 && `discard the speed card on ${places(discard)}`,
    lay.length > 0 && `${dealt ? 'deal a card face down' : 'lay a speed card'} on ${places(lay)}`,
    draw > 0 && `draw ${draw}`,
  ];
  return tasks.filter(Boolean).join(', then ');
}
