import type { WholeCampaign } from '../../../db/transfer';
import { fromFile, refuseSize } from '../../../engine/format';
import { sumOf } from '../../../engine/lists';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { Played } from '../../../engine/series';
import { type Catalogue, titleIn } from '../../catalogue';
import { refuse } from '../../refusals';
import { parseJson } from '../../server/json';
import { assetsOf, checkShelved, type GameAsset, SharedSetups, type ShelfAsset } from './assets';
import { checkGame } from './check-game';
import type { CheckedBundle, CheckedGame, GameInShare } from './checked';
import { bundleFormat, type Content } from './format';
import { fileLimits } from './limits';
import { declaredSize, gameReader } from './read-game';
import { levelOfGames, type Split, split } from './splitting';
import { type FileBytes, readerOf } from './spool';

/* None of this touches a database, so any thread can do it. */

/** How many of a file's games have been checked. */
export interface Progress {
  done: number;
  total: number;
}

/** One thread's part in the check of a file: all that is not a game, and run `number` of so many runs of its games. */
export interface Share {
  file: FileBytes;
  number: number;
  of: number;
  /** An export is only checked. */
  keepsGames: boolean;
}

/** What a share has found that the others must agree with. */
export interface Findings {
  campaign: WholeCampaign | null;
  /** Null in a file of version 1, whose `setups` are kept instead. */
  shelf: ShelfAsset[] | null;
  setups: unknown[];
  played: Played[];
  /** The bytes that its journals came to. */
  unzipped: number;
}

export interface CheckedShare {
  findings: Findings;
  games: GameInShare[];
}

export interface CheckedShares {
  shares: CheckedShare[];
  gameAssets: GameAsset[];
}

const journalsTooBig = refuse('journalsTooBig', fileLimits.journals / 2 ** 20);

function shelfOf(catalogue: Catalogue, file: Split, stubs: unknown[]): ShelfAsset[] | Refusal {
  const items = new Map<string, ShelfAsset>();
  for (const stub of stubs) {
    const found = parseJson(file.textOf(stub), 'That file', fileLimits.values, levelOfGames - 1);
    const item = isRefusal(found) ? found : checkShelved(catalogue, found.json);
    if (isRefusal(item)) return item;
    if (items.has(item.id)) return refuse('idTwice', item.id);
    items.set(item.id, item);
  }
  return [...items.values()];
}

function readPlan(catalogue: Catalogue, { name, kind, planVersion, plan: text }: WholeCampaign) {
  const series = titleIn(catalogue, kind)?.game.series;
  if (!series) return refuse('unknownKind', name, 'campaign', kind);
  if (planVersion > series.planVersion) return refuse('tooNew', name);
  if (text.length > fileLimits.record) return refuse('planTooBig', name, fileLimits.record / 2 ** 20);
  const plan = series.readPlan(JSON.parse(text), planVersion);
  return isRefusal(plan) ? refuse('planUnreadable', name, plan.refused) : { series, plan };
}

const rowOfCampaign = (campaign: Content['campaign']): WholeCampaign | null =>
  campaign && { ...campaign, plan: JSON.stringify(campaign.plan), versions: campaign.versions ?? {} };

/** Each game is parsed and unzipped only when its turn comes, so that one is in memory at a time. */
export function checkShare(
  catalogue: Catalogue,
  { file: bytes, number, of, keepsGames }: Share,
  progressed?: (progress: Progress) => void,
): CheckedShare | Refusal {
  if (bytes.length > bundleFormat.mostBytes) return refuseSize(bundleFormat);
  const file = split(bytes);
  if (isRefusal(file)) return file;
  const content = fromFile(bundleFormat, file.json);
  if (isRefusal(content)) return content;
  const shelf = content.shelf ? shelfOf(catalogue, file, content.shelf) : null;
  if (isRefusal(shelf)) return shelf;
  const campaign = rowOfCampaign(content.campaign);
  const terms = campaign && readPlan(catalogue, campaign);
  if (isRefusal(terms)) return terms;
  const total = content.games.length;
  if (!campaign && total !== 1) return refuse('nothingToImport');
  if (sumOf(content.games, (stub) => declaredSize(file.textOf(stub))) > fileLimits.journals)
    return journalsTooBig;

  const shared = new SharedSetups();
  const findings: Findings = { campaign, shelf, setups: shared.setups, played: [], unzipped: 0 };
  const read = gameReader(findings);
  const games: GameInShare[] = [];
  const stubs = content.games.slice(Math.ceil((total * number) / of), Math.ceil((total * (number + 1)) / of));
  for (const [done, stub] of stubs.entries()) {
    const inFile = read(file.textOf(stub), file.startOf(stub));
    if (isRefusal(inFile)) return inFile;
    const { id, name, kind, playedAt, challenge, booking } = inFile.game;
    if (!campaign && booking) return refuse('nothingToImport');
    const checked = checkGame(catalogue, inFile, () => progressed?.({ done, total }));
    if (isRefusal(checked)) return checked;
    const tally = terms && { tally: { version: terms.series.tallyVersion, value: checked.tally } };
    if (keepsGames) games.push({ ...checked.game(), ...tally });
    if (!campaign || !terms) continue;
    if (kind !== campaign.kind || challenge || !booking || !terms.series.fits(terms.plan, booking))
      return refuse('gameWithoutSlot', campaign.name, name);
    if (!shelf) shared.add(checked.setup);
    findings.played.push({ ...booking, game: id, name, playedAt, tally: checked.tally });
  }
  progressed?.({ done: stubs.length, total });
  return { findings, games };
}

/** Checks the shares against each other, and gives what a file that has no shelf brings for one. */
export function checkTogether(catalogue: Catalogue, all: Findings[]): GameAsset[] | Refusal {
  const { campaign, shelf } = all[0] ?? {};
  const terms = campaign && readPlan(catalogue, campaign);
  if (isRefusal(terms)) return terms;
  if (!campaign || !terms) return [];
  if (sumOf(all, ({ unzipped }) => unzipped) > fileLimits.journals) return journalsTooBig;
  const played = all.flatMap((each) => each.played);
  const ids = new Set([campaign.id, ...(shelf ?? []).map(({ id }) => id)]);
  for (const { game } of played) {
    if (ids.has(game)) return refuse('idTwice', game);
    ids.add(game);
  }
  try {
    terms.series.headline({ plan: terms.plan, played });
  } catch {
    return refuse('standingsFailed', campaign.name);
  }
  const setups = all.flatMap((each) => each.setups);
  return shelf ? [] : assetsOf(terms.series, terms.plan, setups);
}

/** A checked file. Journals are read from its bytes as they are wanted, so those must stay open while it is used. */
export function bundleOf(file: FileBytes, { shares, gameAssets }: CheckedShares): CheckedBundle {
  const { campaign = null, shelf } = shares[0]?.findings ?? {};
  const read = readerOf(file);
  const withJournal = ({ journal, ...game }: GameInShare): CheckedGame => ({
    ...game,
    get journal() {
      return journal instanceof Uint8Array
        ? journal
        : Buffer.from(read(journal).toString('latin1'), 'base64');
    },
  });
  const games = shares.flatMap((share) => share.games).map(withJournal);
  return { campaign, games, shelf: (campaign && shelf) ?? [], gameAssets };
}
