import type { Interlude, InterludeGroup, InterludeOption } from '../../../../engine/interlude';
import { isFinished } from '../../../../engine/series';
import { count, listed } from '../../../../engine/words';
import { crewColours } from '../entrants';
import { effectOf } from '../night/gear';
import { twists } from '../night/twists';
import { crewsOf, type Member } from '../season/plan';
import { careersOf, type SeasonRecord } from '../season/standings';
import { chartOf, type Offer, passageInWords, voteFor } from './chart';
import { type Act, idOf, purchasesIn } from './choices';
import { afterPort } from './company';
import { booksOf, companyIn } from './fold';
import { comingNight, expeditionOf } from './nights';
import { buying, type Choosing, hasChosen, isPortOpen, onSale, type Stay, stayOf, whyNot } from './port';
import { guineas } from './purse';
import { type Remains, wrecksIn } from './remains';
import { stalls, type WareId, wares } from './wares';

/** B65: someone who has sailed once, and not for so many nights since, was a guest. */
const guestsAbsence = 3;

/** The people who have a place in port. */
export function peopleInPort({ plan, played }: SeasonRecord): Member[] {
  const guests = careersOf(plan, played.filter(isFinished)).flatMap(({ id, voyages }) => {
    const sailed = voyages.map((own) => own.length > 0);
    return sailed.filter(Boolean).length === 1 && !sailed.slice(-guestsAbsence).includes(true) ? [id] : [];
  });
  return crewsOf(plan).filter(({ id, player }) => player === 'person' && !guests.includes(id));
}

function optionOf(stay: Stay, act: Act, label: string, about: string): InterludeOption {
  const [id, chosen] = [idOf(act), hasChosen(stay, act)];
  const amendment: Choosing = {
    do: chosen ? 'take-back' : 'choose',
    ...stay.night,
    member: stay.company.id,
    option: id,
  };
  return { id, label, about, chosen, amendment };
}

function wareOption(stay: Stay, id: WareId): InterludeOption {
  const ware = wares[id];
  const option = { ...optionOf(stay, buying(id), ware.name, effectOf(ware)), price: guineas(ware.price) };
  const barred = !option.chosen && whyNot(stay, id);
  return barred ? { ...option, barred } : option;
}

/** What an offer holds in store, in a sentence or two. */
export function offerInWords({ lagoon, twist }: Offer, remains: Remains): string {
  const wrecks = wrecksIn(remains, lagoon.name).map(({ name }) => `the ${name}`);
  return twists[twist].about + (wrecks.length > 0 ? ` You could loot ${listed(wrecks)}.` : '');
}

const chartGroup = (stay: Stay, offers: Offer[], remains: Remains): InterludeGroup => ({
  heading: 'Where next?',
  about: 'Most votes win. A tie goes to the crew furthest behind.',
  options: offers.map((offer) => ({
    ...optionOf(stay, voteFor(offer), passageInWords(offer), offerInWords(offer, remains)),
    ...(offer.voters.length > 0 && { price: count(offer.voters.length, 'vote') }),
  })),
});

/** B63, B64: each person's choices in port. */
export function interludesOf(record: SeasonRecord): Interlude[] {
  const { plan } = record;
  if (!plan.expedition || !isPortOpen(record)) return [];
  const [books, night, { offers }] = [booksOf(record), comingNight(record), chartOf(record)];
  const sold = onSale(expeditionOf(plan).seed, night);
  return peopleInPort(record).map(({ id, name, colour }) => {
    const stay = stayOf(plan, companyIn(books, id), night);
    const shown = [...sold, ...purchasesIn(stay.chosen).map(({ ware }) => ware)];
    const shops = stalls.map(({ heading, about, stock }) => ({
      ...{ heading, about },
      options: stock.filter((ware) => shown.includes(ware)).map((ware) => wareOption(stay, ware)),
    }));
    return {
      ...{ member: id, name, colour: crewColours[colour] },
      title: `In port, before ${night.isLast ? 'the last night' : `night ${night.night}`}`,
      status: `${guineas(afterPort(stay.company, stay.chosen).purse)} left`,
      // Alone there is no vote to hold: the player chooses on the chart itself.
      groups: plan.expedition?.solo === id ? shops : [...shops, chartGroup(stay, offers, books.remains)],
      ready: optionOf(stay, { kind: 'ready' }, 'Ready to sail', 'What you do not spend is kept for later.'),
    };
  });
}
