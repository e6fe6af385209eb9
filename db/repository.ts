import type { Database, Statement } from 'better-sqlite3';

/** Each connection's prepared statements, by their SQL. Only a caller knows the type of its rows, hence `never`. */
const statements = new WeakMap<Database, Map<string, Statement<unknown[], never>>>();

export const now = (): string => new Date().toISOString();

/** The base of the classes that hold the SQL for one subject. A query is prepared once for each connection. */
export abstract class Repository {
  constructor(protected readonly db: Database) {}

  private prepared(query: string): Statement<unknown[], never> {
    const known = statements.get(this.db) ?? new Map<string, Statement<unknown[], never>>();
    const statement = known.get(query) ?? this.db.prepare<unknown[], never>(query);
    statements.set(this.db, known.set(query, statement));
    return statement;
  }

  protected rows<Row>(query: string, ...params: unknown[]): Row[] {
    return this.prepared(query)
      .pluck(false)
      .all(...params);
  }

  protected row<Row>(query: string, ...params: unknown[]): Row | undefined {
    return this.prepared(query)
      .pluck(false)
      .get(...params);
  }

  /** The first column of every row. */
  protected values<Value>(query: string, ...params: unknown[]): Value[] {
    const statement = this.prepared(query).pluck();
    return statement.all(...params);
  }

  /** The first column of the first row. */
  protected value<Value>(query: string, ...params: unknown[]): Value | undefined {
    return this.values<Value>(query, ...params)[0];
  }

  /** Gives the number of rows that were changed. */
  protected run(query: string, ...params: unknown[]): number {
    return this.prepared(query).run(...params).changes;
  }
}
