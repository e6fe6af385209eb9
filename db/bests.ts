import type { ChallengeResult } from '../engine/challenge';
import { now, Repository } from './repository';

/** The best result of each challenge. It is kept even if the game that reached it is deleted. */
export class Bests extends Repository {
  of(challenge: string): ChallengeResult | undefined {
    return this.row('SELECT score, words FROM bests WHERE challenge = ?', challenge);
  }

  /** Stores a result if it beats the stored one. */
  offer(challenge: string, { score, words }: ChallengeResult): void {
    if (score <= (this.of(challenge)?.score ?? -Infinity)) return;
    this.run('REPLACE INTO bests VALUES (?, ?, ?, ?)', challenge, score, words, now());
  }
}
