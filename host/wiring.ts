import type { Store } from '../db/store';
import { bundleFile } from '../protocol/bundle';
import { draftFile } from '../protocol/drafts';
import { catalogue as everyGame, offeredIn } from './catalogue';
import { BackupKeeper } from './features/backups/backup-keeper';
import { binHandlers } from './features/bin/bin';
import { BetweenGames } from './features/campaigns/between-games';
import { campaignHandlers } from './features/campaigns/handlers';
import { Director } from './features/displays/direction';
import { Displays } from './features/displays/displays';
import { Doorkeeper } from './features/door/doorkeeper';
import { doorRoute } from './features/door/http';
import { guideHandlers, guideListener } from './features/guide/guide';
import { libraryHandlers } from './features/library';
import { localAddresses } from './features/network/addresses';
import { Network } from './features/network/network';
import { servePairing } from './features/network/pairing-http';
import { checkSeatCode } from './features/network/seat-codes';
import { campaignReseating } from './features/network/seating';
import { Autoplay } from './features/pacing/autoplay';
import { Pacing } from './features/pacing/pacing';
import { Timekeeper } from './features/pacing/timekeeper';
import { journalPacker } from './features/packing';
import { PreferenceKeeper } from './features/preferences';
import { ProblemLog } from './features/problems/log';
import { problemHandlers } from './features/problems/report';
import { playOnFrom } from './features/replay/play-on';
import { ReplaySession } from './features/replay/replay-session';
import { Reviews } from './features/review/reviews';
import { serveDrafts } from './features/shelf/drafts';
import { serveShelf } from './features/shelf/http';
import { shelfHandlers } from './features/shelf/shelf';
import { Trials } from './features/simulation/trial';
import { bestScores } from './features/solo/best-scores';
import { dailyHandlers, dailyResults } from './features/solo/daily';
import { hintHandlers } from './features/solo/hint';
import { soloHandlers } from './features/solo/solo';
import { bundleRoute } from './features/transfer/http';
import type { HostOptions } from './host';
import type { Pages } from './server/pages';
import { serve, type Site } from './server/server';
import type { Handlers } from './session/handlers';
import { playHandlers } from './session/play';
import { Session } from './session/session';
import { builtWorker, Thread } from './workers/thread';

/** Makes the session and every feature, has the features listen to it, and gathers their handlers into a site to serve. */
export function wire(store: Store, pages: Pages, port: number, tableUrl: () => string, options: HostOptions) {
  const { shell, pace = 900, patience = 30_000, addresses = localAddresses } = options;
  const { catalogue = everyGame, workerFile = builtWorker } = options;
  const log = new ProblemLog(store.folder);
  const session = new Session(store, catalogue, (...fault) => log.addError(...fault));

  const workers = { catalogue, workerFile };
  // One answer or hint is limited, so that a bot which never returns holds up no other.
  const botThread = new Thread(workers, {
    heapMegabytes: 256,
    youngMegabytes: 6,
    seconds: patience / 1000,
  });
  // For long work, such as an export or a whole game among bots, which no bot should wait behind.
  const jobThread = new Thread(workers);

  const preferences = new PreferenceKeeper(session);
  const autoplay = new Autoplay(session, botThread, () => pace / preferences.current.botSpeed);
  const pacing = new Pacing(session, autoplay, new Timekeeper(session), (on) => shell?.keepAwake(on));
  const replay = new ReplaySession(session, (isOn) => pacing.suspend(isOn));
  const network = new Network(session, {
    port,
    addresses,
    serve: (server) => serve(server, { ...site, lan }),
    reported: () => doorkeeper.report(),
    revoked: () => betweenGames.report(),
    revoking: (token) => doorkeeper.forgetPhone(token),
  });
  const doorkeeper: Doorkeeper = new Doorkeeper(session, () => network.origins);
  const displays = new Displays(session, shell, tableUrl);
  const director = new Director(session);
  const betweenGames = new BetweenGames(session);
  const trials = new Trials(session, workers);
  const reviews = new Reviews(session, workers);
  const backups = new BackupKeeper(session, workerFile);

  // The guide plays its part before a best score is looked for, and a replay stops before the bots are started.
  session.listeners.push(
    guideListener,
    bestScores(store.bests),
    dailyResults(store),
    campaignReseating(session),
  );
  session.listeners.push(
    preferences,
    doorkeeper,
    network,
    displays,
    director,
    betweenGames,
    replay,
    trials,
    reviews,
    pacing,
    journalPacker(session),
    backups,
  );
  session.listeners.push(botThread, jobThread);

  const handlers: Handlers = {
    ...playHandlers(session),
    ...libraryHandlers(session),
    ...soloHandlers(session),
    ...dailyHandlers(session),
    ...guideHandlers(session),
    ...hintHandlers(session, botThread, () => preferences.current.help),
    ...campaignHandlers(session, jobThread, () => backups.takeSoon()),
    ...shelfHandlers(session),
    ...backups.handlers,
    ...binHandlers(session),
    ...problemHandlers(session, log),
    ...preferences.handlers,
    ...pacing.handlers,
    ...replay.handlers,
    ...network.handlers,
    ...doorkeeper.handlers,
    ...displays.handlers,
    ...director.handlers,
    ...betweenGames.handlers,
    ...trials.handlers,
    ...reviews.handlers,
    'play-on-from': ({ game, line }) => playOnFrom(session, game, line),
  };

  const serveBundles = bundleRoute(session, workers);
  const files: Site['files'] = (request, [name = '', id, savedAt]) => {
    if (name === bundleFile.id) return serveBundles(request, id);
    if (name === draftFile.id) return serveDrafts(session, request, id);
    return serveShelf(session, request, name, id, savedAt);
  };

  const site: Site = {
    ...{ session, pages, handlers, files },
    offered: offeredIn(catalogue, options.example).map(({ game }) => game.id),
    checkSeatCode: (...caller) => checkSeatCode(session, network, ...caller),
  };
  const lan: Site['lan'] = {
    visited: () => network.visited(),
    servePairing: (request, response) => servePairing(network, request, response),
    serveDoor: doorRoute(session, doorkeeper),
  };
  return { site, session, network, backups, log };
}
