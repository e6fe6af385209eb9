import { count } from '../../../../engine/words';
import type { CrewReport } from '../night/report';
import type { Voyage } from '../season/tally';

/** B62, in guineas. */
export const money = {
  atFirst: 5,
  most: 15,
  /** For every night, sailed or not. */
  wage: 3,
  idol: 2,
  namedCreature: 2,
  wreck: 1,
  tokensToAGuinea: 3,
  mostForTokens: 2,
};

export const guineas = (sum: number): string => count(sum, 'guinea');

/** B62: what a crew brings home besides its wage. A game that was not played as a night has no report. */
export function takingsOf({ home }: Voyage, report: CrewReport | undefined): number {
  if (!report) return home === null ? 0 : money.idol;
  if (report.shutIn) return 0;
  const { held, slew, looted } = report;
  const forTokens = Math.min(
    money.mostForTokens,
    Math.floor((held.red + held.black) / money.tokensToAGuinea),
  );
  return (
    forTokens + (held.idol ? money.idol : 0) + slew.length * money.namedCreature + looted.length * money.wreck
  );
}
