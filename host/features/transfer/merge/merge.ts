import type { Store } from '../../../../db/store';
import type { WholeCampaign } from '../../../../db/transfer';
import type { History } from '../../../../db/versions';
import { same } from '../../../../engine/json';
import type { Series } from '../../../../engine/series';
import type { MergeChoices, Conflict, Side } from '../../../../protocol/transfer';
import type { Catalogue } from '../../../catalogue';
import { digestOf, sideAhead, newVersion, type Term, termOf, union } from '../../versions/term';

/** The two copies of a campaign. The file's plan and history have this machine's ids for their members. */
export interface CampaignCopies {
  filed: WholeCampaign;
  series: Series;
  plans: Record<Side, unknown>;
  histories: Record<Side, History>;
  /** This machine's id for one of the file's members. */
  newId(id: number): number;
}

export const otherThan = (side: Side): Side => (side === 'here' ? 'file' : 'here');

/** Why the user is asked about a term. An old release, or an edit by hand, changes a value without adding a version. */
export const causeOfConflict = (copies: Term[], changed: string): string =>
  copies.every(({ versions }) => versions.length > 1)
    ? `It was ${changed} on both machines.`
    : 'The copies differ, and nothing shows which was changed.';

/** A merge as it is worked out: what it will write, what it will say, and what it must ask first. */
export class Merge {
  /** What each copy has that the other lacks. */
  readonly changes: Record<Side, Set<string>> = { here: new Set(), file: new Set() };
  readonly notes: string[] = [];
  /** The conflicts that have no answer yet. Nothing is written while there are any. */
  readonly conflicts: Conflict[] = [];
  /** The games whose journals, names or places change. */
  readonly touched = new Set<string>();
  readonly writes: (() => void)[] = [];

  constructor(
    readonly store: Store,
    readonly catalogue: Catalogue,
    private readonly choices: MergeChoices,
  ) {}

  /** The side that the user has chosen. An answer holds only while `state`, which is what was compared, is the same. */
  choose(conflict: Omit<Conflict, 'key'>, state: unknown): Side {
    const key = digestOf([conflict.about, state]);
    const { here, file, rest } = this.choices;
    const side = here.includes(key) ? 'here' : file.includes(key) ? 'file' : rest;
    if (!side) {
      this.conflicts.push({ key, ...conflict });
      return 'here';
    }
    const kept = side === 'here' ? "this machine's" : "the file's";
    this.notes.push(`${conflict.about}: the copies differed, and ${kept} is kept. ${conflict.afterwards}`);
    this.changes[side].add(`${conflict.about}: ${conflict[side].split('\n').at(-1)}`);
    return side;
  }

  /** Merges the names of a campaign or a game, and gives the one to keep. */
  name(subject: string, names: Record<Side, string>, histories: Record<Side, History>): string {
    const here = termOf(names.here, histories.here.name);
    const file = termOf(names.file, histories.file.name);
    const ahead = sideAhead(here, file);
    const side =
      ahead ??
      this.choose(
        {
          ...{
            about: `The name of "${names.here}"`,
            cause: causeOfConflict([here, file], 'renamed'),
            ...names,
          },
          afterwards: `The two were "${names.here}" and "${names.file}".`,
        },
        [here, file],
      );
    if (ahead && names.here !== names.file)
      this.changes[side].add(`"${names[otherThan(side)]}" renamed "${names[side]}"`);
    this.keepVersions(subject, 'name', [here, file], names[side], ahead === null);
    return names[side];
  }

  /** Gives the merged term the versions of both copies. A term that was `decided` here gets a new one too, to be ahead of both. */
  keepVersions(subject: string, key: string, copies: Term[], value: unknown, decided: boolean): void {
    const versions = union(...copies.map((copy) => copy.versions), decided ? [newVersion()] : []);
    if (same(versions, termOf(value).versions)) return;
    this.writes.push(() => this.store.versions.add(subject, { [key]: versions }));
  }
}
