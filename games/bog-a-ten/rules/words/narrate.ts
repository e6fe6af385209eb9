import { cardName } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import { capital, count, listed, shortened } from '../../../../engine/words';
import { islandName, type Lagoon } from '../chart/chart';
import type { Event } from '../events';
import type { StaticData } from '../play';
import { sizeOf } from '../shoe';
import { heroSchema, type State } from '../state';
import { valueOf } from '../values';
import { speciesOf } from '../wildlife/fauna';
import { narrateJoker } from './narrate-jokers';
import { narrateRivalry } from './narrate-rivalry';
import { beachName, goalName, measure, placeName, several, shooterName, some, whereabouts } from './phrases';

type Of<Type> = Extract<Event, { type: Type }>;

export const longestName = 20;

/** One sentence for an event, for the log and the Table. */
export function narrate(staticData: StaticData, state: State, event: Event): string {
  const { chart } = staticData;
  const species = (id: string) => speciesOf(staticData, id);
  const nameOf = (seat: Seat) => shortened(state.crews[seat]?.name ?? `Crew ${seat + 1}`, longestName);
  const who = 'seat' in event ? nameOf(event.seat) : '';

  switch (event.type) {
    case 'turn':
      return `Turn ${event.turn}`;
    case 'over':
      return ending(event, event.winners.map(nameOf));
    case 'sailed':
      return `${who} ${voyage(chart, event)}`;
    case 'moved':
      return event.terrain === 'beach'
        ? `${who} lands on a beach.`
        : `${who} ${event.swimming ? 'swims' : 'sails'} on, and is ${whereabouts[event.terrain]}.`;
    case 'stayed':
      return `${who} stays put.`;
    case 'climbed':
      return event.island === 'temple'
        ? `${who} enters the temple.`
        : `${who} climbs ${islandName(chart, event.island)}.`;
    case 'descended':
      return `${who} goes down to ${beachName(chart, event.beach)}.`;
    case 'stepped':
      return `${who} goes on to stone ${event.stone}.`;
    case 'abandoned':
      return `${who} abandons the launch.`;
    case 'gave-up':
      return `${who} gives up, and starts again next turn.`;
    case 'escaped':
      return `${who} is out through the exit with an idol!`;

    case 'met': {
      const creature = species(event.creature);
      const met = creature.comes === 'single' ? some(creature) : several(creature);
      return `${who} turns ${cardName(event.card)} ${whereabouts[event.terrain]}: ${met}!`;
    }
    case 'closed':
      if (!event.quiet) return `${who} turns ${cardName(event.card)}: nothing more comes.`;
      return `${who} turns ${cardName(event.card)} ${whereabouts[event.terrain]}: all quiet.`;
    case 'pack':
      return `The ${cardName(event.card)} sizes the pack: ${who} faces ${some(species(event.creature), event.count)}.`;
    case 'woke':
      return `${who} turns the ace of spades. Bog-A-Ten wakes, and all other creatures flee!`;
    case 'no-victim':
      return 'No launch is in deep water. Bog-A-Ten sinks back, hungry.';
    case 'victim':
      return event.drawn ? `${who} draws the short straw.` : `${who} has the only launch in deep water.`;
    case 'tentacles':
      return `${event.count} tentacles rise around ${who}.`;

    case 'aimed':
      return `${who} aims ${volley(staticData, event)}.`;
    case 'shot': {
      const value = valueOf(event.card);
      const sum =
        event.weapon > 0 ? `${event.weapon} + ${value} = ${event.weapon + value}` : `a knife, ${value}`;
      return `${capital(shooterName(event.shooter))}${event.rule === 'B47' ? ', a veteran,' : ''} ${event.card.rank === 'joker' ? 'has a joker' : `turns ${cardName(event.card)}`}: ${sum}.`;
    }
    case 'fired': {
      const sum =
        event.weapons > 0 ? `${event.weapons} + ${event.cards} = ${event.firepower}` : event.firepower;
      const { name, undying } = species(event.creature);
      if (event.outcome === 'driven-off') return `${sum} is enough: ${who} drives off the ${name}.`;
      if (undying) return `${sum} is short of ${event.hits}: the ${name} hardly notices.`;
      return event.outcome === 'killed'
        ? `${sum} beats ${event.hits}: ${who} kills the ${name}.`
        : `${sum} does not beat ${event.hits}: the ${name} lives.`;
    }
    case 'attacked':
      return `The ${species(event.creature).name} turns ${cardName(event.card)}${attack(event, who)}.`;
    case 'sank':
      return `${who}'s launch sinks!${event.swimmers > 0 ? ` ${count(event.swimmers, 'man swims', 'men swim')} for it.` : ''}`;
    case 'wiped-out':
      return `${who} is wiped out, and ${event.eliminated ? 'is out of the game' : 'starts again next turn'}.`;
    case 'restarted':
      return `${who} sets out with a fresh crew and launch.`;

    case 'searched':
      return `${who} searches ${islandName(chart, event.island)}: ${cardName(event.card)} finds ${count(event.count, `${event.colour} token`)}.`;
    case 'straw':
      return `Stone ${event.stone}, ${event.straw} straw: ${trap(event, who)}.`;
    case 'idol':
      return `${who} takes an idol!`;

    case 'shoe-empty':
      return staticData.options.jokers > 0
        ? 'The shoe is empty. Build it again, or just shuffle it, without the jokers that are held.'
        : `The shoe is empty. Build it again, or just shuffle the same ${sizeOf(state.shoe)}.`;
    case 'odd-card':
      if (event.card.rank === 'joker')
        return 'That is one joker more than the shoe should hold. It stands, but check the shoe.';
      return `That is one ${cardName(event.card)} more than two decks hold. It stands, but check the shoe.`;
    case 'shuffled':
      return staticData.options.jokers > 0
        ? 'The shoe is shuffled, without the jokers that are held.'
        : `The shoe is shuffled: ${sizeOf(state.shoe)} cards.`;

    case 'joined':
      return `${who} joins the expedition${event.atOnce ? '' : ' next turn'}.`;
    case 'wish':
      return `${who} ${wishes[event.wish][event.granted ? 0 : 1]}.`;
    case 'seat-changed':
      return `${who} is now played by ${event.player === 'person' ? 'a person' : `the ${event.player} bot`}, with ${event.cards} cards.`;
    case 'lots-changed':
      return `The straws are now ${event.straws}, and the balls ${event.balls}.`;
    case 'time-called':
      return 'Time is called: this is the last turn.';
    case 'overridden':
      if (event.what === 'idol')
        return `The umpire ${event.now ? `gives ${who} an` : `takes away ${who}'s`} idol.`;
      if (event.what === 'hero')
        return `The umpire says that ${who}'s hero is ${heroSchema.options[event.now]}.`;
      if (event.what === 'wounded')
        return `The umpire ${event.now ? 'wounds' : 'heals'} one of ${who}'s retainers.`;
      return `The umpire changes ${who}'s ${holdings[event.what]} from ${event.was} to ${event.now}.`;
    case 'placed':
      return `The umpire moves ${who}${event.place ? ` to ${placeName(chart, event.place)}` : ''}.`;

    case 'joker-kept':
    case 'joker-played':
    case 'joker-unplayed':
    case 'joker-returned':
    case 'joker-turned':
    case 'passed':
    case 'repaired':
    case 'salvaged':
      return narrateJoker(staticData, event, nameOf);
    default:
      return narrateRivalry(event, nameOf);
  }
}

