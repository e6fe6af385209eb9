import { cardName } from '../../../../engine/cards';
import { playerName, type Seat } from '../../../../engine/game';
import { capital, count, shortened } from '../../../../engine/words';
import { islandName } from '../chart/chart';
import type { Event } from '../events';
import { narrateNight } from '../night/words';
import { namedAsAt } from '../open/names';
import { closingWords, narrateOpen } from '../open/words';
import type { StaticData } from '../play';
import { isPicture } from '../rivalry/brawl';
import { sizeOf } from '../shoe';
import { heroSchema, type State } from '../state';
import { valueOf } from '../values';
import { speciesOf } from '../wildlife/fauna';
import {
  aimClause,
  atFullSteam,
  attackClause,
  certainClause,
  ending,
  holdings,
  items,
  jokerUses,
  refugeName,
  sailClause,
  salvageClause,
  shotClause,
  trapClause,
  wishes,
} from './clauses';
import {
  beachName,
  goodsName,
  launchName,
  longestName,
  manNames,
  placeName,
  several,
  shooterName,
  some,
  whereabouts,
} from './phrases';

/** One sentence for an event, for the log and the Table. */
export function narrate(staticData: StaticData, state: State, event: Event): string {
  const { chart } = staticData;
  const species = (id: string) => speciesOf(staticData, id);
  const { crews } = namedAsAt(state, event);
  const nameOf = (seat: Seat) => shortened(crews[seat]?.name ?? `Crew ${seat + 1}`, longestName);
  const who = 'seat' in event ? nameOf(event.seat) : '';
  const other = 'target' in event ? nameOf(event.target) : '';

  switch (event.type) {
    case 'turn':
      return `Turn ${event.turn}`;
    case 'over':
      return event.by === 'closed' ? closingWords(state) : ending(event, event.winners.map(nameOf));
    case 'sailed':
      return `${who} ${sailClause(chart, event)}`;
    case 'moved':
      return event.terrain === 'beach'
        ? `${who} lands on a beach${atFullSteam(event)}.`
        : `${who} ${event.swimming ? 'swims' : 'sails'} on${atFullSteam(event)}, and is ${whereabouts[event.terrain]}.`;
    case 'stayed':
      return `${who} stays put.`;
    case 'climbed':
      return event.island === 'temple'
        ? `${who} enters the temple.`
        : `${who} climbs ${islandName(chart, event.island)}.`;
    case 'descended':
      return `${who} goes down to ${beachName(chart, event.beach)}.`;
    case 'stepped':
      return `${who} ${event.hurried ? 'runs for' : 'goes on to'} stone ${event.stone}.`;
    case 'abandoned':
      return `${who} abandons the ${event.wreck?.name ?? 'launch'}.`;
    case 'gave-up':
      return `${who} gives up, and starts again next turn.`;
    case 'escaped':
      return `${event.launch ? launchName(who, event.launch) : who} is out through the exit with an idol!`;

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

    case 'burst':
      return `${who}'s boiler bursts a pipe, and the launch is down to ${event.integrity}!`;
    case 'stood':
      return `${who} stands and fights.`;
    case 'fled':
      return `${who} flees, and gets away to ${refugeName(chart, event)}.`;
    case 'baited':
      return `${who} throws a ${event.colour} token as bait, and is left in peace.`;

    case 'skipped':
      return `No card could change this, so ${who} leaves ${count(event.cards, 'card')} in the shoe.`;
    case 'aimed':
      return `${who} aims ${aimClause(staticData, event)}.`;
    case 'shot': {
      const value = valueOf(event.card);
      const sum =
        event.weapon > 0 ? `${event.weapon} + ${value} = ${event.weapon + value}` : `a knife, ${value}`;
      return `${capital(shooterName(event.shooter, event.man))}${event.rule === 'B47' ? ', a veteran,' : ''} ${event.card.rank === 'joker' ? 'has a joker' : `turns ${cardName(event.card)}`}: ${sum}.`;
    }
    case 'fired': {
      const { name, undying } = species(event.creature);
      if (event.atLeast) return certainClause(event, who, name);
      const sum =
        event.weapons > 0 ? `${event.weapons} + ${event.cards} = ${event.firepower}` : event.firepower;
      if (event.outcome === 'driven-off') return `${sum} is enough: ${who} drives off the ${name}.`;
      if (undying) return `${sum} is short of ${event.hits}: the ${name} hardly notices.`;
      return event.outcome === 'killed'
        ? `${sum} beats ${event.hits}: ${who} kills the ${name}.`
        : `${sum} does not beat ${event.hits}: the ${name} lives.`;
    }
    case 'attacked':
      return `The ${species(event.creature).name} turns ${cardName(event.card)}${attackClause(event, who)}.`;
    case 'sank':
      return `${launchName(who, event.wreck?.name)} sinks!${event.swimmers > 0 ? ` ${count(event.swimmers, 'man swims', 'men swim')} for it.` : ''}`;
    case 'wiped-out':
      return `${who} is wiped out, and ${event.eliminated ? 'is out of the game' : 'starts again next turn'}.`;
    case 'restarted':
      return event.rule === 'B53'
        ? `${who}'s relief crew takes over, on the last beach that the old one reached.`
        : `${who} sets out with a fresh crew and launch.`;

    case 'searched':
      return `${who} ${event.rule === 'B50' ? 'digs deeper on' : 'searches'} ${islandName(chart, event.island)}: ${cardName(event.card)} finds ${count(event.count, `${event.colour} token`)}.`;
    case 'stopped-digging':
      return `${who} is content, and stops digging.`;
    case 'natives': {
      const lost = event.lost.red + event.lost.black;
      return `${who}'s ${event.card.rank} does not beat the ${event.toBeat.rank}. The natives wake${lost > 0 ? `, and take ${count(lost, 'token')}` : ''}!`;
    }
    case 'straw':
      return `${event.hurried ? 'For running' : `Stone ${event.stone}`}, ${event.straw} straw: ${trapClause(event, who)}.`;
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
      return `${who} is now played by ${playerName(event.player)}, with ${event.cards} cards.`;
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
      return `${who} turns a joker, and keeps it for later.`;
    case 'joker-played':
      return `${who} plays a joker ${jokerUses[event.use]}.`;
    case 'joker-unplayed':
      return `${who} keeps the joker, and faces what comes.`;
    case 'joker-returned':
      return `That is called off, and ${who} takes the joker back.`;
    case 'joker-turned':
      return `${who} turns a joker, and may choose ${event.use === 'search' ? 'the colour' : 'what is found'}.`;
    case 'passed': {
      const { encounter } = event;
      const what = encounter ? some(species(encounter.creature), encounter.count) : 'Bog-A-Ten';
      return `${who} sends ${what} after ${nameOf(event.to)}!`;
    }
    case 'repaired':
      return `${who} turns ${cardName(event.card)}, and mends the launch from ${event.was} to ${event.integrity}.`;
    case 'salvaged':
      return `${who}'s ${cardName(event.card)} finds ${salvageClause(event)}.`;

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
      return `${who} turns ${cardName(event.card)}${shotClause(event, other)}`;
    case 'picked-off':
      return `${who} shoots ${other}'s ${event.fallen?.name ?? manNames[event.whom].replace(/^(a|the) /, '')} dead.`;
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

    case 'twist':
    case 'plundered':
    case 'bounty':
    case 'closing':
    case 'shut-in':
      return narrateNight(staticData, event, nameOf);

    default:
      return narrateOpen(event, who);
  }
}
