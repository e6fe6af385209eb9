import { now, Repository } from './repository';

/** A game's row. `seeds`, `setup`, `askings` and `position` are JSON, which the game's own rules read. */
export interface GameRow {
  id: string;
  kind: string;
  name: string;
  binnedAt: string | null;
  challenge: string | null;
  /** When it was begun, which is the date that users see. */
  createdAt: string;
  /** When it was last changed, even by an undo or a correction. */
  playedAt: string;
  stateVersion: number;
  seeds: string;
  setup: string;
  revision: number;
  head: number;
  askings: string;
  position: string;
}

export type NewGame = Pick<GameRow, 'id' | 'kind' | 'name' | 'stateVersion' | 'challenge'> & {
  seeds: unknown;
  setup: unknown;
};

/** Special values of `challenge`: a guided first game, and one whose player has left the guide. */
export const guided = 'guide';
export const onceGuided = 'guide/left';

const select = `
  SELECT id, kind, name, challenge, binned_at AS binnedAt, created_at AS createdAt, played_at AS playedAt,
         state_version AS stateVersion, seeds, setup, revision, head, askings, position
  FROM positions JOIN games ON id = game_id`;

const lastPlayedFirst = 'ORDER BY played_at DESC, positions.rowid DESC';

export class Games extends Repository {
  add(game: NewGame): void {
    this.run(
      'INSERT INTO games VALUES (@id, @kind, @name, @now, NULL, @stateVersion, @seeds, @setup, @challenge)',
      { ...game, now: now(), seeds: JSON.stringify(game.seeds), setup: JSON.stringify(game.setup) },
    );
  }

  find(id: string): GameRow | undefined {
    return this.row(`${select} WHERE id = ?`, id);
  }

  list(binned: boolean): GameRow[] {
    return this.rows(`${select} WHERE (binned_at IS NOT NULL) = ? ${lastPlayedFirst}`, Number(binned));
  }

  /** One page of the games that belong to no campaign, have no guide and are not in the bin. */
  oneOffs(skip: number, most: number): GameRow[] {
    const query = `${select} WHERE binned_at IS NULL AND id NOT IN (SELECT game_id FROM bookings)
      AND challenge IS NOT '${guided}' ${lastPlayedFirst} LIMIT ? OFFSET ?`;
    return this.rows(query, most, skip);
  }

  /** The latest plain one-offs of a kind whose set-ups have any of these strings in them, such as bots' levels. */
  oneOffsNaming(kind: string, strings: readonly string[], most: number): GameRow[] {
    const query = `${select} WHERE kind = ? AND challenge IS NULL AND binned_at IS NULL
      AND id NOT IN (SELECT game_id FROM bookings)
      AND (${strings.map(() => 'instr(setup, ?)').join(' OR ')}) ${lastPlayedFirst} LIMIT ?`;
    return this.rows(query, kind, ...strings.map((each) => JSON.stringify(each)), most);
  }

  /** The guided games of one kind, last played first. Only a restore or an import makes more than one. */
  guided(kind: string): GameRow[] {
    const query = `${select} WHERE kind = ? AND challenge = ? AND binned_at IS NULL ORDER BY played_at DESC`;
    return this.rows(query, kind, guided);
  }

  /** The games of one kind whose `challenge` begins so, and that are not in the bin. Last played first. */
  withChallengeLike(kind: string, start: string): GameRow[] {
    const query = `${select} WHERE kind = ? AND instr(challenge, ?) = 1 AND binned_at IS NULL ${lastPlayedFirst}`;
    return this.rows(query, kind, start);
  }

  challengeOf(id: string): string | null | undefined {
    return this.value('SELECT challenge FROM games WHERE id = ?', id);
  }

  lastPlayed(): string | undefined {
    return this.value(`SELECT game_id FROM positions ${lastPlayedFirst} LIMIT 1`);
  }

  /** Includes the games in the bin. */
  ids(): string[] {
    return this.values('SELECT id FROM games ORDER BY created_at');
  }

  /** Stores a game in the shape of a later state version. That does not count as playing it. */
  restate(id: string, version: number, setup: unknown, position: unknown): void {
    this.run(
      'UPDATE games SET state_version = ?, setup = ? WHERE id = ?',
      version,
      JSON.stringify(setup),
      id,
    );
    this.run('UPDATE positions SET position = ? WHERE game_id = ?', JSON.stringify(position), id);
  }

  rename(id: string, name: string): void {
    this.run('UPDATE games SET name = ? WHERE id = ?', name, id);
  }

  setChallenge(id: string, challenge: string): void {
    this.run('UPDATE games SET challenge = ? WHERE id = ?', challenge, id);
  }

  setBinned(id: string, binned: boolean): void {
    this.run('UPDATE games SET binned_at = ? WHERE id = ?', binned ? now() : null, id);
  }
}
