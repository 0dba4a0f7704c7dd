import { closeSync, existsSync, openSync } from "node:fs";
import type Database from "better-sqlite3";
import { z } from "zod";
import { InputError } from "../../../agents/errors.js";
import { installCommand } from "../../../agents/package.js";
import { makeFolderOf } from "../../files.js";
import { MIGRATIONS } from "./migrations.js";

export const DEFAULT_STORE = ".baton/baton.db";
export const IN_MEMORY = ":memory:";

/** npm leaves an optional package out, with no error, when it can neither download nor compile it. */
export function noSqlite(node = process.versions.node): string {
  const fix = node.startsWith("20.")
    ? `Its latest release has no binary for Node 20, and needs a compiler. This one has: ${installCommand("better-sqlite3@12.9.0")}`
    : `Add it with: ${installCommand("better-sqlite3@12")} (if that fails, install Python and a C++ compiler first)`;
  return `Live rooms and routines need better-sqlite3, which is not built here. ${fix}`;
}

/** One change to a lease, a schedule, an advisory or a lesson. */
export const StoreEvent = z.object({
  seq: z.number(),
  at: z.number(),
  type: z.string(),
  subject: z.string(),
  detail: z.record(z.string(), z.unknown()),
});
export type StoreEvent = z.infer<typeof StoreEvent>;

type Value = string | number | null;

/** Whether SQLite itself failed, as on a full disk. The change that it was making has not happened. */
export const isStoreFailure = (error: unknown): error is Error =>
  String((error as NodeJS.ErrnoException | undefined)?.code).startsWith("SQLITE");

/** The SQLite file that live rooms and routines share, also between processes. */
export class Store {
  private readonly statements = new Map<string, Database.Statement>();

  private constructor(
    readonly file: string,
    private readonly database: Database.Database,
    readonly now: () => number,
  ) {}

  static async open(file: string, { mustExist = false, now = Date.now } = {}): Promise<Store> {
    if (mustExist && !existsSync(file))
      throw new InputError(`There is no store at ${file}. "baton room" makes one, or name it with --store.`);
    if (file !== IN_MEMORY) {
      makeFolderOf(file);
      // It holds the team's chat and the secret behind their links. SQLite gives its side files the same mode.
      if (!existsSync(file)) closeSync(openSync(file, "a", 0o600));
    }
    try {
      const { default: Sqlite } = await import("better-sqlite3");
      const store = new Store(file, new Sqlite(file, { timeout: 10_000 }), now);
      store.migrate();
      return store;
    } catch (error) {
      if (error instanceof InputError) throw error;
      if (isStoreFailure(error))
        throw new InputError(`${file} cannot be used as a store (${error.message}). Name another with --store.`);
      throw new InputError(noSqlite());
    }
  }

  run(sql: string, ...values: Value[]): Database.RunResult {
    return this.prepared(sql).run(...values);
  }

  /** Adds a row, whose keys are the columns' names, and gives its rowid. */
  insert(table: string, row: Record<string, Value>): number {
    const columns = Object.keys(row);
    const sql = `INSERT INTO ${table} (${columns.join(", ")}) VALUES (${columns.map(() => "?").join(", ")})`;
    return Number(this.run(sql, ...Object.values(row)).lastInsertRowid);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.prepared(sql).all(...values) as Row[];
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.prepared(sql).get(...values) as Row | undefined;
  }

  /** All of `work` or none of it, with no other writer in between. */
  change<T>(work: () => T): T {
    return this.database.transaction(work).immediate();
  }

  /** Call it inside the `change` that it tells of. */
  log(type: string, subject: string, detail: object = {}): void {
    this.insert("events", { at: this.now(), type, subject, detail: JSON.stringify(detail) });
  }

  /** The newest events, oldest first. */
  events(limit = 500): StoreEvent[] {
    return this.all<{ detail: string }>("SELECT * FROM events ORDER BY seq DESC LIMIT ?", limit)
      .reverse()
      .map((row) => StoreEvent.parse({ ...row, detail: JSON.parse(row.detail) }));
  }

  close(): void {
    this.database.close();
  }

  private prepared(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private migrate(): void {
    // Switching to WAL ignores the busy timeout, so of two first openers one may have to try again.
    for (let tries = 0; ; tries++) {
      try {
        this.database.pragma("journal_mode = WAL");
        break;
      } catch (error) {
        if (tries === 1000 || (error as NodeJS.ErrnoException).code !== "SQLITE_BUSY") throw error;
      }
    }
    // A confirmed claim must outlive a power cut.
    this.database.pragma("synchronous = FULL");
    this.change(() => {
      const version = Number(this.database.pragma("user_version", { simple: true }));
      if (version > MIGRATIONS.length)
        throw new InputError(`${this.file} has schema version ${version}, which needs a newer Baton.`);
      if (version === MIGRATIONS.length) return;
      for (const migration of MIGRATIONS.slice(version)) {
        if (typeof migration === "string") this.database.exec(migration);
        else migration(this);
      }
      this.database.pragma(`user_version = ${MIGRATIONS.length}`);
    });
  }
}

/** Opens the store for one piece of work. */
export async function withStore<T>(
  file: string,
  work: (store: Store) => T | Promise<T>,
  mustExist = false,
): Promise<T> {
  const store = await Store.open(file, { mustExist });
  try {
    return await work(store);
  } finally {
    store.close();
  }
}
