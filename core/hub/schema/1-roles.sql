-- SPDX-License-Identifier: MIT

-- What each role may write. The database cannot replay a review, so it errs towards the lead: a finding that has been
-- in dispute, or on which a lead has ruled, stays with the leads. A missing field has the default that Gavel gives it.

-- jsonb has no room for U+0000 or half a surrogate pair, which a reviewer's text may hold.
CREATE FUNCTION gavel.parse(body bytea) RETURNS jsonb LANGUAGE sql IMMUTABLE
RETURN regexp_replace(replace(convert_from(body, 'UTF8'), E'\\\\', E'\\u005c'),
                      E'\\\\u(0000|[dD][89a-fA-F][0-9a-fA-F]{2})', E'\\\\ufffd', 'g')::jsonb;

CREATE FUNCTION gavel.texts(list jsonb) RETURNS text[] LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN ARRAY(SELECT jsonb_array_elements_text(list));
END $$;

CREATE FUNCTION gavel.is_undone(repo text, wanted text) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    undoer text;
BEGIN
    FOR undoer IN SELECT undo FROM gavel.undoings WHERE entry = wanted AND repository = repo LOOP
        IF NOT gavel.is_undone(repo, undoer) THEN
            RETURN true;
        END IF;
    END LOOP;
    RETURN false;
END $$;

CREATE VIEW gavel.live_rulings AS
SELECT * FROM gavel.rulings r
WHERE CASE WHEN EXISTS (SELECT FROM gavel.undoings u WHERE u.entry = r.entry OFFSET 0)
           THEN NOT gavel.is_undone(r.repository, r.entry) ELSE true END;

CREATE VIEW gavel.live_answers AS SELECT * FROM gavel.answers WHERE NOT gavel.is_undone(repository, entry);

-- The answers that failed in a second round.
CREATE VIEW gavel.deadlocks AS
SELECT * FROM gavel.live_answers a
WHERE outcome = 'failed' AND EXISTS (
    SELECT FROM gavel.live_answers b
    WHERE (b.subject, b.review, b.repository) = (a.subject, a.review, a.repository)
      AND b.round <> a.round AND b.outcome <> 'needs-person' AND b.position < a.position);

-- Whether two rulings on a finding can hold at once. "Fixed" goes by where it was raised, and the others by its code.
CREATE FUNCTION gavel.overlap(kind1 text, key1 text, raised1 text, kind2 text, key2 text, raised2 text)
RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN CASE WHEN (kind1 = 'fixed') <> (kind2 = 'fixed') THEN true
            WHEN kind1 = 'fixed' THEN raised1 = raised2 ELSE key1 = key2 END;

-- A finding's rulings that only a lead may replace, each with the reason.
CREATE FUNCTION gavel.reserved(repo text, in_review text, on_finding text)
RETURNS TABLE (finding text, entry text, at_position bigint, kind text, code_key text, raised_in text, kin text,
               reason text)
LANGUAGE plpgsql ROWS 2 AS $$
#variable_conflict use_column
BEGIN
    RETURN QUERY
    WITH made AS MATERIALIZED (
        SELECT *, CASE WHEN kind = 'fixed' THEN 'raised ' || raised_in ELSE 'code ' || code_key END AS basis
        FROM gavel.live_rulings
        WHERE (finding = on_finding OR kin = ANY (ARRAY(SELECT DISTINCT kin FROM gavel.rulings WHERE finding = on_finding)))
          AND (review, repository) = (in_review, repo)),
    -- A ruling that is about other code replaces nothing, and a lead's may be undone again.
    standing AS MATERIALIZED (
        SELECT * FROM made a
        WHERE NOT EXISTS (SELECT FROM made b WHERE NOT b.by_lead AND (b.finding, b.basis) = (a.finding, a.basis)
                                               AND a.entry = ANY (b.replaces)))
    SELECT finding, entry, position, kind, code_key, raised_in, kin, 'dispute' FROM made WHERE kind = 'dispute'
    UNION ALL
    SELECT finding, entry, position, kind, code_key, raised_in, kin, 'lead-ruling' FROM made
    WHERE by_lead AND kind <> 'dispute'
      AND (until IS NULL OR until >= to_char(now() AT TIME ZONE 'UTC', 'YYYY-MM-DD'))
    UNION ALL
    SELECT finding, entry, position, kind, code_key, raised_in, kin, 'dispute' FROM standing a
    WHERE EXISTS (SELECT FROM standing b
                  WHERE (a.kind, a.severity) <> (b.kind, b.severity)
                    AND a.entry <> ALL (b.replaces) AND b.entry <> ALL (a.replaces)
                    AND gavel.overlap(a.kind, a.code_key, a.raised_in, b.kind, b.code_key, b.raised_in));
