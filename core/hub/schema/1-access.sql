-- SPDX-License-Identifier: MIT

-- The right to use the schema is what lets a login in, so a hub needs no roles that the whole cluster would share.

CREATE FUNCTION gavel.admit(member text, as_role text, repo text, known_as text[], verifier text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO gavel.members VALUES (member, repo, as_role, known_as)
    ON CONFLICT (login, repository) DO UPDATE
    SET role = as_role, aliases = CASE WHEN known_as = '{}' THEN members.aliases ELSE known_as END;
    IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = member) THEN
        EXECUTE format('CREATE ROLE %I LOGIN', member);
    END IF;
    IF verifier <> '' THEN
        EXECUTE format('ALTER ROLE %I PASSWORD %L', member, verifier);
    END IF;
    EXECUTE format('GRANT CONNECT ON DATABASE %I TO %I', current_database(), member);
    EXECUTE format('GRANT USAGE ON SCHEMA gavel TO %I', member);
END $$;

CREATE FUNCTION gavel.dismiss(member text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM gavel.members WHERE login = member;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    IF member <> current_user AND EXISTS (SELECT FROM pg_roles WHERE rolname = member) THEN
        EXECUTE format('REVOKE USAGE ON SCHEMA gavel FROM %I', member);
    END IF;
    RETURN true;
END $$;

REVOKE ALL ON ALL FUNCTIONS IN SCHEMA gavel FROM PUBLIC;
GRANT EXECUTE ON FUNCTION gavel.role_in, gavel.enter, gavel.keep, gavel.append TO PUBLIC;
GRANT SELECT ON gavel.hub, gavel.members, gavel.repositories, gavel.stores, gavel.blobs, gavel.entries TO PUBLIC;

ALTER TABLE gavel.repositories ENABLE ROW LEVEL SECURITY;
ALTER TABLE gavel.stores ENABLE ROW LEVEL SECURITY;
ALTER TABLE gavel.blobs ENABLE ROW LEVEL SECURITY;
ALTER TABLE gavel.entries ENABLE ROW LEVEL SECURITY;
CREATE POLICY members ON gavel.repositories FOR SELECT USING (gavel.role_in(name) IS NOT NULL);
CREATE POLICY members ON gavel.stores FOR SELECT USING (repository IN (SELECT name FROM gavel.repositories));
CREATE POLICY members ON gavel.blobs FOR SELECT USING (repository IN (SELECT name FROM gavel.repositories));
CREATE POLICY members ON gavel.entries FOR SELECT USING (repository IN (SELECT name FROM gavel.repositories));
