import { z } from 'zod';
import { assertDefined } from '../../../../engine/refusal';
import { coachOf, forBoth, type Her, her, of } from '../bout';
import type { Event } from '../events';
import { winnerOf } from '../jam/jam';
import type { Setup } from '../setup';
import type { State } from '../state';
import { attributeSchema, memberSchema } from '../teams/team';
import { isGrave } from '../activation/trials';

const int = z.int();

export const statistics = ['jams', 'points', 'blocks', 'hits', 'penalties', 'injuries'] as const;
export type Statistic = (typeof statistics)[number];

/** D25. `by` is the blocker who knocked her down. */
const hurtSchema = z.object({ attribute: attributeSchema, by: z.string().nullable(), grave: z.boolean() });

/** A skater is known by her name, which is unique in her team (D2). `grave` if she misses the next bout. */
const outingSchema = z.object({
  name: z.string(),
  ...{ jams: int, points: int, blocks: int, hits: int, penalties: int, injuries: int },
  grave: z.boolean(),
  hurts: z.array(hurtSchema),
  /** The most that her team scored in a jam that she began as its jammer. */
  bestJam: int,
});
export type Outing = z.infer<typeof outingSchema>;

/** What a career's team came to the bout with. */
const fieldedSchema = z.object({
  week: int,
  skaters: z.array(z.object({ sheet: memberSchema, experience: int, absent: z.boolean() })),
});

const sideSchema = z.object({
  score: int,
  skaters: z.array(outingSchema),
  fielded: fieldedSchema.optional(),
});

export const tallySchema = z.object({
  winner: int.nullable(),
  forfeit: z.boolean(),
  sides: z.tuple([sideSchema, sideSchema]),
});
export type Tally = z.infer<typeof tallySchema>;

const nameOf = ({ sides }: Setup, { seat, member }: Her): string =>
  assertDefined(of(sides, seat).team.skaters[member], 'a skater').name;

/** D25. A jam that was restarted takes its injuries back with it. */
function injuriesIn(setup: Setup, events: Event[]) {
  const hurt: (Her & z.infer<typeof hurtSchema>)[] = [];
  let by: string | null = null;
  let beforeJam = 0;
  let byKing = false;
  for (const event of events) {
    if (event.type === 'trial') byKing = isGrave(event.card);
    else if (event.type === 'blocked') by = nameOf(setup, event);
    else if (event.type === 'injured')
      hurt.push({ ...her(event), attribute: event.attribute, by, grave: byKing });
    else if (event.type === 'jam-over') beforeJam = hurt.length;
    else if (event.type === 'restarted') hurt.length = beforeJam;
  }
  return hurt;
}

function fieldedIn({ sides, career }: Setup, seat: number) {
  if (!career) return {};
  const [{ team, absent = [] }, { week, skaters: billed }] = [of(sides, seat), of(career.sides, seat)];
  const skaters = team.skaters.map((sheet, member) => ({
    sheet,
    experience: billed[member]?.experience ?? 0,
    absent: absent.includes(member),
  }));
  return { fielded: { week, skaters } };
}

export function tallyOf(setup: Setup, ending: State, events: Event[]): Tally {
  const hurt = injuriesIn(setup, events);
  const sides = forBoth((seat) => {
    const { score, forms } = coachOf(ending, seat).ledger;
    const skaters = forms.map(({ jams, points, blocks, hits, penalties, injuries }, member) => {
      const hurts = hurt
        .filter((each) => each.seat === seat && each.member === member)
        .map(({ attribute, by, grave }) => ({ attribute, by, grave }));
      const jammed = ending.results.filter(({ jammers }) => of(jammers, seat) === member);
      return {
        name: nameOf(setup, { seat, member }),
        ...{ jams, points, blocks, hits, penalties, injuries: injuries.length, hurts },
        grave: hurts.some(({ grave }) => grave),
        bestJam: Math.max(0, ...jammed.map((jam) => of(jam.points, seat))),
      };
    });
    return { score, skaters: skaters.filter(({ jams }) => jams > 0), ...fieldedIn(setup, seat) };
  });
  return { winner: winnerOf(ending), forfeit: ending.forfeits.length > 0, sides };
}