END $$;

CREATE FUNCTION gavel.is_deadlocked(repo text, in_review text, about text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    RETURN EXISTS (SELECT FROM gavel.deadlocks WHERE (subject, review, repository) = (about, in_review, repo));
END $$;

-- Why only a lead may change where a finding is, which would make its rulings lapse.
CREATE FUNCTION gavel.objection_to_moving(repo text, in_review text, finding text) RETURNS text LANGUAGE sql
RETURN CASE WHEN gavel.is_deadlocked(repo, in_review, finding) THEN 'dispute'
            ELSE (SELECT min(reason) FROM gavel.reserved(repo, in_review, finding)) END;

-- Whether a dispute has arisen in the review since a position, and no lead has ruled on it or waived it after that.
CREATE FUNCTION gavel.has_open_dispute(repo text, in_review text, since bigint) RETURNS boolean LANGUAGE sql
RETURN EXISTS (
    SELECT FROM (
        SELECT subject, challenge, position FROM gavel.deadlocks WHERE (review, repository) = (in_review, repo)
        UNION ALL
        SELECT f.finding, NULL, r.at_position
        FROM (SELECT DISTINCT finding FROM gavel.rulings WHERE (review, repository) = (in_review, repo)) f,
             gavel.reserved(repo, in_review, f.finding) r
        WHERE r.reason = 'dispute') d
    WHERE d.position > since
      AND NOT EXISTS (SELECT FROM gavel.live_rulings r
                      WHERE (r.finding, r.review, r.repository) = (d.subject, in_review, repo)
                        AND r.by_lead AND r.kind <> 'dispute' AND r.position > d.position)
      AND NOT EXISTS (SELECT FROM gavel.entries e
                      WHERE (e.review, e.repository, e.kind, e.role) = (in_review, repo, 'challenge-waived', 'lead')
                        AND (gavel.parse(e.body) #>> '{act,challenge}' = d.challenge
                             OR gavel.parse(e.body) #> '{act,more}' ? d.challenge)
                        AND NOT gavel.is_undone(repo, e.id)));

CREATE FUNCTION gavel.is_approved(repo text, in_review text, proposal text) RETURNS boolean LANGUAGE sql
RETURN EXISTS (SELECT FROM gavel.entries
               WHERE (review, kind, repository) = (in_review, 'approved', repo) AND refusal IS NULL
                 AND gavel.parse(body) #>> '{act,proposal}' = proposal AND NOT gavel.is_undone(repo, id));

-- A ruling also passes to a like finding under another id, and a dismissal even to one in another review.
CREATE FUNCTION gavel.objection_to_ruling(repo text, in_review text, act jsonb) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    decided text := coalesce(act #>> '{decision,kind}', 'uphold');
    named text[] := gavel.texts(act -> 'replaces');
    about jsonb;
    held record;
BEGIN
    -- Anybody may send a finding to the leads. With an end date, that would lapse and leave it free.
    IF decided = 'dispute' AND NOT act -> 'decision' ? 'until' THEN
        RETURN NULL;
    END IF;
    FOR about IN SELECT jsonb_array_elements(act -> 'findings') LOOP
        IF gavel.is_deadlocked(repo, in_review, about ->> 'id') OR EXISTS (
            SELECT FROM gavel.deadlocks d
            WHERE ((d.kin = about ->> 'kin' AND d.review = in_review)
                   OR (d.likeness = about ->> 'likeness' AND d.review <> in_review AND decided = 'dismiss'))
              AND d.repository = repo AND NOT EXISTS (
                SELECT FROM gavel.live_rulings r
                WHERE (r.finding, r.review, r.repository) = (d.subject, d.review, repo) AND r.by_lead)) THEN
            RETURN 'dispute';
        END IF;
    END LOOP;
    -- One that replaces nothing ends nothing: if it differs from what holds, it makes a dispute.
    FOR held IN
        SELECT r.* FROM (SELECT DISTINCT finding FROM gavel.rulings
                         WHERE entry = ANY (named) AND (review, repository) = (in_review, repo)) f,
                        gavel.reserved(repo, in_review, f.finding) r
        WHERE r.entry = ANY (named) ORDER BY r.reason DESC
    LOOP
        IF EXISTS (SELECT FROM jsonb_array_elements(act -> 'findings') f
                   WHERE (f ->> 'id' = held.finding OR f ->> 'kin' = held.kin OR f ->> 'code_key' = held.code_key)
                     AND gavel.overlap(held.kind, held.code_key, held.raised_in, decided,
                                       coalesce(f ->> 'code_key', ''), coalesce(f ->> 'raised_in', ''))) THEN
            RETURN held.reason;
        END IF;
    END LOOP;
    RETURN NULL;
END $$;

CREATE FUNCTION gavel.objection_to_response(repo text, in_review text, act jsonb) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    about text := coalesce(nullif(act #>> '{finding,id}', ''), act ->> 'challenge');
BEGIN
    -- A response has an entry for each challenge that it answers, and the first may have made the dispute.
    IF EXISTS (SELECT FROM gavel.entries e JOIN gavel.deadlocks d ON (d.round, d.repository) = (e.id, e.repository)
               WHERE (e.id, e.repository, e.login, d.subject) = (act ->> 'same_as', repo, session_user, about)
                 AND gavel.parse(e.body) #> '{act,response}' = act -> 'response'
                 AND (act ->> 'outcome' = 'accepted' AND act #>> '{response,resolution}' = 'withdrawn') IS NOT TRUE
                 AND NOT EXISTS (SELECT FROM gavel.answers a
                                 WHERE (a.challenge, a.round) = (act ->> 'challenge', e.id))) THEN
        RETURN (SELECT min(reason) FROM gavel.reserved(repo, in_review, about));
    END IF;
    IF act ? 'evidence' THEN
        RETURN gavel.objection_to_moving(repo, in_review, about);
    END IF;
    RETURN CASE WHEN gavel.is_deadlocked(repo, in_review, about) THEN 'dispute' END;
END $$;

CREATE FUNCTION gavel.objection_to_undo(repo text, doc jsonb) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    target gavel.entries;
    objection text;
BEGIN
    FOR target IN SELECT * FROM gavel.entries
                  WHERE id = ANY (gavel.texts(doc #> '{act,entries}')) AND repository = repo AND refusal IS NULL LOOP
        -- A comparison of the reports is made afresh with whatever it followed from.
        IF target.kind NOT IN ('cross-validated', 'carried-over')
           AND (target.role = 'lead' OR (target.login <> session_user AND target.store <> doc ->> 'store')) THEN
            RETURN 'not-yours';
        END IF;
        IF target.kind = 'undone' THEN
            -- What this brings back is judged as if it were new.
            SELECT max(gavel.objection(repo, 'reviewer', gavel.parse(e.body))) INTO objection FROM gavel.entries e
            WHERE e.id = ANY (gavel.texts(gavel.parse(target.body) #> '{act,entries}')) AND e.repository = repo
              AND e.refusal IS NULL;
        ELSIF target.kind IN ('responded', 'rebutted', 'defence-judged', 'placed') THEN
            objection := gavel.objection(repo, 'reviewer', gavel.parse(target.body));
        ELSIF target.kind IN ('cycle-opened', 'report-taken', 'examined', 'finding-added')
              AND gavel.has_open_dispute(repo, target.review, target.position) THEN
            objection := 'dispute';
        END IF;
        IF objection IS NOT NULL THEN
            RETURN objection;
        END IF;
    END LOOP;
    RETURN NULL;
END $$;

-- Why a role may not write an entry, as one of the codes in model/refusal.cpp. Null if it may.
CREATE FUNCTION gavel.objection(repo text, as_role text, doc jsonb) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    act jsonb := doc -> 'act';
    act_kind text := doc ->> 'kind';
    in_review text := doc ->> 'review';
    named text;
BEGIN
    IF as_role = 'lead' THEN
        RETURN NULL;
    END IF;
    IF as_role = 'ci' AND act_kind NOT IN (
        'configured', 'cycle-opened', 'cycle-planned', 'report-taken', 'cross-validated', 'examined', 'checks-run',
        'panel-convened', 'model-called', 'panel-ended', 'persona-noted', 'coverage-declared', 'responded',
        'defence-judged', 'verified', 'handed-back', 'proposed', 'gate-decided', 'notarised', 'carried-over', 'linked',
        'published') THEN
        RETURN 'ci';
    END IF;
    -- Otherwise an entry could be sent ahead of the dispute that it ends.
    FOREACH named IN ARRAY gavel.texts(CASE act_kind WHEN 'ruled' THEN act -> 'replaces'
                                                     WHEN 'undone' THEN act -> 'entries' END) LOOP
        IF NOT EXISTS (SELECT FROM gavel.entries
                       WHERE (id, repository) = (named, repo) AND time < (doc ->> 'time')::bigint) THEN
            RETURN 'unseen';
        END IF;
    END LOOP;

    CASE act_kind
    WHEN 'ruled' THEN
        RETURN gavel.objection_to_ruling(repo, in_review, act);
    WHEN 'undone' THEN
        RETURN gavel.objection_to_undo(repo, doc);
    WHEN 'responded' THEN
        RETURN gavel.objection_to_response(repo, in_review, act);
    WHEN 'challenge-waived', 'defence-judged', 'rebutted' THEN
        RETURN (SELECT 'dispute' FROM gavel.deadlocks
                WHERE challenge = ANY (gavel.texts(act -> 'more') || (act ->> 'challenge'))
                  AND (review, repository) = (in_review, repo) LIMIT 1);
    WHEN 'placed', 'finding-added' THEN
        RETURN gavel.objection_to_moving(repo, in_review, coalesce(act #>> '{finding,id}', act ->> 'finding'));
    WHEN 'report-excluded' THEN
        RETURN CASE WHEN gavel.has_open_dispute(repo, in_review, 0) THEN 'dispute' END;
    WHEN 'gate-answered' THEN
        RETURN 'gate';
    WHEN 'approved' THEN
        RETURN 'approval';
    WHEN 'applied' THEN
        RETURN CASE WHEN NOT gavel.is_approved(repo, in_review, act ->> 'proposal') THEN 'approval' END;
    WHEN 'rejected' THEN
        RETURN CASE WHEN gavel.is_approved(repo, in_review, act ->> 'proposal') THEN 'approval' END;
    WHEN 'proposed' THEN
        -- Another patch under a known hash would take over its approval.
        RETURN (SELECT 'approval' FROM gavel.entries e, gavel.parse(e.body) earlier
                WHERE (e.review, e.kind, e.repository) = (in_review, 'proposed', repo) AND e.refusal IS NULL
                  AND earlier #> '{act,proposal,hash}' = act #> '{proposal,hash}'
                  AND earlier #> '{act,proposal,patch}' IS DISTINCT FROM act #> '{proposal,patch}' LIMIT 1);
    ELSE
        RETURN NULL;
    END CASE;
END $$;
