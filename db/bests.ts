import type { Database } from 'better-sqlite3';
import type { ChallengeResult } from '../engine/challenge';

/** The best result of each challenge. It outlives the game that it was reached in. */
export class Bests {
  constructor(private readonly db: Database) {}

  of(challenge: string): ChallengeResult | undefined {
    return this.db
      .prepare<[string], ChallengeResult>('SELECT score, words FROM bests WHERE challenge = ?')
      .get(challenge);
  }

  /** Keeps it if it is better than what is kept. */
  offer(challenge: string, { score, words }: ChallengeResult): void {
    if (score <= (this.of(challenge)?.score ?? -Infinity)) return;
    this.db
      .prepare('REPLACE INTO bests VALUES (?, ?, ?, ?)')
      .run(challenge, score, words, new Date().toISOString());
  }
}
