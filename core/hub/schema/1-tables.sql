-- SPDX-License-Identifier: MIT

CREATE SCHEMA gavel;

CREATE TABLE gavel.hub (version integer NOT NULL);
INSERT INTO gavel.hub VALUES (0);

-- An empty repository stands for all that have no line of their own.
CREATE TABLE gavel.members (
    login text NOT NULL CHECK (login <> ''),
    repository text NOT NULL,
    role text NOT NULL CHECK (role IN ('reviewer', 'lead', 'ci')),
    aliases text[] NOT NULL,
    PRIMARY KEY (login, repository)
);

-- A writer locks its repository's row until it commits. So positions become visible in order and without gaps, which
-- a sequence would not give, and each entry is judged against all before it.
CREATE TABLE gavel.repositories (
    name text PRIMARY KEY CHECK (name <> ''),
    length bigint NOT NULL DEFAULT 0,
    clock bigint NOT NULL DEFAULT 0,
    store text NOT NULL DEFAULT md5(gen_random_uuid()::text), -- the chain in which the hub writes its refusals
    last_refusal text
);

CREATE TABLE gavel.stores (
    repository text NOT NULL REFERENCES gavel.repositories,
    store text NOT NULL,
    login text NOT NULL,
    PRIMARY KEY (repository, store)
);

CREATE TABLE gavel.blobs (
    repository text NOT NULL,
    hash text NOT NULL CHECK (hash = encode(sha256(data), 'hex')),
    data bytea NOT NULL,
    login text NOT NULL,
    PRIMARY KEY (repository, hash)
);

-- The hub's own entries have an empty login.
CREATE TABLE gavel.entries (
    repository text NOT NULL,
    position bigint NOT NULL,
    id text NOT NULL CHECK (id = encode(sha256(body), 'hex')),
    review text NOT NULL,
    kind text NOT NULL,
    store text NOT NULL,
    time bigint NOT NULL,
    body bytea NOT NULL,
    cargo text[] NOT NULL, -- the blobs that, joined, hold its findings, reports and git objects
    login text NOT NULL,
    role text NOT NULL,
    relayed boolean NOT NULL,
    refusal text,
    received timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (repository, position),
    UNIQUE (id, repository)
);
CREATE INDEX ON gavel.entries (review, kind, repository) WHERE kind IN ('cycle-opened', 'proposed', 'approved');

-- The tables below repeat parts of the entries that were not refused, to judge later ones by.

CREATE TABLE gavel.rulings (
    repository text NOT NULL,
    review text NOT NULL,
    finding text NOT NULL,
    entry text NOT NULL,
    position bigint NOT NULL,
    by_lead boolean NOT NULL,
    kind text NOT NULL,
    severity text NOT NULL,
    until text,
    code_key text NOT NULL,
    raised_in text NOT NULL,
    kin text, -- the same under any id that another store gave the finding
    replaces text[] NOT NULL -- the earlier rulings on this finding that it names
);
CREATE INDEX ON gavel.rulings (finding);
CREATE INDEX ON gavel.rulings (kin);
CREATE INDEX ON gavel.rulings (entry);

-- Answers to challenges, and judgements of them. A round is named by the first entry of its response.
CREATE TABLE gavel.answers (
    repository text NOT NULL,
    review text NOT NULL,
    subject text NOT NULL, -- the finding, or the challenge if it has none
    challenge text NOT NULL,
    likeness text,
    kin text,
    entry text NOT NULL,
    position bigint NOT NULL,
    round text NOT NULL,
    outcome text NOT NULL
);
CREATE INDEX ON gavel.answers (subject);
CREATE INDEX ON gavel.answers (challenge);
CREATE INDEX ON gavel.answers (likeness);
CREATE INDEX ON gavel.answers (kin);

CREATE TABLE gavel.undoings (repository text NOT NULL, entry text NOT NULL, undo text NOT NULL);
CREATE INDEX ON gavel.undoings (entry);

CREATE FUNCTION gavel.forbid_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE insufficient_privilege USING MESSAGE = format('gavel.%s is append-only', TG_TABLE_NAME);
END $$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON gavel.entries EXECUTE FUNCTION gavel.forbid_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON gavel.blobs EXECUTE FUNCTION gavel.forbid_change();
