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
  `
  ALTER TABLE slots ADD COLUMN played INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE slots ADD COLUMN deletion INTEGER;
  ALTER TABLE slots ADD COLUMN days_deleted INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE slots ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE slots ADD COLUMN seal INTEGER NOT NULL DEFAULT 0;
  UPDATE slots SET played = saved_at, deletion = deleted_at, search = fold(search),
    seal = checksum(name, game, round, finished, summary, fold(search));
  DROP INDEX slots_by_date;
  CREATE INDEX slots_by_play ON slots (played);

  ALTER TABLE campaigns ADD COLUMN played INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE campaigns ADD COLUMN deletion INTEGER;
  ALTER TABLE campaigns ADD COLUMN days_deleted INTEGER NOT NULL DEFAULT 0;
  UPDATE campaigns SET played = saved_at, deletion = deleted_at;
  CREATE INDEX campaigns_by_play ON campaigns (played);

  ALTER TABLE preferences ADD COLUMN seal INTEGER NOT NULL DEFAULT 0;
  UPDATE preferences SET seal = checksum(key, value);

  CREATE TABLE kept_aside (
    owner TEXT NOT NULL,
    source TEXT NOT NULL,
    content TEXT NOT NULL,
    kept_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX kept_aside_by_owner ON kept_aside (owner);
  `,
  `
  CREATE TABLE career (
    id TEXT PRIMARY KEY,
    played INTEGER NOT NULL,
    trial TEXT,
    data BLOB NOT NULL
  ) STRICT;
  CREATE INDEX career_by_play ON career (played);
  CREATE INDEX career_by_trial ON career (trial);

  ALTER TABLE slots ADD COLUMN entry TEXT;
  CREATE INDEX slots_by_entry ON slots (entry);
  `,
]
