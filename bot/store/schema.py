"""The tables of the first format, and what each later one changes."""

APPLICATION_ID = int.from_bytes(b"MCTL")

FIRST_FORMAT = """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        guild_id INTEGER NOT NULL,
        channel_id INTEGER NOT NULL,
        name TEXT NOT NULL,
        host_id INTEGER NOT NULL,
        ruleset TEXT NOT NULL,
        options TEXT NOT NULL,
        seats INTEGER NOT NULL,
        language TEXT NOT NULL,
        status TEXT NOT NULL,
        step INTEGER NOT NULL DEFAULT 0,
        notice_id INTEGER,
        computers_due INTEGER NOT NULL DEFAULT 0,
        reaction_hours INTEGER NOT NULL,
        times_secondaries INTEGER NOT NULL,
        reminder_hours INTEGER NOT NULL,
        paused_since INTEGER
    );
    CREATE UNIQUE INDEX one_game_per_channel ON games (channel_id) WHERE status != 'closed';
    CREATE INDEX games_by_channel ON games (channel_id);
    CREATE INDEX games_by_guild ON games (guild_id) WHERE status != 'closed';
    CREATE INDEX games_with_computers_due ON games (id) WHERE computers_due;

    CREATE TABLE players (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        place INTEGER NOT NULL,
        user_id INTEGER,
        name TEXT NOT NULL,
        seat TEXT,
        colour TEXT,
        PRIMARY KEY (game_id, place),
        UNIQUE (user_id, game_id)
    ) WITHOUT ROWID;

    CREATE TABLE founders (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        user_id INTEGER NOT NULL
    );

    CREATE TABLE hands_seen (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        user_id INTEGER NOT NULL,
        colour TEXT,
        PRIMARY KEY (game_id, user_id)
    ) WITHOUT ROWID;

    CREATE TABLE awaited (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat TEXT NOT NULL,
        since INTEGER NOT NULL,
        counted_from INTEGER NOT NULL,
        reminded INTEGER NOT NULL,
        warned INTEGER,
        paused_for INTEGER NOT NULL,
        topic TEXT,
        question TEXT,
        idle INTEGER NOT NULL,
        delay INTEGER NOT NULL,
        PRIMARY KEY (game_id, seat)
    ) WITHOUT ROWID;
    CREATE INDEX warned_seats ON awaited (game_id) WHERE warned IS NOT NULL;

    CREATE TABLE waited (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        step INTEGER NOT NULL,
        seat TEXT NOT NULL,
        seconds INTEGER NOT NULL,
        PRIMARY KEY (game_id, step, seat)
    ) WITHOUT ROWID;

    CREATE TABLE timers (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        due INTEGER,
        calls TEXT NOT NULL
    );
    CREATE INDEX timers_by_due ON timers (due);

    CREATE TABLE pulse (at INTEGER NOT NULL);

    CREATE TABLE steps (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        kind TEXT NOT NULL,
        at INTEGER NOT NULL,
        seat TEXT,
        user_id INTEGER,
        restores INTEGER,
        irreversible INTEGER NOT NULL,
        milestone INTEGER NOT NULL,
        public INTEGER NOT NULL,
        base INTEGER NOT NULL,
        command TEXT,
        log BLOB NOT NULL,
        snapshot BLOB NOT NULL,
        PRIMARY KEY (game_id, number)
    );

    CREATE TABLE drafts (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat TEXT NOT NULL,
        slot TEXT NOT NULL,
        draft TEXT NOT NULL,
        PRIMARY KEY (game_id, seat, slot)
    ) WITHOUT ROWID;

    CREATE TABLE outbox (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat TEXT,
        item TEXT NOT NULL,
        attempts INTEGER NOT NULL DEFAULT 0,
        due INTEGER NOT NULL DEFAULT 0,
        sent INTEGER NOT NULL DEFAULT 0,
        shut_out INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX outbox_by_address ON outbox (game_id, seat);

    CREATE TABLE users (
        id INTEGER PRIMARY KEY,
        dm_channel_id INTEGER,
        dms_closed_until INTEGER NOT NULL DEFAULT 0
    );

    CREATE TABLE preferences (
        user_id INTEGER PRIMARY KEY,
        time_zone TEXT,
        quiet_from INTEGER,
        quiet_until INTEGER,
        away_from INTEGER NOT NULL DEFAULT 0,
        away_until INTEGER NOT NULL DEFAULT 0,
        passes_when_idle INTEGER NOT NULL DEFAULT 0,
        language TEXT,
        locale TEXT
    );

    CREATE TABLE synced_commands (
        application_id INTEGER PRIMARY KEY,
        digest TEXT NOT NULL
    );
"""

SECOND_FORMAT = """
    CREATE TABLE proposals (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        key TEXT NOT NULL,
        user_id INTEGER NOT NULL,
        name TEXT NOT NULL,
        manages_server INTEGER NOT NULL,
        present INTEGER NOT NULL,
        target INTEGER,
        fix TEXT
    );

    ALTER TABLE awaited ADD COLUMN shut_out INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE awaited ADD COLUMN unnamed INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE preferences ADD COLUMN takes_direct_messages INTEGER NOT NULL DEFAULT 1;
    CREATE INDEX outbox_by_seat ON outbox (seat);
    ALTER TABLE games ADD COLUMN whispers INTEGER NOT NULL DEFAULT 1;

    CREATE TABLE collections (
        ruleset TEXT NOT NULL,
        kind TEXT NOT NULL,
        user_id INTEGER NOT NULL,
        name TEXT NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (ruleset, kind, user_id, name)
    ) WITHOUT ROWID;

    CREATE TABLE brought (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        user_id INTEGER NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (game_id, user_id)
    ) WITHOUT ROWID;

    CREATE TABLE absences (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        identity TEXT NOT NULL,
        user_id INTEGER NOT NULL,
        name TEXT NOT NULL,
        until INTEGER NOT NULL,
        PRIMARY KEY (game_id, identity)
    ) WITHOUT ROWID;
    CREATE INDEX absences_by_end ON absences (until);
    ALTER TABLE outbox ADD COLUMN shown INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE outbox ADD COLUMN quiet INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX outbox_to_deliver ON outbox (game_id, seat, due) WHERE NOT shown;
    ALTER TABLE games ADD COLUMN pins_map INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN map_id INTEGER;
    ALTER TABLE games ADD COLUMN level TEXT NOT NULL DEFAULT 'easy';
    ALTER TABLE games ADD COLUMN computers_stuck INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE timers ADD COLUMN standing TEXT NOT NULL DEFAULT '{}';

    CREATE TABLE web_keys (
        digest BLOB NOT NULL UNIQUE,
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        user_id INTEGER NOT NULL,
        kind TEXT NOT NULL,
        until INTEGER NOT NULL
    );
    CREATE INDEX web_keys_by_owner ON web_keys (game_id, user_id);
    CREATE INDEX web_keys_by_end ON web_keys (until);

    UPDATE games SET host_id = coalesce(
        (SELECT user_id FROM players WHERE game_id = games.id AND user_id IS NOT NULL ORDER BY place), host_id
    ) WHERE status != 'closed' AND NOT EXISTS (SELECT 1 FROM players WHERE game_id = games.id AND user_id = host_id);
"""
