import { median, sumOf } from '../../engine/lists';
import { seconds } from '../../engine/minutes';
import { bogATenBots } from '../../games/bog-a-ten/bots';
import { effortOf } from '../../games/bog-a-ten/bots/efforts';
import { bogATen } from '../../games/bog-a-ten/rules';
import { booksOf, companyIn } from '../../games/bog-a-ten/rules/expedition/fold';
import { comingNight } from '../../games/bog-a-ten/rules/expedition/nights';
import { buying, stayOf, whyNot, withAct, withStay } from '../../games/bog-a-ten/rules/expedition/port';
import { isAbandoned, soloExpedition } from '../../games/bog-a-ten/rules/expedition/solo';
import { wares } from '../../games/bog-a-ten/rules/expedition/wares';
import { regularOf } from '../../games/bog-a-ten/rules/season/plan';
import { seasonOf } from '../../games/bog-a-ten/rules/season/standings';
import { seeded } from '../../engine/random';
import { playSeason } from '../../host/workers/play-season';
import type { Study } from './serve';
import { secondsOfPauses, share } from './studies';

const title = { game: bogATen, bots: { ...bogATenBots, summary: undefined } };

function amongNovices(crews, seed, hook?) {
  const choices = bogATenBots.campaignChoices(
    { bots: ['novice'], flags: { crews: String(crews) } },
    `bench/${seed}`,
  );
  return playSeason(title, choices, `bench/${seed}`, hook);
}

/** A shared title is split. */
const titlesOf = (members, champions) =>
  champions.filter((id) => members.includes(id)).length / champions.length;

const runaway: Study = {
  name: 'expedition: six novices',
  unit: 'seasons',
  play(seed) {
    const { champions, firstWinners, record } = amongNovices(6, seed);
    const { leaders } = seasonOf({ ...record, played: record.played.slice(0, -1) });
    return {
      first: titlesOf(firstWinners, champions),
      overtaken:
        1 -
        titlesOf(
          leaders.map(({ id }) => id),
          champions,
        ),
    };
  },
  rows: (results) => [
    { ...share("titles for the first night's winner", results, (each) => each.first), most: 0.4 },
    share('titles taken from the leader on the last night', results, (each) => each.overtaken),
  ],
};

/** The seeds go round the seats. The two nights are any two, the last among them. */
const absence: Study = {
  name: 'expedition: one of six novices misses two nights',
  unit: 'seasons',
  play(seed) {
    const [away, missed] = [seed % 6, seeded('missed', seed).shuffled([1, 2, 3, 4, 5, 6]).slice(0, 2)];
    const { champions } = amongNovices(6, seed, (record, chosen) => {
      const isHere = ({ id }) => id !== away || !missed.includes(comingNight(record).night);
      return { chosen: { ...chosen, crews: record.plan.crews.filter(isHere).map(regularOf) } };
    });
    return { titles: titlesOf([away], champions) };
  },
  rows: (results) => [{ ...share('its titles', results, (each) => each.titles), least: 0.05 }],
};

/** A crew has its ware in every port, as though it were always for sale, and saves up for it if it must. */
function withHabit(plan, company, night, ware) {
  const stay = stayOf(plan, company, night);
  const isSaving = !company.gear.includes(ware) && company.purse < wares[ware].price;
  if (isSaving) return withStay(plan, withAct(stay, { kind: 'ready' }));
  return whyNot(stay, ware) ? plan : withStay(plan, withAct(stay, buying(ware)));
}

const [crews, withHabits] = [8, 5];
const wareIds = Object.keys(wares);

/** Five crews each have a habit, and three spend evenly. The seeds go round the wares and the seats. */
const purchases: Study = {
  name: 'expedition: always one purchase, against spending evenly',
  games: 300,
  unit: 'seasons',
  play(seed) {
    const members = seeded('habits', seed).shuffled([...Array(crews).keys()]);
    const habits = members
      .splice(0, withHabits)
      .map((id, i) => [id, wareIds[(withHabits * seed + i) % wareIds.length]]);
    const { record } = amongNovices(crews, seed, (before) => {
      const [books, night] = [booksOf(before), comingNight(before)];
      return {
        plan: habits.reduce(
          (plan, [id, ware]) => withHabit(plan, companyIn(books, id), night, ware),
          before.plan,
        ),
      };
    });
    const places = new Map(seasonOf(record).standings.map(({ id, place }) => [id, place]));
    const beaten = (id) => sumOf(members, (even) => (1 + Math.sign(places.get(even) - places.get(id))) / 2);
    return { ahead: Object.fromEntries(habits.map(([id, ware]) => [ware, beaten(id) / members.length])) };
  },
  rows: (results) =>
    wareIds.map((ware) => {
      const own = results.filter(({ ahead }) => ware in ahead);
      return { ...share(`${wares[ware].name}: finishes ahead`, own, ({ ahead }) => ahead[ware]), most: 0.6 };
    }),
};

/** In seconds: reading Previously, and three decisions in port. */
const betweenNights = 30 + 3 * seconds.decision;

/** The player is in the first seat, and turns her own cards. The app draws the straws. */
function minutesAlone({ staticData, steps }) {
  const isHers = (question) =>
    question.seat === 0 && (question.type === 'choice' || question.ask.kind === 'card');
  const own = steps.filter(({ question }) => isHers(question));
  const playing = sumOf(own, (step) => seconds[effortOf(staticData, step).takes] ?? 0);
  return (betweenNights + playing + secondsOfPauses(bogATen, steps, (question) => !isHers(question))) / 60;
}

/** The club bot stands in for the player. The experts of the last two nights make this slow. */
const evenings: Study = {
  name: 'expedition: solo',
  games: 30,
  unit: 'seasons',
  play(seed) {
    const { choices } = soloExpedition('dealt', `bench/${seed}`);
    const crews = choices.crews.with(0, { ...choices.crews[0], player: 'club' });
    const module = { game: bogATen, bots: { ...bogATenBots, summary: minutesAlone } };
    const { record, champions, summaries } = playSeason(module, { ...choices, crews }, `bench/${seed}`);
    return { minutes: summaries, won: titlesOf([0], champions) || 0, lost: Number(isAbandoned(record)) };
  },
  rows(results) {
    const minutes = results.flatMap((each) => each.minutes);
    const pairs = results.flatMap((each) =>
      each.minutes.flatMap((time, i) => (i % 2 ? time + each.minutes[i - 1] : [])),
    );
    return [
      { name: 'minutes in the median night, by the model', value: median(minutes) },
      { name: 'minutes in the median evening of two nights', value: median(pairs), least: 15, most: 25 },
      share("the player's titles", results, (each) => each.won),
      share('seasons in which the backers withdraw', results, (each) => each.lost),
    ];
  },
};

export const expeditionStudies = [runaway, absence, purchases, evenings];
