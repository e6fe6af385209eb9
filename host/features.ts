import type { Shell } from './shell';
import type { Handlers } from './session/handlers';
import { playHandlers } from './session/play';
import type { Session } from './session/session';
import { Thread, type WorkerSetup } from './workers/thread';
import { BackupKeeper } from './features/backups/backup-keeper';
import { backupHandlers } from './features/backups/backups';
import { binHandlers } from './features/bin/bin';
import { campaignHandlers } from './features/campaigns/handlers';
import { Director } from './features/displays/direction';
import { Displays } from './features/displays/displays';
import { guideHandlers, guideListener } from './features/guide/guide';
import { libraryHandlers } from './features/library';
import { Network } from './features/network/network';
import type { LanOptions } from './features/network/lan-listeners';
import { campaignReseating } from './features/network/seating';
import { Hold } from './features/pacing/hold';
import { Pacing } from './features/pacing/pacing';
import { PreferenceKeeper } from './features/preferences';
import type { ProblemLog } from './features/problems/log';
import { problemHandlers } from './features/problems/report';
import { playOnFrom } from './features/replay/play-on';
import { ReplaySession } from './features/replay/replay-session';
import { shelfHandlers } from './features/shelf/shelf';
import { serveShelf } from './features/shelf/http';
import { Trials } from './features/simulation/trial';
import { bestScores } from './features/solo/best-scores';
import { hintHandlers } from './features/solo/hint';
import { soloHandlers } from './features/solo/solo';
import { serveDrafts } from './features/shelf/drafts';
import { bundleRoute } from './features/transfer/http';
import type { FileRoute } from './server/files';
import { bundleFile } from '../protocol/bundle';
import { draftFile } from '../protocol/drafts';

interface FeatureOptions {
  workers: WorkerSetup;
  log: ProblemLog;
  shell?: Shell;
  pace: number;
  patience: number;
  tableUrl(): string;
  lan: LanOptions;
}

/** Makes every feature, has those that follow the session listen to it, and gathers their handlers. */
export function addFeatures(session: Session, options: FeatureOptions) {
  const { workers, shell } = options;
  // One answer or hint is limited, so that a bot which never returns holds up no other.
  const botThread = new Thread(workers, {
    heapMegabytes: 256,
    youngMegabytes: 6,
    seconds: options.patience / 1000,
  });
  // For long work, such as an import or a whole game among bots, which no bot should wait behind.
  const jobThread = new Thread(workers);

  const preferences = new PreferenceKeeper(session);
  const pacing = new Pacing(session, {
    botThread,
    pause: () => options.pace / preferences.current.botSpeed,
    keepAwake: (on) => shell?.keepAwake(on),
  });
  const hold = new Hold(session, pacing);
  const replay = new ReplaySession(session, (isOn) => pacing.suspend(isOn));
  const network = new Network(session, options.lan);
  const displays = new Displays(session, shell, options.tableUrl);
  const director = new Director(session);
  const trials = new Trials(session, workers);
  const backups = new BackupKeeper(session, workers.workerFile);

  // The guide plays its part before a best score is looked for. Pacing follows what a hold or a replay has decided.
  session.listeners.push(
    ...[guideListener, bestScores(session.store.bests), campaignReseating(session)],
    ...[
      preferences,
      network,
      displays,
      director,
      hold,
      replay,
      trials,
      pacing,
      backups,
      botThread,
      jobThread,
    ],
  );

  const handlers: Handlers = {
    ...playHandlers(session),
    ...libraryHandlers(session),
    ...soloHandlers(session),
    ...guideHandlers(session),
    ...hintHandlers(session, botThread, () => preferences.current.help),
    ...campaignHandlers(session, jobThread, () => backups.takeSoon()),
    ...shelfHandlers(session),
    ...backupHandlers(session, backups),
    ...binHandlers(session),
    ...problemHandlers(session, options.log),
    ...preferences.handlers,
    ...pacing.handlers,
    ...hold.handlers,
    ...replay.handlers,
    ...network.handlers,
    ...displays.handlers,
    ...director.handlers,
    ...trials.handlers,
    'play-on-from': ({ game, line }) => playOnFrom(session, game, line),
  };

  const serveBundles = bundleRoute(session, jobThread);
  const files: FileRoute = (request, [name = '', id, savedAt]) => {
    if (name === bundleFile.id) return serveBundles(request, id);
    if (name === draftFile.id) return serveDrafts(session, request, id);
    return serveShelf(session, request, name, id, savedAt);
  };

  return { handlers, files, network, backups };
}
