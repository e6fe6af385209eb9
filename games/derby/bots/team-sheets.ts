import { isRefusal, type Refusal, assertDefined } from '../../../engine/refusal';
import { capital, count, listed } from '../../../engine/words';
import { refuse } from '../rules/refusals';
import { type Query, readSheet, teamOn } from '../rules/sheet/read';
import { workbookLimit } from '../rules/sheet/text';
import {
  attributes,
  budgets,
  costOf,
  costOfTeam,
  leagues,
  problemsOf,
  supportCost,
  type Team,
} from '../rules/teams/team';
import type { TeamSheets } from '../../../engine/bots';

function priceList({ skaters, crew, crewNames }: Team): string[] {
  const titles = [...attributes.map(capital), 'Cost'];
  const rows = [
    { name: 'Name', figures: titles, more: '' },
    ...skaters.map((her) => ({
      name: her.number ? `${her.name} #${her.number}` : her.name,
      figures: [...attributes.map((each) => her[each]), costOf(her)],
      more: her.abilities.join(', '),
    })),
    ...crew.map((kind) => ({
      name: crewNames?.[kind] ?? kind,
      figures: [...attributes.map(() => ''), supportCost],
      more: kind,
    })),
  ];
  const width = Math.max(...rows.map(({ name }) => name.length));
  return rows.map(({ name, figures, more }) =>
    [name.padEnd(width), ...titles.map(({ length }, i) => String(figures[i]).padStart(length)), more]
      .join('  ')
      .trimEnd(),
  );
}

const remedies = {
  team: 'Say which with --team NAME.',
  encoding:
    'Save it as CSV UTF-8, or give --encoding LABEL: windows-1252 for Western Europe and the Americas, windows-1250 for Central Europe, or another.',
};

const withRemedy = (refusal: Query | Refusal) =>
  'asks' in refusal ? refuse('withAdvice', refusal.refused, remedies[refusal.asks]) : refusal;

export const teamSheets: TeamSheets = {
  leagues,
  mostBytes: workbookLimit.mostBytes,
  async check(bytes, flags) {
    const { openSheet } = await import('../rules/sheet/file');
    const source = await openSheet(bytes, flags.encoding);
    const sheet = isRefusal(source) ? source : readSheet(source, flags.team);
    if (isRefusal(sheet)) return withRemedy(sheet);
    const league = assertDefined(
      leagues.find((each) => each === flags.league),
      'a league',
    );
    const team = teamOn(sheet, { name: 'The team', short: '', colour: '' });
    const { skaters, crew, crewNames = {} } = team;
    const [cost, budget, problems] = [costOfTeam(team), budgets[league], problemsOf(team, league)];
    const legal = problems.length === 0;
    return {
      json: { legal, cost, league, budget, problems, skaters, crew, crewNames },
      words: [
        ...priceList(team),
        '',
        ...(sheet.ignored.length > 0 ? [`Not read: ${listed(sheet.ignored)}.`] : []),
        `${team.name}: ${count(skaters.length, 'skater')} and ${crew.length} support crew, for ${cost} of ${budget} points.`,
        `${legal ? 'Legal' : 'Not legal'} in the ${league} league.`,
        ...problems.map((problem) => `- ${problem}`),
      ],
    };
  },
};
