import type { Refusal } from '../../../engine/refusal';
import { tvName, tvOn } from '../../../protocol/displays';
import type { SessionWith } from '../../session/session';
import { readDisplaySettings } from './display-settings';
import { refuse } from '../../refusals';

/**
 * The number for a screen that is being let in: that of the TV which the umpire says it is, or else a new one.
 * A calibration outlasts its TV's token, so no number that has one is given to another TV.
 */
export function numberForTv(
  { store, clients }: SessionWith<'store' | 'clients'>,
  said: number | undefined,
): number | Refusal {
  const calibrated = readDisplaySettings(store.settings).calibrated.flatMap(({ key }) => tvOn(key) ?? []);
  const known = [...calibrated, ...store.tokens.guests(null).flatMap(({ tv }) => tv ?? [])];
  if (said === undefined) return Math.max(0, ...known) + 1;
  if (!known.includes(said)) return refuse('unknownTv', tvName(said));
  const isHere = [...clients].some(({ access }) => access.role === 'table' && access.tv === said);
  return isHere ? refuse('tvConnected', tvName(said)) : said;
}
