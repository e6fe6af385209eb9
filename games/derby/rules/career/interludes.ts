import type { Interlude, InterludeGroup, InterludeOption } from '../../../../engine/interlude';
import { isAmong } from '../../../../engine/lists';
import { assertDefined } from '../../../../engine/refusal';
import { nth } from '../../../../engine/story';
import { capital, count, listed } from '../../../../engine/words';
import { type Club, planOf } from '../league/plan';
import { finalSlot, type LeagueRecord } from '../league/table';
import { lightened } from '../teams/colours';
import { abilities, type Attribute, attributes, type Member } from '../teams/team';
import { type Act, activities, gainInWords, idOf, isActivity } from './choices';
import { type Choosing, fixtureAhead } from './choosing';
import { type OpenWeek, weekOf } from './fold';
import { activitiesAllowed, beforeGrowing, type Offer, offersFor, positionOf, thisWeek } from './offers';
import { experience, isAiling, sheetInWords } from './skater';
import { named, type Squad } from './squad';

const uses: Record<Attribute, string> = {
  soul: 'Harder to stop, to injure and to send off.',
  speed: 'A higher speed card, and so more steps.',
  strategy: 'More lane changes, and the better of a block or the pace.',
  strength: 'Harder blocks, longer whips and more poise.',
};

type Words = Pick<InterludeOption, 'label' | 'about' | 'price'>;

const inFigures = (sheet?: Member) => (sheet ? ` (${attributes.map((name) => sheet[name]).join(', ')})` : '');

function wordsFor(act: Act, squad: Squad): Words {
  const sheetOf = (name: string) => named(squad, name)?.sheet;
  switch (act.kind) {
    case 'draft':
      return { label: act.skater.name, about: `${sheetInWords(act.skater)}.` };
    case 'rest': {
      const ailing = listed(squad.skaters.filter(isAiling).map(({ sheet }) => sheet.name));
      return {
        label: 'Rest',
        about: `Soreness goes, and injuries heal a week sooner${ailing && `: ${ailing}`}.`,
      };
    }
    case 'scout':
      return {
        label: 'Scout',
        about: 'Everyone has 1 more Strategy in the next bout.',
        price: 'Half the experience from it',
      };
    case 'train':
      return {
        label: `Train ${act.name}`,
        about: `She gains ${experience.fromTraining} experience, to spend at once.`,
        price: '−1 Speed and Strength for a bout',
      };
    case 'sign': {
      return {
        label: `Sign ${act.skater.name}`,
        about: `${sheetInWords(act.skater)}. For this season only.`,
        price: `${act.replaces} leaves for good${inFigures(sheetOf(act.replaces))}`,
      };
    }
    case 'grow': {
      const { gain } = act;
      const [price, sheet] = [`${act.cost} experience`, sheetOf(act.name)];
      if (!isAmong(attributes, gain)) return { label: gain, about: abilities[gain].effect, price };
      const label = sheet ? `${capital(gain)} ${sheet[gain]} to ${sheet[gain] + 1}` : gainInWords(gain);
      return { label, about: uses[gain], price };
    }
    case 'ready':
      return { label: 'Ready', about: 'We have finished choosing.' };
  }
}

function optionFor({ act, chosen, barred }: Offer, squad: Squad): InterludeOption {
  const id = idOf(act);
  const amendment: Choosing = { do: chosen ? 'take-back' : 'choose', ...thisWeek(squad), option: id };
  return { id, ...wordsFor(act, squad), chosen, ...(barred && { barred }), amendment };
}

const growing = (offers: Offer[]): string[] => [
  ...new Set(offers.flatMap(({ act }) => (act.kind === 'grow' ? act.name : []))),
];

function groupsOf(open: OpenWeek, offers: Offer[]): InterludeGroup[] {
  const { squad } = open;
  const optionsFor = (isWanted: (act: Act) => boolean) =>
    offers.filter(({ act }) => isWanted(act)).map((offer) => optionFor(offer, squad));
  const [place] = offers.flatMap(({ act }) => (act.kind === 'draft' ? act.place : []));
  const trained = beforeGrowing(open);
  return [
    {
      heading: 'The draft',
      about: `Pick one rookie. The lower a team finished, the better its shortlist, and yours is for ${nth(place ?? 1)} place.`,
      options: optionsFor(({ kind }) => kind === 'draft'),
    },
    {
      heading: 'This week',
      about: squad.beaten ? 'Choose two: a beaten team works harder.' : 'Choose one.',
      options: optionsFor(({ kind }) => isAmong(activities, kind)),
    },
    ...growing(offers).map((name) => {
      const her = named(trained, name);
      return {
        heading: `${name} can grow`,
        about:
          her &&
          `${capital(positionOf(trained, her))}, with ${her.experience} experience${her.lastSeason === squad.season ? ', in her last season' : ''}. Choose one, or let her save it.`,
        options: optionsFor((act) => act.kind === 'grow' && act.name === name),
      };
    }),
  ].filter(({ options }) => options.length > 0);
}

function statusOf({ squad, chosen }: OpenWeek, offers: Offer[]): string {
  const taken = offers.filter((offer) => offer.chosen);
  const has = (among: Offer[], kind: Act['kind']) => among.some(({ act }) => act.kind === kind);
  const choices = has(offers, 'scout') ? activitiesAllowed(squad) - chosen.filter(isActivity).length : 0;
  const skaters = growing(offers).length - growing(taken).length;
  const left = [
    has(offers, 'draft') && !has(taken, 'draft') && 'a rookie to pick',
    choices > 0 && `${count(choices, 'choice')} left`,
    skaters > 0 && `${count(skaters, 'skater')} can grow`,
  ].filter((each) => each !== false);
  return capital(left.join(', ')) || 'Nothing left to choose';
}

function interludeFor(record: LeagueRecord, { id, team }: Club): Interlude[] {
  const fixture = fixtureAhead(record, id);
  if (!fixture) return [];
  const open = weekOf(record, id, record.plan.seasons.length);
  const offers = offersFor(record, open);
  const ready = offers.find(({ act }) => act.kind === 'ready');
  if (!ready) return [];
  const rivals = assertDefined(
    fixture.clubs.find((club) => club.id !== id),
    'another team',
  );
  const round = fixture.slot === finalSlot ? 'the final' : `round ${fixture.slot}`;
  return [
    {
      ...{ member: id, name: team.name, colour: lightened(team.colour) },
      title: `Before ${round}, against the ${rivals.team.short}`,
      status: statusOf(open, offers),
      groups: groupsOf(open, offers),
      ready: optionFor(ready, open.squad),
    },
  ];
}

/** The week of each person's team that has a bout ahead of it. */
export const interludesOf = (record: LeagueRecord): Interlude[] =>
  record.plan.career
    ? planOf(record.plan)
        .clubs.filter(({ player }) => player === 'person')
        .flatMap((club) => interludeFor(record, club))
    : [];
