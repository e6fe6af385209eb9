import { randomUUID } from 'node:crypto';
import type { Store } from '../../db/store';
import { isContainer, own, same } from '../../engine/json';
import type { Arrival, Settlement } from '../../protocol/transfer';
import { askingsSchema } from '../match/askings';
import { parsed } from '../match/stored';
import { clashOf, counterpartOf, identityOf, isIdentical } from './clash';
import { type LazyGame, type LazyParcel, unsealed, whole } from './sealing';
import type { Unpacked } from './unpack';

/** An import that has been worked out, and has not yet changed anything. */
export interface Landing {
  /** The games that it sends to the bin. */
  displaces: string[];
  /** It belongs inside a transaction. */
  carryOut(): Arrival;
}

/** It still fits in a name's 60 characters. */
function marked<Named extends { name: string }>(named: Named, mark: string): Named {
  const start = named.name.slice(0, 57 - mark.length).replace(/\p{Surrogate}$/u, '');
  return { ...named, name: `${start.trim()} (${mark})` };
}

function asCopy({ campaign, games }: LazyParcel): LazyParcel {
  const copies = games.map((game) => ({ ...game, id: randomUUID() }));
  return campaign
    ? { campaign: marked({ ...campaign, id: randomUUID() }, 'imported'), games: copies }
    : { campaign, games: copies.map((game) => marked(game, 'imported')) };
}

/** Numbers a game on from the one whose id it takes, so that nothing meant for that one can land on it. */
function succeeding(game: LazyGame, old: { revision: number; askings: string }): LazyGame {
  const filed = askingsSchema.parse(JSON.parse(game.askings));
  let next = Math.max(filed.next, askingsSchema.safeParse(parsed(old.askings)).data?.next ?? 0);
  const open = Object.fromEntries(Object.keys(filed.open).map((key) => [key, next++]));
  const revision = Math.max(game.revision, old.revision) + 1;
  return { ...game, revision, askings: JSON.stringify({ next, open }) };
}

/** Stores a file under its own ids. Whatever had one of them gets another, and goes to the bin or stays there. */
function takeOver(store: Store, { campaign, games }: LazyParcel, tallies: Unpacked['tallies']): void {
  const old = campaign && store.campaigns.find(campaign.id);
  if (old) {
    if (!old.binnedAt) {
      store.campaigns.rename(old.id, marked(old, 'replaced').name);
      store.campaigns.setBinned(old.id, true);
    }
    store.transfer.moveCampaign(old.id, randomUUID());
  }
  const places: [from: string, to: string][] = [];
  const successors = games.map((game) => {
    const row = store.games.find(game.id);
    if (!row) return game;
    const id = randomUUID();
    store.transfer.moveGame(game.id, id);
    if (!store.isBinned(id)) {
      store.games.rename(id, marked(row, 'replaced').name);
      store.games.setBinned(id, true);
      // A campaign's game that was taken away to be finished comes back to its place.
      if (!campaign && row.kind === game.kind) places.push([id, game.id]);
    }
    return succeeding(game, row);
  });
  store.transfer.put({ campaign, games: successors.map(whole) });
  for (const [i, { id, revision }] of successors.entries()) {
    const counted = tallies[i];
    if (counted) store.campaigns.keepTally(id, revision, counted.version, counted.tally);
  }
  for (const [from, to] of places) store.transfer.rebook(from, to);
}

/** A game does not carry all of what it was set up from, such as a map's photo, and has null in its place. */
function covers(shelved: unknown, content: unknown): boolean {
  if (!isContainer(shelved) || !isContainer(content)) return same(shelved, content);
  return Object.entries(content).every(([key, value]) => value === null || same(value, own(shelved, key)));
}

/** Gives the names of those that the shelf did not have. */
function shelveNew({ shelf }: Store, keepsakes: Unpacked['keepsakes']): string[] {
  const added: string[] = [];
  for (const { format, name, file } of keepsakes) {
    const contentOf = (id: string): unknown => parsed(shelf.find(id)?.file ?? null)?.content;
    if (shelf.list(format).some(({ id }) => covers(contentOf(id), file.content))) continue;
    shelf.put({ id: randomUUID(), format, name }, file);
    added.push(name);
  }
  return added;
}

/** Works out what a file does to a store. Without a settlement, it changes nothing that is there. */
export function landingOf(store: Store, unpacked: Unpacked, settlement?: Settlement): Landing | Arrival {
  const file = { ...unpacked, games: unpacked.games.map(unsealed) };
  const here = counterpartOf(store, file);
  const games = file.games.length;
  if (here && settlement !== 'keep-both') {
    if (isIdentical(here, file)) return { result: 'identical', ...identityOf(file), games, shelved: [] };
    if (!settlement) return clashOf(store, here, file);
  }
  const copy = here && settlement === 'keep-both' ? asCopy(file) : null;
  return {
    displaces: here && !copy ? here.games.map(({ id }) => id) : [],
    carryOut() {
      takeOver(store, copy ?? file, file.tallies);
      const result = copy ? 'kept-both' : here ? 'replaced' : 'imported';
      return { result, ...identityOf(copy ?? file), games, shelved: shelveNew(store, file.keepsakes) };
    },
  };
}
