/** The few words in which SQLite's and PostgreSQL's table definitions differ. */
export interface SchemaWords {
  /** A primary key that counts up and never uses a number twice. */
  serialKey: string;
  /** A 64-bit integer. */
  bigint: string;
  /** Ends a table that has a `serialKey`. */
  serialTable: string;
  /** Ends a table that has any other key. */
  keyedTable: string;
}

/** SQL that takes the schema from one version to the next. It runs in a transaction. */
export type Migration = (words: SchemaWords) => string;
