import type { Line } from '../../../../protocol/messages';
import type { BogATen } from '../../rules';
import type { Event } from '../../rules/events';
import type { Seen, Telling } from '../../../../renderer/kit/game/game-screens';
import { oneOf } from '../../../../renderer/kit/show/quips';
import { isMove, moversIn } from '../model/fleet';
import { captionOf, headlineIn } from '../model/telling';
import { quips } from './quips';
import { areKnives } from './sounds';

/** The footer holds so many letters on the narrowest screen. A quip that would make more is left unsaid. */
export const longestCaption = 92;

function topicOf(event: Event, line: Event[]): keyof typeof quips | null {
  if (isMove(event) && moversIn(line).length > 1) return 'fleet';
  switch (event.type) {
    case 'sailed':
    case 'moved':
      if (event.hurried) return 'full-steam';
      return event.terrain === 'beach' ? 'landed' : event.swimming ? 'swam' : 'sailed';
    case 'climbed':
      return event.island === 'temple' ? 'stepped' : 'climbed';
    case 'stepped':
      return event.hurried ? 'ran' : 'stepped';
    case 'searched':
      return event.rule === 'B50' ? 'dug' : 'searched';
    case 'closed':
      if (!event.quiet) return 'no-more';
      return event.terrain === 'deep' || event.terrain === 'shallows' ? 'calm-sea' : 'calm-land';
    case 'fired': {
      const outcomes = line.flatMap((each) => (each.type === 'fired' ? each.outcome : []));
      return outcomes.includes('killed')
        ? 'killed'
        : outcomes.includes('driven-off')
          ? 'driven-off'
          : 'unharmed';
    }
    case 'attacked':
      return event.result === 'missed' ? 'spared' : event.result === 'damaged' ? 'holed' : 'eaten';
    case 'sniped':
      return event.result === 'missed' ? 'wide' : 'unsporting';
    case 'opened-fire':
    case 'boarded':
      return 'unsporting';
    case 'looted':
      return event.item && 'unsporting';
    case 'shot':
      return areKnives(event.weapon, event.rifles) ? 'knifed' : 'shot';
    case 'straw':
      return ({ nothing: 'safe', token: 'paid', man: 'trapped' } as const)[event.cost];
    default:
      return isTopic(event.type) ? event.type : null;
  }
}

const isTopic = (type: string): type is keyof typeof quips => type in quips;

/** What has just happened, exactly as the log has it, and then a remark from the expedition's journal. */
export function roomCaptionOf(seen: Seen<BogATen>, lines: Line<BogATen>[]): Telling | null {
  const [fact, event] = [captionOf(seen, lines), headlineIn(lines)];
  // The twist's sentence stands under the board all night.
  if (fact && event?.type === 'twist')
    return { ...fact, text: `Tonight: ${seen.staticData.night?.twist?.name}.` };
  const line = event && lines.findLast(({ events }) => events.includes(event));
  const topic = line && topicOf(event, line.events);
  if (!fact || !topic) return fact;
  const text = `${fact.text} ${oneOf(quips[topic], line.number)}`;
  return text.length > longestCaption ? fact : { ...fact, text };
}
