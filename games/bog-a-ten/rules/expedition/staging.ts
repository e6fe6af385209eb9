import { z } from 'zod';
import { assertDefined, isRefusal, read, type Refusal } from '../../../../engine/refusal';
import { tabletopSchema } from '../chart/chart';
import { colours, type Entrant, maxCrews } from '../entrants';
import { twistSchema } from '../night/twists';
import { usualPreset } from '../options';
import { refuse } from '../refusals';
import { type Staged, stageGame } from '../season/admission';
import { crewCalled, crewFor, regularOf, regularSchema } from '../season/plan';
import { expectedCrews, type SeasonRecord, seasonOf } from '../season/standings';
import { chartOf } from './chart';
import { afterPort, outfitOf } from './company';
import { booksOf, companyIn } from './fold';
import { peopleInPort } from './interludes';
import { comingNight, expeditionOf, nameOfNight } from './nights';
import { hasChosen, spentEvenly, stayOf, withAct, withStay } from './port';
import { relicsIn } from './remains';
import { isAbandoned, oppositionOn } from './solo';

/** B64: how the umpire overrules the vote. All else is as in any game of a season. */
const wantedSchema = z.looseObject({
  crews: z.array(regularSchema).max(99),
  /** The place of one of the chart's offers, from 0. */
  offer: z.int().optional(),
  /** In place of the offer's. Null is for none. */
  twist: twistSchema.nullable().optional(),
  lagoon: z.looseObject({ chart: z.looseObject({ name: z.string() }) }).optional(),
  tabletop: tabletopSchema.optional(),
});

/** B65: bots, and people who had no place in port, have their purses spent for them. Then all are ready. */
function castOff(record: SeasonRecord, { plan: admitted, booking, choices }: Staged) {
  const books = booksOf({ ...record, plan: admitted });
  const [night, shoppers] = [comingNight(record), peopleInPort(record)];
  let plan = admitted;
  const crews = choices.crews.map((crew, seat) => {
    const id = assertDefined(booking.members[seat], 'a member');
    let stay = stayOf(plan, companyIn(books, id), night);
    if (!hasChosen(stay, { kind: 'ready' })) {
      const hasShopped = shoppers.some((each) => each.id === id);
      if (!hasShopped) stay = spentEvenly(expeditionOf(plan).seed, stay, crew.style);
      plan = withStay(plan, withAct(stay, { kind: 'ready' }));
    }
    return { ...crew, outfit: outfitOf(afterPort(stay.company, stay.chosen)) };
  });
  return { plan, crews, remains: books.remains };
}

export function stageNight(record: SeasonRecord, chosen: unknown): Staged | Refusal {
  const wanted = read(wantedSchema, chosen, 'a set-up for Bog-A-Ten');
  if (isRefusal(wanted)) return wanted;
  if (isAbandoned(record)) return refuse('backersGone');
  const { offers, favourite } = chartOf(record);
  const { offer: place = favourite, twist: own, ...table } = wanted;
  const offer = offers[place];
  if (!offer) return refuse('noSuch', 'offer');

  const night = comingNight(record);
  const { solo } = expeditionOf(record.plan);
  const isRival = ({ name, player }: Entrant) =>
    solo !== undefined && player !== 'person' && crewCalled(record.plan, name)?.id !== solo;
  const entrants = table.crews.map((crew) =>
    isRival(crew) ? { ...crew, player: oppositionOn(night).level } : crew,
  );
  const staged = stageGame(record, { options: usualPreset.options, ...table, crews: entrants });
  if (isRefusal(staged)) return staged;

  const { plan, crews, remains } = castOff(record, staged);
  const lagoon = table.lagoon ?? (table.tabletop ? null : { chart: offer.lagoon.chart(), backdrop: null });
  const twist = own === undefined && lagoon ? offer.twist : own;
  return {
    ...{ plan, booking: staged.booking, name: nameOfNight(night) },
    choices: {
      ...{ ...staged.choices, crews, relics: relicsIn(remains, lagoon?.chart.name ?? '') },
      ...(lagoon && { lagoon }),
      ...(twist && { twist }),
    },
  };
}

/** A crew whose colour is taken sails in another. */
export function inOwnColours(crews: Entrant[]): Entrant[] {
  const spare = colours.filter((colour) => crews.every((crew) => crew.colour !== colour));
  return crews.map((crew, seat) =>
    crews.findIndex(({ colour }) => colour === crew.colour) < seat
      ? { ...crew, colour: spare.shift() ?? crew.colour }
      : crew,
  );
}

/** The coming night with last time's crews and rules, wherever the vote says. */
export function nextNight(record: SeasonRecord) {
  const { plan } = record;
  const { isClosed, all, games } = seasonOf(record);
  if (!plan.expedition || isClosed || games.length < all.length || isAbandoned(record)) return null;
  const solo = crewFor(plan, plan.expedition.solo);
  const expected = new Set([...(solo ? [solo] : []), ...expectedCrews(record, [])]);
  const crews = [...expected].slice(0, maxCrews).map(regularOf);
  return crews.length > 0 ? { ...plan.usual, crews: inOwnColours(crews) } : null;
}
