import { median, sumOf } from '../../engine/lists';
import { derbyBots } from '../../games/derby/bots';
import { secondsForSeat } from '../../games/derby/bots/figures';
import { derby } from '../../games/derby/rules';
import { soloCareer } from '../../games/derby/rules/career/board';
import { botsWeek } from '../../games/derby/rules/career/bot-week';
import { activities } from '../../games/derby/rules/career/choices';
import { withWeek } from '../../games/derby/rules/career/choosing';
import { weekOf } from '../../games/derby/rules/career/fold';
import { leagues } from '../../games/derby/rules/league';
import { seasonOf } from '../../games/derby/rules/league/table';
import { shippedTeams } from '../../games/derby/rules/setup';
import { playSeason } from '../../host/workers/play-season';
import { playSeed } from './pairing';
import type { Study } from './serve';
import { secondsOfPauses, share } from './studies';

const title = { game: derby, bots: { ...derbyBots, summary: undefined } };

const amongClubBots = (seed) => derbyBots.campaignChoices({ bots: ['club'], flags: {} }, `bench/${seed}`);

const runaway: Study = {
  name: 'career: seasons among four club bots',
  unit: 'seasons',
  play(seed) {
    const { record, champions, firstWinners } = playSeason(title, amongClubBots(seed), `bench/${seed}`);
    const weeks = record.played.flatMap(({ members, tally }) =>
      members.map((member, seat) => ({ member, week: tally.sides[seat].fielded.week })),
    );
    const later = weeks.filter(({ week }) => week > 1);
    const grew = ({ member, week }) =>
      record.plan.career.choices.some(
        (each) => each.member === member && each.week === week && each.act.kind === 'grow',
      );
    return {
      firstWinnerTitle: Number(firstWinners.includes(champions[0])),
      weeks: later.length,
      weeksWithGrowth: later.filter(grew).length,
    };
  },
  rows: (results) => [
    { ...share("titles for the first bout's winner", results, (each) => each.firstWinnerTitle), most: 0.5 },
    {
      ...share(
        'weeks in which a skater grows',
        results,
        (each) => each.weeksWithGrowth,
        (each) => each.weeks,
      ),
      least: 0.5,
    },
  ],
};

/** Four copies of one team, each with a habit. The seeds go round the shipped teams, and the habits round the seats. */
const habits: Study = {
  name: 'career: seasons among four habits',
  unit: 'seasons',
  play(seed) {
    const choices = amongClubBots(seed);
    const { skaters, crew } = shippedTeams[seed % shippedTeams.length];
    const entries = choices.entries.map((entry) => ({ ...entry, team: { ...entry.team, skaters, crew } }));
    const habitOf = (member) =>
      activities[(member + Math.floor(seed / shippedTeams.length)) % activities.length];
    const { record, champions } = playSeason(
      title,
      { ...choices, entries },
      `bench/${seed}`,
      (before, { slot, home }) => {
        const { clubs } = seasonOf(before).fixtures.find(
          (each) => each.slot === slot && each.clubs[0].id === home,
        );
        const weeks = clubs.map(({ id }) => botsWeek(before, weekOf(before, id, 1), habitOf(id)));
        return { plan: weeks.reduce(withWeek, before.plan) };
      },
    );
    // Nothing is chosen before the first round.
    const later = record.played.filter(({ slot }) => slot !== '1');
    return {
      champion: habitOf(champions[0]),
      skated: later.flatMap(({ members }) => members.map(habitOf)),
      won: later.flatMap((bout) => leagues.winners(bout).map(habitOf)),
    };
  },
  rows: (results) =>
    activities.flatMap((habit) => {
      const times = (list) => (each) => each[list].filter((one) => one === habit).length;
      return [
        {
          ...share(`${habit} whenever possible: titles`, results, (each) => Number(each.champion === habit)),
          most: 0.4,
        },
        {
          ...share(`${habit} whenever possible: bouts won`, results, times('won'), times('skated')),
          most: 0.6,
        },
      ];
    }),
};

function minutesAlone(steps, seat) {
  const own = sumOf(steps, (step) => secondsForSeat(step, seat));
  return (own + secondsOfPauses(derby, steps, ({ seat: asked }) => asked === 1 - seat)) / 60;
}

/** The club bot stands in for the player, in her first bout. */
const evenings: Study = {
  name: 'career: solo evenings',
  games: 60,
  play(seed) {
    const record = { plan: leagues.begin(soloCareer('dealt', `bench/${seed}`).choices), played: [] };
    const { slot, clubs } = seasonOf(record).regular.filter((each) => each.clubs.some(({ id }) => id === 0))[
      seed % 3
    ];
    const { booking, choices } = leagues.stage(record, { slot, home: clubs[0].id }, false);
    const seat = booking.members.indexOf(0);
    const sides = choices.sides.with(seat, { ...choices.sides[seat], player: 'club' });
    const bots = { ...derbyBots, summary: ({ steps }) => minutesAlone(steps, seat) };
    return { minutes: playSeed({ game: derby, bots }, { ...choices, sides }, seed).summary };
  },
  rows: (results) => [
    {
      name: 'minutes in the median bout, by the model',
      value: median(results.map((each) => each.minutes)),
      least: 15,
      most: 25,
    },
    share('bouts of 15 to 25 minutes', results, ({ minutes }) => Number(minutes >= 15 && minutes <= 25)),
  ],
};

export const careerStudies = [runaway, habits, evenings];
