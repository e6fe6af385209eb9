import { z } from 'zod';

/** The ids of a table's rows. */
export const idsOf = <Id extends string>(table: Record<Id, unknown>): Id[] =>
  Object.keys(table).filter((id): id is Id => Object.hasOwn(table, id));

export const idSchema = <Id extends string>(table: Record<Id, unknown>) => z.enum(idsOf(table));
