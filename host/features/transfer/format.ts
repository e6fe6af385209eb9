import { z } from 'zod';
import type { GameRow } from '../../../db/games';
import type { ExportBundle, ShelfItem, WholeGame } from '../../../db/transfer';
import type { History } from '../../../db/versions';
import type { FileFormat } from '../../../engine/format';
import { nameSchema } from '../../../engine/game';
import { isPatch, type Patch } from '../../../engine/patch';
import { authorSchema, inputSchema, positionSchema } from '../../../engine/position';
import { isRefusal, readFiled, type Refusal } from '../../../engine/refusal';
import { bundleFile } from '../../../protocol/bundle';
import { askingsSchema } from '../../match/askings';
import { parsed } from '../../match/stored';
import { refuse } from '../../refusals';

/** Checks a value without rebuilding it, so that it is stored again exactly as it was. */
const asItIs = <T>(schema: z.ZodType<T>) =>
  z.custom<T>((value) => schema.safeParse(value).success, 'it is damaged');

/** Zod would describe every fault in a list, and millions of those fill the memory. So a long one ends at its first. */
const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((list: unknown) => {
    if (!Array.isArray(list) || list.length < 20_000) return list;
    const fault = list.findIndex((each) => !item.safeParse(each).success);
    return fault < 0 ? list : list.slice(0, fault + 1);
  }, z.array(item));

/** A value that only its own game's rules can check. */
const opaque = z.custom<unknown>((value) => value !== undefined, 'it is missing');
const id = z.string().regex(/^[\w-]{1,64}$/, 'an id is 1 to 64 letters, digits and hyphens');
const label = z.string().max(200);
const whole = z
  .int()
  .min(0)
  .max(2 ** 40);
const version = whole.min(1);

const dateWords = 'a date is written like 2025-03-04T19:30:00.000Z';
/** Other programs write dates with a space, an offset or no zone (UTC). Each is respelt one way, to sort as text. */
const date = z
  .string(dateWords)
  .transform((text) =>
    text
      .trim()
      .replace(' ', 'T')
      .replace(/(:\d\d(?:\.\d+)?[+-]\d\d)(\d\d)?$/, (_, hours, minutes = '00') => `${hours}:${minutes}`)
      .replace(/:\d\d(\.\d+)?$(?<![+-]\d\d:\d\d)/, '$&Z'),
  )
  .pipe(z.iso.datetime({ offset: true, error: dateWords }))
  .transform((text) => new Date(text).toISOString());

const historySchema = z.record(label, z.array(z.string().max(40)));
const withVersions = (versions: History) => Object.keys(versions).length > 0 && { versions };

const entrySchema = z.object({
  by: authorSchema,
  chapter: whole,
  rulesVersion: whole,
  struckBy: whole.optional(),
  rewindsTo: whole.optional(),
  input: asItIs(inputSchema).nullable(),
  events: z.array(z.unknown()),
  patch: z.custom<Patch>(isPatch, 'it is damaged'),
});

/** Its entries, which may be zipped, are read later. */
const gameSchema = z.object({
  id,
  kind: z.string().max(60),
  name: nameSchema,
  createdAt: date,
  playedAt: date,
  challenge: label.nullable(),
  booking: z
    .object({
      season: version,
      slot: label,
      members: listOf(whole).refine(({ length }) => length <= 64, 'it must have at most 64 items'),
    })
    .nullable(),
  stateVersion: version,
  seeds: opaque,
  setup: opaque,
  revision: whole,
  head: version,
  askings: asItIs(askingsSchema.extend({ next: version })),
  position: asItIs(positionSchema),
  clocks: listOf(z.object({ name: label, elapsed: whole })),
  versions: historySchema.optional(),
  entries: opaque,
});

const campaignSchema = z.object({
  id,
  kind: z.string().max(60),
  name: nameSchema,
  createdAt: date,
  planVersion: version,
  plan: opaque,
  versions: historySchema.optional(),
});

const shelvedSchema = z.object({ id, file: opaque, versions: historySchema.default({}) });

/** The games and the shelf's items are checked later, one at a time. A file of version 1 has no shelf. */
const contentSchema = z.object({
  campaign: campaignSchema.nullable(),
  games: z.array(z.unknown()),
  shelf: z.array(z.unknown()).optional(),
});

export type Content = z.infer<typeof contentSchema>;
export type FiledGame = z.infer<typeof gameSchema>;
export type FiledEntry = z.infer<typeof entrySchema>;

const namedSchema = z.object({ name: nameSchema });

/** A fault within a game is reported with that game's name, so that the user can find it. */
function readOf<Part>(game: unknown, schema: z.ZodType<Part>, part: unknown, path: PropertyKey[]) {
  const result = readFiled(schema, part, 'a sound game', path);
  if (!isRefusal(result)) return result;
  return refuse('gameUnreadable', namedSchema.safeParse(game).data?.name, result.refused);
}

export const readGame = (game: unknown): FiledGame | Refusal => readOf(game, gameSchema, game, []);

export const readList = (game: FiledGame, entries: unknown): unknown[] | Refusal =>
  Array.isArray(entries) ? entries : readOf(game, z.array(z.unknown()), entries, ['entries']);

export const readEntry = (game: FiledGame, entry: unknown, index: number): FiledEntry | Refusal =>
  entrySchema.safeParse(entry).data ?? readOf(game, entrySchema, entry, ['entries', index]);

export const readShelved = (item: unknown): ShelfItem | Refusal =>
  readFiled(shelvedSchema, item, 'a sound campaign file');

export const bundleFormat: FileFormat<Content> = {
  ...bundleFile,
  version: 2,
  read: (content) => readFiled(contentSchema, content, 'a sound campaign file'),
};

/** All but its entries. The order of the keys here is their order in the file. */
export const filedGame = (game: WholeGame): Omit<FiledGame, 'entries'> => ({
  id: game.id,
  kind: game.kind,
  name: game.name.trim(),
  createdAt: game.createdAt,
  playedAt: game.playedAt,
  challenge: game.challenge,
  booking: game.booking && { ...game.booking, members: parsed(game.booking.members) },
  stateVersion: game.stateVersion,
  seeds: parsed(game.seeds),
  setup: parsed(game.setup),
  revision: game.revision,
  head: game.head,
  askings: parsed(game.askings),
  position: parsed(game.position),
  clocks: game.clocks,
  ...withVersions(game.versions),
});

export function filedCampaign(campaign: ExportBundle['campaign']): Content['campaign'] {
  if (!campaign) return null;
  const { id, kind, name, createdAt, planVersion, plan, versions } = campaign;
  return { id, kind, name, createdAt, planVersion, plan: parsed(plan), ...withVersions(versions) };
}

export const rowOf = (game: FiledGame): GameRow => ({
  ...{
    id: game.id,
    kind: game.kind,
    name: game.name,
    challenge: game.challenge,
    stateVersion: game.stateVersion,
  },
  ...{
    createdAt: game.createdAt,
    playedAt: game.playedAt,
    binnedAt: null,
    revision: game.revision,
    head: game.head,
  },
  seeds: JSON.stringify(game.seeds),
  setup: JSON.stringify(game.setup),
  askings: JSON.stringify(game.askings),
  position: JSON.stringify(game.position),
});

export const withoutJournal = (game: FiledGame, entriesByPeople: number): Omit<WholeGame, 'journal'> => ({
  ...rowOf(game),
  versions: game.versions ?? {},
  clocks: game.clocks,
  booking: game.booking && { ...game.booking, members: JSON.stringify(game.booking.members) },
  entriesByPeople,
});
