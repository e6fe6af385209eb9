import { z } from 'zod';
import { assertDefined } from '../../../../engine/refusal';
import { coachOf, forBoth, type Her, of } from '../bout';
import type { Event } from '../events';
import { winnerOf } from '../jam/jam';
import type { Setup } from '../setup';
import type { State } from '../state';
import { isGrave } from '../activation/trials';

const int = z.int();

export const statistics = ['jams', 'points', 'blocks', 'hits', 'penalties', 'injuries'] as const;
export type Statistic = (typeof statistics)[number];

/** A skater is known by her name, which is unique in her team (D2). `grave` if she misses the next bout. */
const outingSchema = z.object({
  name: z.string(),
  ...{ jams: int, points: int, blocks: int, hits: int, penalties: int, injuries: int },
  grave: z.boolean(),
});

const sideSchema = z.object({ score: int, skaters: z.array(outingSchema) });

export const tallySchema = z.object({
  winner: int.nullable(),
  forfeit: z.boolean(),
  sides: z.tuple([sideSchema, sideSchema]),
});
export type Tally = z.infer<typeof tallySchema>;

/** D25. A jam that was restarted takes its injuries back with it. */
function gravelyHurt(events: Event[]): Her[] {
  const hurt: Her[] = [];
  let beforeJam = 0;
  let byKing = false;
  for (const event of events) {
    if (event.type === 'trial') byKing = isGrave(event.card);
    else if (event.type === 'injured' && byKing) hurt.push(event);
    else if (event.type === 'jam-over') beforeJam = hurt.length;
    else if (event.type === 'restarted') hurt.length = beforeJam;
  }
  return hurt;
}

export function tallyOf(setup: Setup, ending: State, events: Event[]): Tally {
  const hurt = gravelyHurt(events);
  const sides = forBoth((seat) => {
    const { score, forms } = coachOf(ending, seat).ledger;
    const skaters = forms.map(({ jams, points, blocks, hits, penalties, injuries }, member) => ({
      name: assertDefined(of(setup.sides, seat).team.skaters[member], 'a skater').name,
      ...{ jams, points, blocks, hits, penalties, injuries: injuries.length },
      grave: hurt.some((her) => her.seat === seat && her.member === member),
    }));
    return { score, skaters: skaters.filter(({ jams }) => jams > 0) };
  });
  return { winner: winnerOf(ending), forfeit: ending.forfeits.length > 0, sides };
}
