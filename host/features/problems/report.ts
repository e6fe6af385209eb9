import { release } from 'node:os';
import { schemaVersion } from '../../../db/schema';
import { toFile } from '../../../engine/format';
import { isRefusal } from '../../../engine/refusal';
import manifest from '../../../package.json' with { type: 'json' };
import type { ProblemReport } from '../../../protocol/problems';
import { isOver, readGame } from '../../match/stored';
import type { Handlers } from '../../session/handlers';
import type { Reader, SessionWith } from '../../session/session';
import { bundleFormat } from '../transfer/format';
import { zipped } from '../transfer/pack';
import type { ProblemLog } from './log';

type Reporter = Reader & SessionWith<'match' | 'faults'>;

/** A game that cannot be read counts as in play, since it may still have secrets. */
function isInPlay(reader: Reader, id: string): boolean {
  try {
    const stored = readGame(reader, id);
    return isRefusal(stored) || !isOver(stored);
  } catch {
    return true;
  }
}

/** The open game, or else the last played. Unlike an export it is not replayed, since that may be the very fault. */
function packGame(session: Reporter) {
  try {
    const id = session.match?.id ?? session.store.games.lastPlayed();
    const game = id === undefined ? undefined : session.store.transfer.game(id);
    return game && zipped(game, false);
  } catch (error) {
    session.faults.record(error);
    return undefined;
  }
}

function reportProblem(session: Reporter, log: ProblemLog, withGame: boolean): ProblemReport {
  const game = withGame ? packGame(session) : undefined;
  const { node, electron } = process.versions;
  const problem = {
    savedAt: new Date().toISOString(),
    release: manifest.version,
    schemaVersion,
    system: { platform: process.platform, release: release(), arch: process.arch, node, electron },
    // What was tried may be a secret of its game.
    log: log.lines.map((line) => ({
      ...line,
      game: line.game?.id === game?.id ? line.game : undefined,
    })),
  };
  // Only the log is laid out for reading, because that would make a journal several times as long.
  const file = game && JSON.stringify(toFile(bundleFormat, { campaign: null, games: [game] }));
  return {
    game: game ? { name: game.name, inPlay: isInPlay(session, game.id) } : null,
    text: `{"problem": ${JSON.stringify(problem, null, 2)}${file ? `,\n${file.slice(1)}` : '}'}\n`,
  };
}

export const problemHandlers = (
  session: Reporter,
  log: ProblemLog,
): Handlers<'problem-report' | 'page-error'> => ({
  'problem-report': ({ withGame }) => reportProblem(session, log, withGame),
  'page-error': ({ text }, { access }) => log.add(access.role, text),
});
