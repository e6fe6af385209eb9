import { Repository } from './repository';

/** How long each of a game's clocks has run, in milliseconds. Undo does not give time back. */
export class Clocks extends Repository {
  elapsed(game: string, name: string): number {
    return this.value('SELECT elapsed FROM clocks WHERE game_id = ? AND name = ?', game, name) ?? 0;
  }

  set(game: string, name: string, elapsed: number): void {
    this.run('REPLACE INTO clocks VALUES (?, ?, ?)', game, name, Math.round(elapsed));
  }
}