const wishes = {
  'sit-out': ['sits out', 'will sit out from next turn'],
  return: ['is back in the game', 'will be back next turn'],
  retire: ['retires', 'will retire after this turn'],
};

const holdings = {
  men: 'men',
  integrity: 'integrity',
  red: 'red tokens',
  black: 'black tokens',
  jokers: 'jokers',
};

function ending({ by }: Of<'over'>, winners: string[]): string {
  if (winners.length === 0) return 'No crew is left. The lagoon wins.';
  const result = winners.length === 1 ? `${listed(winners)} wins!` : `${listed(winners)} share the win!`;
  return by === 'time' ? `Time! ${result}` : result;
}

function voyage(chart: Lagoon, event: Of<'sailed'>): string {
  const made = `${event.swimming ? 'swims' : 'sails'} ${measure(chart, event.length)}`;
  if (event.beach !== null) return `${made} and lands on ${beachName(chart, event.beach)}.`;
  const goal = goalName(chart, event.goal);
  return `${made}${goal ? ` towards ${goal}` : ''}, and is ${whereabouts[event.terrain]}.`;
}

/** "2 men at an Elasmosaur and 1 man at each of 2 Pteranodons". */
function volley(staticData: StaticData, { groups }: Of<'aimed'>): string {
  const parts = groups.map(({ creature, shooters }) => {
    const alike = groups.filter(
      (other) => other.creature === creature && other.shooters.length === shooters.length,
    ).length;
    return `${count(shooters.length, 'man', 'men')} at ${alike > 1 ? 'each of ' : ''}${some(speciesOf(staticData, creature), alike)}`;
  });
  return listed([...new Set(parts)]);
}

function attack({ result, card, men, integrity, heroless }: Of<'attacked'>, who: string): string {
  const man = men === 0 && !heroless ? `${who}'s hero` : `one of ${who}'s retainers`;
  const damage = `${valueOf(card)} damage leaves ${integrity}`;
  return {
    missed: ` and misses ${who}`,
    killed: ` and kills ${man}`,
    damaged: ` and holes ${who}'s launch: ${damage}`,
    mauled: `, kills ${man} and holes the launch: ${damage}`,
  }[result];
}

function trap({ cost, straw, men, heroless }: Of<'straw'>, who: string): string {
  if (cost === 'nothing') return `${who} is safe`;
  if (cost === 'token') return `${who} pays a ${straw} token`;
  return `${who} has no ${straw} token, and loses ${men === 0 && !heroless ? 'the hero' : 'a retainer'}`;
}
