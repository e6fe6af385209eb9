import type { z } from 'zod';
import type { Seat } from '../../../../engine/game';
import { addTokens, heroless, killMan, wipeOut } from '../crew';
import type { strawSchema } from '../events';
import { perkOf } from '../night/crew-perks';
import { crewAt, type Play } from '../play';
import type { Crew } from '../state';

/** B23, B25. */
export const idolStone = 5;
export const lastStone = 10;

/** The stones that a crew has passed, or that it will be spared when it goes in (B55). */
export const stonesBehind = (crew: Crew): number =>
  crew.place.on === 'stones' ? crew.place.passed : perkOf(crew, 'shortcut');

export const stonesLeft = (crew: Crew): number => lastStone - stonesBehind(crew);

/** The stone that a crew has yet to draw for this turn. */
export const stoneDue = ({ place }: Crew): number | null =>
  place.on === 'stones' && place.passed < place.stone ? place.passed + 1 : null;

/** B23, B51. It counts from the last straw, so a crew that sat out after its step takes that step again. */
export function stepOnStones(play: Play, seat: Seat): void {
  const crew = crewAt(play.state, seat);
  if (crew.place.on !== 'stones') return;
  const { hurrying } = crew;
  const stone = Math.min(lastStone, crew.place.passed + play.options.stonesPerTurn * (hurrying ? 2 : 1));
  crew.place = { ...crew.place, stone };
  play.events.push({
    type: 'stepped',
    rule: hurrying ? 'B51' : 'B23',
    seat,
    stone,
    ...(hurrying && { hurried: hurrying }),
  });
}

/** B24, B25. A crew that runs first draws an extra straw, which passes no stone (B51). */
export function drawStraw(play: Play, seat: Seat, stone: number, straw: z.infer<typeof strawSchema>): void {
  const crew = crewAt(play.state, seat);
  const told = heroless(crew);
  let cost: 'nothing' | 'token' | 'man' = 'nothing';
  if (straw !== 'clear') {
    cost = crew.tokens[straw] > 0 ? 'token' : 'man';
    if (cost === 'token') addTokens(crew, straw, -1);
    else Object.assign(told, killMan(crew));
  }
  const { hurrying: isExtra, men } = crew;
  const extra = isExtra && { rule: 'B51', hurried: isExtra };
  play.events.push({ type: 'straw', rule: 'B24', seat, stone, straw, cost, men, ...told, ...extra });
  crew.hurrying = false;
  if (men === 0) return wipeOut(play, seat);
  if (isExtra) return;

  if (crew.place.on === 'stones') crew.place = { ...crew.place, passed: stone };
  crew.stonesPassed += 1;
  if (stone === idolStone && !crew.idol) {
    crew.idol = true;
    play.events.push({ type: 'idol', rule: 'B25', seat });
  }
}
