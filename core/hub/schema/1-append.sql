-- SPDX-License-Identifier: MIT

-- Members write through enter(), keep() and append() alone, which know them by session_user.

CREATE FUNCTION gavel.role_in(repo text) RETURNS text LANGUAGE plpgsql STABLE SECURITY DEFINER
SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT role FROM gavel.members WHERE login = session_user AND repository IN (repo, '')
            ORDER BY repository DESC LIMIT 1);
END $$;

CREATE FUNCTION gavel.require_role(repo text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    found_role text := gavel.role_in(repo);
BEGIN
    IF found_role IS NULL THEN
        RAISE insufficient_privilege USING MESSAGE = format('%s is not a member for %s', session_user, repo);
    END IF;
    RETURN found_role;
END $$;

-- A store's chain belongs to the first login that claims it.
CREATE FUNCTION gavel.claim(repo text, claimed text, relaying boolean) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    holder text := (SELECT login FROM gavel.stores WHERE (repository, store) = (repo, claimed));
BEGIN
    IF holder IS NULL AND NOT relaying THEN
        INSERT INTO gavel.stores VALUES (repo, claimed, session_user);
    ELSIF holder <> session_user THEN
        RAISE insufficient_privilege USING MESSAGE = format('the store %s belongs to the login %L', claimed, holder);
    END IF;
END $$;

-- Makes the repository if it is new, claims a store, and gives the caller's role.
CREATE FUNCTION gavel.enter(repo text, own_store text) RETURNS text LANGUAGE plpgsql SECURITY DEFINER
SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    as_role text := gavel.require_role(repo);
BEGIN
    IF NOT EXISTS (SELECT FROM gavel.repositories WHERE name = repo) THEN
        WITH made AS (INSERT INTO gavel.repositories (name) VALUES (repo) ON CONFLICT DO NOTHING RETURNING store)
        INSERT INTO gavel.stores SELECT repo, store, '' FROM made;
    END IF;
    IF NOT EXISTS (SELECT FROM gavel.stores WHERE (repository, store) = (repo, own_store)) THEN
        PERFORM FROM gavel.repositories WHERE name = repo FOR NO KEY UPDATE;
    END IF;
    PERFORM gavel.claim(repo, own_store, false);
    RETURN as_role;
END $$;

CREATE FUNCTION gavel.keep(repo text, bytes bytea) RETURNS void LANGUAGE plpgsql SECURITY DEFINER
SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM gavel.require_role(repo);
    INSERT INTO gavel.blobs VALUES (repo, encode(sha256(bytes), 'hex'), bytes, session_user) ON CONFLICT DO NOTHING;
END $$;

CREATE FUNCTION gavel.check_form(doc jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF (jsonb_typeof(doc -> 'review') = 'string' AND jsonb_typeof(doc -> 'kind') = 'string'
        AND jsonb_typeof(doc -> 'act') = 'object' AND doc ->> 'store' ~ '^[0-9a-f]{32}$'
        AND jsonb_typeof(doc -> 'time') = 'number' AND doc ->> 'time' ~ '^[1-9][0-9]{0,15}$') IS NOT TRUE THEN
        RAISE check_violation USING MESSAGE = 'that is not a ledger entry';
    END IF;
    -- Every clone counts on from the latest time, so one near the end would stop them all.
    IF (doc ->> 'time')::bigint > 2 ^ 51 + extract(epoch FROM now()) * 1000 THEN
        RAISE check_violation USING MESSAGE = 'the entry''s time is too far ahead';
    END IF;
    IF doc ->> 'kind' = 'undone' AND doc -> 'act' ? 'refusal' THEN
        RAISE insufficient_privilege USING MESSAGE = 'only the hub writes refusals';
    END IF;
END $$;

CREATE FUNCTION gavel.take_note(e gavel.entries, act jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    named text[];
BEGIN
    IF e.kind = 'ruled' THEN
        named := gavel.texts(act -> 'replaces');
        INSERT INTO gavel.rulings
        SELECT e.repository, e.review, coalesce(about ->> 'id', ''), e.id, e.position, e.role = 'lead',
               coalesce(act #>> '{decision,kind}', 'uphold'), coalesce(act #>> '{decision,severity}', ''),
               act #>> '{decision,until}', coalesce(about ->> 'code_key', ''), coalesce(about ->> 'raised_in', ''),
               about ->> 'kin',
               ARRAY(SELECT r.entry FROM gavel.rulings r
                     WHERE (r.finding = about ->> 'id' OR r.kin = about ->> 'kin') AND ARRAY[r.entry] <@ named
                       AND (r.review, r.repository) = (e.review, e.repository))
        FROM jsonb_array_elements(act -> 'findings') about;
    ELSIF e.kind = 'undone' THEN
        INSERT INTO gavel.undoings SELECT e.repository, unnest(gavel.texts(act -> 'entries')), e.id;
    ELSIF e.kind = 'responded' THEN
        INSERT INTO gavel.answers
        VALUES (e.repository, e.review, coalesce(nullif(act #>> '{finding,id}', ''), act ->> 'challenge', ''),
                coalesce(act ->> 'challenge', ''), act #>> '{finding,likeness}', act #>> '{finding,kin}', e.id, e.position,
                coalesce(nullif(act ->> 'same_as', ''), e.id), coalesce(act ->> 'outcome', 'failed'));
    ELSIF e.kind IN ('rebutted', 'defence-judged') THEN
        INSERT INTO gavel.answers
        SELECT a.repository, a.review, a.subject, a.challenge, a.likeness, a.kin, e.id, e.position, a.round,
               CASE WHEN e.kind = 'defence-judged' AND act -> 'accepted' = 'true' THEN 'accepted' ELSE 'failed' END
        FROM gavel.live_answers a
        WHERE (a.challenge, a.review, a.repository, a.outcome)
              = (act ->> 'challenge', e.review, e.repository, 'needs-person')
        ORDER BY a.position DESC LIMIT 1;
    END IF;
END $$;

-- The one place that makes an entry's row, with every column taken from the body.
CREATE FUNCTION gavel.write(repo text, body bytea, doc jsonb, cargo text[], login text, as_role text, relayed boolean,
                            refusal text) RETURNS gavel.entries LANGUAGE plpgsql AS $$
DECLARE
    written gavel.entries;
    next_position bigint;
BEGIN
    UPDATE gavel.repositories SET length = length + 1, clock = greatest(clock, (doc ->> 'time')::bigint)
    WHERE name = repo RETURNING length INTO next_position;
    INSERT INTO gavel.entries
    VALUES (repo, next_position, encode(sha256(body), 'hex'), doc ->> 'review', doc ->> 'kind', doc ->> 'store',
            (doc ->> 'time')::bigint, body, cargo, login, as_role, relayed, refusal)
    RETURNING * INTO written;
    RETURN written;
END $$;

-- Takes an entry back in the ledger itself, so that every clone, and every file made from one, agrees.
CREATE FUNCTION gavel.refuse(e gavel.entries) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    doc jsonb;
    written gavel.entries;
BEGIN
    SELECT jsonb_strip_nulls(jsonb_build_object(
        'kind', 'undone', 'act', jsonb_build_object('entries', jsonb_build_array(e.id), 'refusal', e.refusal),
        'review', e.review, 'store', store, 'previous', last_refusal, 'time', clock + 1,
        'signature', jsonb_build_object('writer', 'hub', 'channel', 'script',
                                        'when', to_char(now() AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'))))
    INTO doc FROM gavel.repositories WHERE name = e.repository;
    written := gavel.write(e.repository, convert_to(doc::text, 'UTF8'), doc, '{}', '', 'hub', false, NULL);
    UPDATE gavel.repositories SET last_refusal = written.id WHERE name = e.repository;
END $$;

-- Adds one entry; one that is there already is no error. What the caller's role may not write is an error, unless
-- `lenient`: then the refusal's code is returned, and the entry is kept as refused or, if `relaying`, left for its writer.
CREATE FUNCTION gavel.append(repo text, body bytea, cargo text[] DEFAULT '{}', relaying boolean DEFAULT false,
                             lenient boolean DEFAULT false) RETURNS text LANGUAGE plpgsql SECURITY DEFINER
SET search_path = pg_catalog, pg_temp SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    as_role text := gavel.require_role(repo);
    doc jsonb := gavel.parse(body);
    entry_id text := encode(sha256(body), 'hex');
    objection text;
    written gavel.entries;
BEGIN
    PERFORM FROM gavel.repositories WHERE name = repo FOR NO KEY UPDATE;
    SELECT refusal INTO objection FROM gavel.entries WHERE (id, repository) = (entry_id, repo);
    IF FOUND THEN
        RETURN objection;
    END IF;

    PERFORM gavel.check_form(doc);
    PERFORM gavel.claim(repo, doc ->> 'store', relaying);
    IF cardinality(cargo) > 0 AND EXISTS (
        SELECT FROM unnest(cargo) part
        WHERE NOT EXISTS (SELECT FROM gavel.blobs WHERE (repository, hash) = (repo, part))) THEN
        RAISE foreign_key_violation USING MESSAGE = 'the entry''s blobs must be sent before it';
    END IF;

    objection := gavel.objection(repo, as_role, doc);
    IF objection IS NOT NULL AND lenient IS NOT TRUE THEN
        RAISE insufficient_privilege USING MESSAGE = format('the role %s may not write this (%s)', as_role, objection);
    ELSIF objection IS NOT NULL AND relaying THEN
        RETURN objection;
    END IF;

    written := gavel.write(repo, body, doc, cargo, session_user, as_role, relaying, objection);
    IF objection IS NULL THEN
        PERFORM gavel.take_note(written, doc -> 'act');
    ELSE
        PERFORM gavel.refuse(written);
    END IF;
    PERFORM pg_notify('gavel_' || md5(repo), '');
    RETURN objection;
END $$;
