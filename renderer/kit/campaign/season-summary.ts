import type { Sheet } from '../../../protocol/direction';
import type LineChart from '../widgets/LineChart.vue';

export interface Standings {
  /** "Standings", and what each row is: "Crew". */
  title: string;
  entrant: string;
  /** The last is the points. The Table shows only the main columns, and a `faint` one is in grey. */
  columns: { heading: string; title?: string; minor?: boolean; faint?: boolean }[];
  rows: { place: number | null; name: string; colour: string; note?: string; figures: (string | number)[] }[];
  /** So many at the top go on to a final, and have a line under them. */
  qualifiers?: number;
}

/** How a season stands. Its page, its report and the Table's standings are all drawn from this. */
export interface SeasonSummary {
  headline: string;
  /** The season's terms, in words. */
  about: string;
  hasChampion: boolean;
  standings: Standings;
  chart: InstanceType<typeof LineChart>['$props'];
}

export function sheetOf({ headline, standings: { columns, rows } }: SeasonSummary): Sheet {
  const isMain = (_: unknown, i: number) => !columns[i]?.minor;
  return {
    headline,
    columns: columns.filter(isMain).map(({ heading }) => heading),
    rows: rows.map(({ place, name, colour, figures }) => ({
      place,
      name,
      colour,
      figures: figures.filter(isMain).map(String),
    })),
  };
}
