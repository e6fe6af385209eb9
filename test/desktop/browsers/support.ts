import data from '@mdn/browser-compat-data' with { type: 'json' };
import type { Identifier } from '@mdn/browser-compat-data';
import manifest from '../../../package.json' with { type: 'json' };

export { data };
export const browsers = manifest.browserslist;

const oldest = browsers.map((each) => each.replace('ios_saf', 'safari_ios').split(' '));

/** Whether all the stated browsers have it, by MDN's data. What needs a prefix gets that from the build. */
export const isSupported = ({ __compat }: Identifier): boolean =>
  oldest.every(([name, version]) =>
    [__compat?.support[name] ?? []]
      .flat()
      .some(
        ({ version_added, version_removed, flags, alternative_name }) =>
          !flags &&
          !alternative_name &&
          parseFloat(String(version_added).replace('≤', '')) <= Number(version) &&
          !(parseFloat(version_removed) <= Number(version)),
      ),
  );

/** The names in these groups that mean nothing which all the stated browsers have. */
export function tooNewAmong(groups: Identifier[]): Set<string> {
  const entries = groups.flatMap((group) => Object.entries(group).filter(([, entry]) => entry.__compat));
  const known = new Set(entries.filter(([, entry]) => isSupported(entry)).map(([name]) => name));
  return new Set(entries.map(([name]) => name).filter((name) => !known.has(name)));
}
