import type { Outcome, Seat } from '../../../../engine/game';
import { count, percent, shortened } from '../../../../engine/words';
import type { BogATen } from '../../rules';
import type { Epilogue } from '../../rules/epilogue';
import type { Lead } from '../../rules/epilogue/lead';
import type { Stroke } from '../../rules/epilogue/luck';
import { speciesOf } from '../../rules/wildlife/fauna';
import { longestName } from '../../rules/words/phrases';
import type { Seen } from '../../../../renderer/kit/game/game-screens';
import { briefCrewNames } from './short-names';

export interface Beat {
  title: string;
  text: string;
}

/** "1 in 35", to two figures, or a percentage for what is nearly as likely as not. */
const oddsInWords = (chance: number): string =>
  chance > 0.2
    ? `a ${percent(chance)} chance`
    : `1 in ${Math.round(Number((1 / chance).toPrecision(2))).toLocaleString('en-GB')}`;

function strokeInWords({ staticData }: Seen<BogATen>, stroke: Stroke): string {
  switch (stroke.in) {
    case 'volley': {
      const name = shortened(speciesOf(staticData, stroke.creature).name, longestName);
      return `needed ${stroke.needed} from ${count(stroke.cards, 'card')} for the ${name}, and got ${stroke.turned}`;
    }
    case 'attack':
      return stroke.luck === 'bad'
        ? `lost ${count(stroke.killed, 'man', 'men')} to ${count(stroke.cards, 'attack card')}`
        : `faced ${count(stroke.cards, 'attack card')} with ${count(stroke.men, 'man', 'men')}, and lived`;
    case 'dig':
      return `dug on from ${stroke.toBeat.rank}, and turned ${stroke.card.rank}`;
    case 'temple': {
      const had = `took ${count(stroke.men, 'man', 'men')}, ${stroke.red} red and ${stroke.black} black into the temple`;
      return `${had}, and ${stroke.luck === 'bad' ? `was lost in ${count(stroke.straws, 'straw')}` : 'came out'}`;
    }
  }
}

function leadInWords(
  { laps, changes }: Lead,
  { winners }: Outcome,
  nameOf: (seat: Seat) => string,
): string | null {
  const leader = laps.at(-1)?.leader ?? null;
  const changed = `It changed hands ${['once', 'twice'][changes - 1] ?? `${changes} times`}.`;
  if (leader === null) return changes > 0 ? changed : null;
  const since = laps[laps.findLastIndex((lap) => lap.leader !== leader) + 1]?.turn;
  // B29 and B30 go by other things than turns, so the crew in front may not have won.
  const lost = laps.at(-1)?.toGo[leader] === 0 ? 'was caught at the exit' : 'did not win';
  const end = winners.includes(leader) ? ' to the end' : `, but ${lost}`;
  return `${changes > 0 ? changed : 'It never changed hands.'} ${nameOf(leader)} led from turn ${since}${end}.`;
}

/** The story of a game in up to three sentences. A game in which nothing much happened has fewer. */
export function beatsOf(seen: Seen<BogATen>, outcome: Outcome, epilogue: Epilogue): Beat[] {
  const names = briefCrewNames(seen.view.crews);
  const nameOf = (seat: Seat) => names[seat] ?? '';
  const told = (stroke: Stroke | null) =>
    stroke &&
    `${nameOf(stroke.seat)} ${strokeInWords(seen, stroke)} (turn ${stroke.turn}): ${oddsInWords(stroke.chance)}.`;
  const beats = {
    'The lead': names.length > 1 ? leadInWords(epilogue.race, outcome, nameOf) : null,
    'Worst luck': told(epilogue.worstLuck),
    'Narrowest escape': told(epilogue.narrowestEscape),
  };
  return Object.entries(beats).flatMap(([title, text]) => (text ? { title, text } : []));
}

/** A game of a turn or two has no race to draw. */
export const hasRace = ({ race }: Epilogue): boolean => race.laps.length > 3;
