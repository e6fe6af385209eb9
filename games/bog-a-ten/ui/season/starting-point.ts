import type { LastGame } from '../../../../protocol/campaigns';
import { isChart } from '../../rules/chart/chart';
import { lagoonFormat } from '../../rules/lagoons/format';
import { crewCalled, crewsOf, type Plan, regularOf } from '../../rules/season/plan';
import { nextMarks } from '../../rules/season/rotation';
import { expectedCrews, type SeasonRecord } from '../../rules/season/standings';
import { setupSchema } from '../../rules/setup';
import { houseRulesFormat } from '../../rules/wildlife/house-rules';
import type { LagoonChoice } from '../setup/choices';

/** What the set-up of a season's next game starts from. */
export function startingPoint(record: SeasonRecord, last: LastGame | null) {
  const { plan } = record;
  const crews = {
    regulars: crewsOf(plan).map(regularOf),
    present: expectedCrews(record, last?.seated ?? []).map(regularOf),
    marksOf: (names: string[]) =>
      nextMarks(
        record,
        names.map((name) => crewCalled(plan, name.trim())?.id),
      ),
  };
  if (!last) return { ...crews, usual: plan.usual };

  const { chart, options, house, straws, balls } = setupSchema.parse(last.setup);
  const { shelved } = last;
  const isSameSet = shelved[houseRulesFormat.id] === plan.usual.shelved?.[houseRulesFormat.id];
  const usual: Plan['usual'] = {
    ...{ options, house, straws, balls, shelved },
    shelvedOptions: isSameSet ? plan.usual.shelvedOptions : undefined,
    tabletop: isChart(chart) ? undefined : chart,
  };
  const lastLagoon: LagoonChoice | undefined = isChart(chart)
    ? { chart, shelved: shelved[lagoonFormat.id], game: last.id }
    : undefined;
  return { ...crews, usual, lastLagoon };
}
