import { seeded } from '../../../../engine/random';
import type { LeagueRecord } from '../league/table';
import type { Position } from '../teams/made-up-team';
import { costOf } from '../teams/team';
import { type Act, activities, type Activity, type Gain, isActivity } from './choices';
import { withAct } from './choosing';
import { type OpenWeek } from './fold';
import { activitiesAllowed, beforeGrowing, offersFor, positionOf } from './offers';
import { type Style, styles } from './styles';

/** How a bot has her skaters grow, first choice first. */
const wants: Record<Position, Gain[]> = {
  jammer: ['speed', 'Slippery', 'strength', 'strategy', 'soul'],
  pivot: ['strategy', 'Tactician', 'strength', 'speed', 'soul'],
  blocker: ['strength', 'Long Reach', 'strategy', 'soul'],
};

const openTo = (record: LeagueRecord, open: OpenWeek): Act[] =>
  offersFor(record, open).flatMap(({ act, chosen, barred }) => (chosen || barred ? [] : act));

/** D48: a team that has not picked by its first bout gets the dearest rookie, so that nobody loses a pick. */
export function withPick(record: LeagueRecord, open: OpenWeek): OpenWeek {
  if (open.chosen.some(({ act }) => act.kind === 'draft')) return open;
  const [pick] = openTo(record, open)
    .filter((act) => act.kind === 'draft')
    .sort((a, b) => costOf(b.skater) - costOf(a.skater));
  return pick ? withAct(open, pick) : open;
}

function withActivities(record: LeagueRecord, begun: OpenWeek, habit: Activity | undefined): OpenWeek {
  const { seed, season, week } = begun.squad;
  const whims = seeded(seed, 'week', season, week).shuffled(activities);
  let open = begun;
  for (const kind of new Set(habit ? [habit, ...whims] : whims)) {
    if (open.chosen.filter(isActivity).length >= activitiesAllowed(open.squad)) break;
    const act = openTo(record, open).find((each) => each.kind === kind);
    if (act) open = withAct(open, act);
  }
  return open;
}

/** She saves up for the first thing that she wants. */
function withGrowth(record: LeagueRecord, open: OpenWeek, prizes: Style['prizes']): OpenWeek {
  const squad = beforeGrowing(open);
  const offers = offersFor(record, open);
  return squad.skaters.reduce((week, her) => {
    const own = offers.filter(({ act }) => act.kind === 'grow' && act.name === her.sheet.name);
    if (own.length === 0 || own.some(({ chosen }) => chosen)) return week;
    const position = positionOf(squad, her);
    const [wanted] = [...(prizes[position] ?? []), ...wants[position]].flatMap((gain) =>
      own.filter(({ act }) => act.kind === 'grow' && act.gain === gain),
    );
    return wanted && !wanted.barred ? withAct(week, wanted.act) : week;
  }, open);
}

/** What a bot does with whatever is left of her week. `habit` is what she does if she can, and is her style's by default. */
export function botsWeek(record: LeagueRecord, open: OpenWeek, habit?: Activity): OpenWeek {
  const { style: id } = open.squad.club;
  const style = id && styles[id];
  const busy = withActivities(record, withPick(record, open), habit ?? style?.habit);
  return withGrowth(record, busy, style?.prizes ?? {});
}
