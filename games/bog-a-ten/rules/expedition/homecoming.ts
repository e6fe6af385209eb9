import type { Random } from '../../../../engine/random';
import { fullCrew } from '../crew';
import { type TraitId, traits } from '../night/gear';
import { idsOf } from '../night/ids';
import type { Outfit } from '../night/outfit';
import type { CrewReport, ManReport } from '../night/report';
import type { Night } from './choices';
import { type Company, type Grave, type Hand, recruit } from './company';
import { launchName, recruitName } from './names';
import type { WareId } from './wares';

/** B61. */
export const mostTraits = 2;

/** What one night did to a crew's men and its launch. */
export interface Homecoming {
  fallen: Grave[];
  marked: { name: string; trait: TraitId }[];
  recruits: string[];
  /** The man who leads it now, if its hero is gone. */
  newHero: string | null;
  launches: { lost: string; next: string } | null;
}

/** Where and when it sailed. `taken` are the names that the expedition has used. */
export interface Occasion extends Night {
  lagoon: string;
  taken: Set<string>;
  random: Random;
}

/** B61: the trait that a deed earns. */
const deeds: [TraitId, (man: ManReport) => boolean][] = [
  ['swimmer', ({ swam }) => swam],
  ['crack-shot', ({ kills }) => kills.length > 0],
  ['stalker', ({ tookIdol }) => tookIdol],
];

interface Survivor {
  hand: Hand;
  report: ManReport;
}

/** The least marked of some survivors gains a trait or a scar that none of the crew has. */
function markOne(survivors: Survivor[], crew: Survivor[], isScar: boolean, random: Random) {
  const [man] = random
    .shuffled(survivors.filter(({ hand }) => hand.traits.length < mostTraits))
    .sort((a, b) => a.hand.traits.length - b.hand.traits.length);
  const free = idsOf(traits).filter(
    (id) => traits[id].isScar === isScar && crew.every(({ hand }) => !hand.traits.includes(id)),
  );
  if (!man || free.length === 0) return [];
  const earned = deeds.find(([id, did]) => free.includes(id) && did(man.report));
  return [{ name: man.hand.name, trait: earned?.[0] ?? random.pick(free) }];
}

/** B61: one survivor gains a trait. If men were lost, another gains a scar. */
function marksOf(survivors: Survivor[], random: Random): Homecoming['marked'] {
  const gained = markOne(survivors, survivors, false, random);
  const others = survivors.filter(({ hand }) => hand.name !== gained[0]?.name);
  return survivors.length < fullCrew ? [...gained, ...markOne(others, survivors, true, random)] : gained;
}

const withDeeds = (hand: Hand, { kills, tookIdol }: ManReport): Hand => ({
  ...hand,
  nights: hand.nights + 1,
  idols: hand.idols + Number(tookIdol),
  kills: [...hand.kills, ...kills],
});

const isLost = ({ fate }: ManReport) => fate === 'fell' || fate === 'shut-in';

/** B61, B66: a crew after a night on which it sailed with this outfit. */
export function comeHome(
  company: Company,
  outfit: Outfit,
  report: CrewReport,
  { taken, random, ...where }: Occasion,
): { company: Company; homecoming: Homecoming } {
  const men = company.men.flatMap((hand, place) => {
    const own = report.men[place];
    return own ? { hand: withDeeds(hand, own), report: own } : [];
  });
  const fallen = men
    .filter((man) => isLost(man.report))
    .map(({ hand, report: { fell } }) => ({ ...where, man: hand, to: fell?.to ?? null }));
  const survivors = men.filter((man) => !isLost(man.report));
  const marked = marksOf(survivors, random);
  const recruits = Array.from({ length: fullCrew - survivors.length }, () => recruitName(taken, random));
  const hands = [
    ...survivors.map(({ hand }) => ({
      ...hand,
      traits: [...hand.traits, ...marked.flatMap(({ name, trait }) => (name === hand.name ? trait : []))],
    })),
    ...recruits.map(recruit),
  ];

  const isKept = report.launch === 'kept' && report.men.every(({ fate }) => fate !== 'shut-in');
  const launch = isKept ? company.launch : launchName(taken, random);
  const aboard: WareId[] = [...outfit.fittings, ...outfit.hirelings, ...outfit.rumours];
  const leftInPort = company.gear.filter((ware) => !aboard.includes(ware));
  const hero = hands[0]?.name ?? null;
  return {
    company: {
      ...{ ...company, launch, men: hands, nights: company.nights + 1 },
      gear: [...(isKept ? outfit.fittings : []), ...leftInPort],
      graves: [...company.graves, ...fallen],
      lostLaunches: [...company.lostLaunches, ...(isKept ? [] : [{ ...where, name: company.launch }])],
    },
    homecoming: {
      ...{ fallen, marked, recruits },
      newHero: hero === company.men[0]?.name ? null : hero,
      launches: isKept ? null : { lost: company.launch, next: launch },
    },
  };
}
