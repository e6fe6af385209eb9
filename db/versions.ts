import { Repository } from './repository';

/** For each term of one subject (a campaign, a game or an item on the shelf), the versions that it has had. */
export type History = Record<string, string[]>;

/** The record of edits by which an import tells a copy that continues another from one that has diverged. */
export class Versions extends Repository {
  of(subject: string): History {
    const rows = this.rows<{ term: string; versions: string }>(
      `SELECT term, json_group_array(version ORDER BY version) AS versions
       FROM versions WHERE subject = ? GROUP BY term ORDER BY term`,
      subject,
    );
    return Object.fromEntries(rows.map(({ term, versions }) => [term, JSON.parse(versions)]));
  }

  add(subject: string, history: History): void {
    for (const [term, versions] of Object.entries(history))
      for (const version of versions)
        this.run('INSERT OR IGNORE INTO versions VALUES (?, ?, ?)', subject, term, version);
  }

  /** Every subject that has had this fingerprint, whether or not that subject is still stored. */
  withFingerprint(fingerprint: string): string[] {
    return this.values(
      "SELECT subject FROM versions WHERE term = 'fingerprint' AND version = ?",
      fingerprint,
    );
  }
}
