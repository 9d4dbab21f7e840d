/**
 * Entry n takes a database from version n to n + 1. A released entry never changes.
 * Lists read `slots` alone, so the large rows live in tables of their own.
 */
export const migrations: readonly string[] = [
  `
  CREATE TABLE campaigns (
    id TEXT PRIMARY KEY,
    data BLOB NOT NULL,
    saved_at INTEGER NOT NULL,
    deleted_at INTEGER
  ) STRICT;

  CREATE TABLE slots (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    round INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    summary TEXT NOT NULL,
    search TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    deleted_at INTEGER,
    version INTEGER NOT NULL,
    campaign TEXT REFERENCES campaigns ON DELETE CASCADE,
    leg INTEGER,
    UNIQUE (campaign, leg)
  ) STRICT;
  CREATE INDEX slots_by_date ON slots (saved_at);

  CREATE TABLE snapshots (
    slot TEXT PRIMARY KEY REFERENCES slots ON DELETE CASCADE,
    data BLOB NOT NULL
  ) STRICT;

  CREATE TABLE rounds (
    slot TEXT NOT NULL REFERENCES slots ON DELETE CASCADE,
    round INTEGER NOT NULL,
    first_id INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (slot, round)
  ) STRICT;

  CREATE TABLE steps (
    slot TEXT NOT NULL REFERENCES slots ON DELETE CASCADE,
    at INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (slot, at)
  ) STRICT;

  CREATE TABLE preferences (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  `,
  // Save format 2 changes no table. This entry has a backup taken, and an older release say that the saves are newer.
  '',
]
