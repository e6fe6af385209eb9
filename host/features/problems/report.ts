import { release } from 'node:os';
import { schemaVersion } from '../../../db/schema';
import { toFile } from '../../../engine/format';
import { isRefusal } from '../../../engine/refusal';
import manifest from '../../../package.json' with { type: 'json' };
import type { ProblemReport } from '../../../protocol/problems';
import { readStored } from '../../match/stored';
import type { Session } from '../../session/session';
import { filedGame, bundleFormat } from '../transfer/format';
import { zipped } from '../transfer/zipping';

/** When in doubt, it still has secrets. */
function isInPlay({ store, options }: Session, id: string): boolean {
  try {
    const row = store.games.find(id);
    const stored = row && readStored(options.catalogue, row);
    return !stored || isRefusal(stored) || stored.referee.outcome(stored.position.state) === null;
  } catch {
    return true;
  }
}

/** The open game, or else the last played. Unlike an export it is not replayed, since that may be the very fault. */
function packGame(room: Session) {
  try {
    const id = room.match?.id ?? room.store.games.lastPlayed();
    const game = id === undefined ? undefined : room.store.transfer.game(id);
    return game && zipped(filedGame(game), false);
  } catch (error) {
    room.record(error);
    return undefined;
  }
}

export function reportProblem(room: Session, withGame: boolean): ProblemReport {
  const game = withGame ? packGame(room) : undefined;
  const { node, electron } = process.versions;
  const problem = {
    savedAt: new Date().toISOString(),
    release: manifest.version,
    schemaVersion,
    system: { platform: process.platform, release: release(), arch: process.arch, node, electron },
    // What was tried may be a secret of its game.
    log: room.log.lines.map((line) => ({
      ...line,
      game: line.game?.id === game?.id ? line.game : undefined,
    })),
  };
  // Only the log is laid out for reading, because that would make a journal several times as long.
  const file = game && JSON.stringify(toFile(bundleFormat, { campaign: null, games: [game] }));
  return {
    game: game ? { name: game.name, inPlay: isInPlay(room, game.id) } : null,
    text: `{"problem": ${JSON.stringify(problem, null, 2)}${file ? `,\n${file.slice(1)}` : '}'}\n`,
  };
}
