/** The SQL of `reads.ts` and `writes.ts` is written once, in what SQLite and PostgreSQL have in common. */

/** libsql aborts the whole process when it is asked to bind a boolean or a lone Buffer. */
export type Value = string | number | null;

/** Each value stands in the SQL as `?`. */
export type Statement = [sql: string, ...values: Value[]];

export interface Query<Answer> {
  statement: Statement;
  answer(rows: unknown[]): Answer;
}

export const query = <Row, Answer>(statement: Statement, answer: (rows: Row[]) => Answer): Query<Answer> => ({
  statement,
  answer: (rows) => answer(rows as Row[]),
});

export const rowsOf = <Row>(...statement: Statement): Query<Row[]> => query(statement, (rows: Row[]) => rows);

/** A column that is read with `CAST(… AS BLOB)`, because libsql aborts the process on text that is not valid UTF-8. */
export type Bytes = ArrayBuffer | string;

export const bufferOf = (bytes: Bytes): Buffer => Buffer.from(bytes as ArrayBuffer);

/** A connection to either database. */
export interface Session {
  ask<Answer>(query: Query<Answer>): Answer | Promise<Answer>;
  run(...statement: Statement): void | Promise<void>;
}
