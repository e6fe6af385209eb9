import { oneOf } from '../../../../../engine/story';
import { capital, count, listed, possessive } from '../../../../../engine/words';
import type { TraitId } from '../../night/gear';
import { twists } from '../../night/twists';
import type { NightLog } from '../fold';
import type { Homecoming } from '../homecoming';
import { kindOf, lossesInWords, place } from './words';

/** What a man has become, to follow his name. */
const becoming: Record<TraitId, string> = {
  'crack-shot': 'has become a crack shot',
  stoker: 'has found his calling at the boiler',
  shipwright: 'has learnt to patch a hull',
  lookout: 'now watches the water very closely',
  stalker: 'has learnt to tread softly',
  swimmer: 'has taken up swimming in earnest',
  'shaky-hand': 'can no longer hold a teacup steady',
  seasick: 'turns green at the sight of a boat',
  jinx: 'is now thought to be unlucky',
  'wooden-leg': 'is getting used to a wooden leg',
};

/** The same words for the same night, each time that it is told. */
const wording = ({ season, night, game }: NightLog, ways: string[], about = '') =>
  oneOf(ways, season, night, game.tally.turns, about);

export function headingOf({ night, game: { tally } }: NightLog): string {
  const twist = tally.night?.twist;
  return `Night ${night}: ${tally.lagoon}${twist ? ` (${twists[twist].name})` : ''}`;
}

export function resultOf(log: NightLog): string {
  const { crews, lagoon, turns, night } = log.game.tally;
  const winners = crews.filter(({ won }) => won);
  const [winner] = winners;
  const [names, where, time] = [listed(winners.map(({ name }) => name)), place(lagoon), count(turns, 'turn')];
  if (!winner) return `Nobody had anything to show for ${time} at ${where}.`;
  if (winners.length > 1) return `${names} shared the night at ${where}, after ${time}.`;
  if (winner.home === null) return `Time ran out at ${where} after ${time}, with ${names} nearest to glory.`;
  const men = night?.report.crews[crews.indexOf(winner)]?.men ?? [];
  const home = men.filter(({ fate }) => fate === 'escaped').map(({ name }) => name);
  if (men.length > 0 && home.length === 0)
    return `${names} won at ${where} in ${time}, with a relief crew whose names nobody took down.`;
  if (home.length === 1)
    return `${names} won at ${where} in ${time}. ${home.join('')} brought the idol out alone.`;
  if (winner.home === 3) return `${names} brought an idol out of ${where} in ${time}, and every man with it.`;
  return wording(log, [
    `${names} was first out of ${where} with an idol, in ${time}.`,
    `After ${time} at ${where}, ${names} came away with an idol and the night.`,
    `${names} relieved ${where} of an idol in ${time}, and did not stay to be thanked.`,
  ]);
}

/** What was named, slain and looted. */
export function relicLines(log: NightLog): string[] {
  const { crews, night } = log.game.tally;
  const reports = crews.map(({ name }, seat) => ({
    name,
    slew: [],
    looted: [],
    ...night?.report.crews[seat],
  }));
  const slain = reports.flatMap(({ name, slew }) =>
    slew.map((beast) =>
      wording(
        log,
        [
          `${name} put an end to the ${beast}.`,
          `The ${beast} now hangs over ${possessive(name)} mantelpiece.`,
          `${name} settled the club's account with the ${beast}.`,
        ],
        beast,
      ),
    ),
  );
  const looters = listed(reports.filter(({ looted }) => looted.length > 0).map(({ name }) => name));
  const wrecks = listed([...new Set(reports.flatMap(({ looted }) => looted))].map((wreck) => `the ${wreck}`));
  const named = log.named.map(({ beast, victims }) => {
    const deed = victims.length > 0 ? `made off with ${listed(victims)}` : 'shrugged off a volley';
    return `${capital(kindOf(beast))} ${deed}. They call it the ${beast.name}, and it is following the club.`;
  });
  return [...named, ...slain, ...(looters ? [`${looters} looted ${wrecks}.`] : [])];
}

function lossLine(log: NightLog, name: string, { fallen, launches }: Homecoming): string {
  const men = lossesInWords(fallen);
  if (!launches)
    return men && wording(log, [`${name} lost ${men}.`, `${name} came home having lost ${men}.`], name);
  const launch = `the ${launches.lost}, whose place goes to the ${launches.next}`;
  return men ? `${name} lost ${men}. Gone too is ${launch}.` : `${name} lost ${launch}.`;
}

/** A few sentences on one seat's men and launch. Empty if it had none with names. */
export function crewLine(log: NightLog, seat: number): string {
  const [homecoming, name] = [log.crews[seat]?.homecoming, log.game.tally.crews[seat]?.name];
  if (!homecoming || name === undefined) return '';
  const { marked, recruits, newHero } = homecoming;
  const unharmed = [
    `${name} counted heads twice, and found them all.`,
    `${name} came through without a funeral.`,
    `${name} had nothing worse than wet feet.`,
  ];
  const signed = [
    `${listed(recruits)} signed on.`,
    `${listed(recruits)} signed on, and asked no questions.`,
    `${listed(recruits)} answered the advertisement.`,
    `The agency sent ${listed(recruits)}.`,
  ];
  return [
    lossLine(log, name, homecoming) || wording(log, unharmed, name),
    marked.length > 0 && `${marked.map((man) => `${man.name} ${becoming[man.trait]}`).join(', and ')}.`,
    recruits.length > 0 && wording(log, signed, name),
    newHero !== null && `${newHero} now leads.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The night's worst loss, for those who want only a line. */
export function tollOf(log: NightLog): string[] {
  const weight = ({ fallen, launches }: Homecoming) => fallen.length + 2 * Number(launches !== null);
  const [worst] = log.crews
    .flatMap(({ homecoming }, seat) => (homecoming && weight(homecoming) > 0 ? { homecoming, seat } : []))
    .sort((a, b) => weight(b.homecoming) - weight(a.homecoming));
  return worst ? [lossLine(log, log.game.tally.crews[worst.seat]?.name ?? '', worst.homecoming)] : [];
}
