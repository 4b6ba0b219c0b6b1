PRAGMA application_id = 1684892014;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE drills (
        position TEXT PRIMARY KEY,
        pattern TEXT NOT NULL,
        streak INTEGER NOT NULL,
        due REAL NOT NULL
    );
CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        started_at REAL NOT NULL,
        result TEXT NOT NULL,
        in_progress INTEGER NOT NULL,
        time_ms INTEGER NOT NULL,
        bbbv INTEGER NOT NULL,
        solved_bbbv INTEGER NOT NULL,
        clicks INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        known_board INTEGER NOT NULL,
        one_click INTEGER NOT NULL,
        start INTEGER NOT NULL,
        source TEXT NOT NULL,
        player TEXT NOT NULL,
        own INTEGER NOT NULL,
        rows INTEGER NOT NULL,
        columns INTEGER NOT NULL,
        mines INTEGER NOT NULL,
        first_click TEXT NOT NULL,
        mode TEXT NOT NULL,
        logic TEXT NOT NULL,
        classroom INTEGER NOT NULL,
        seed TEXT NOT NULL DEFAULT '0',
        moves INTEGER NOT NULL DEFAULT 0,
        pointer INTEGER NOT NULL DEFAULT 0,
        fingerprint TEXT,
        owner TEXT NOT NULL DEFAULT '',
        reviewed INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "games" VALUES(1,'ce92f81470a8f6a3660ed915394a62f2',1.79816709026903581618e+09,'won',0,20000,9,9,18,0,0,0,40,'','',1,9,9,10,'safe','classic','any',0,'1',18,0,'3b68e971b4c7a810c8abd7416e297b4c','36e0b439630094ad',0);
INSERT INTO "games" VALUES(2,'66aa84e6647c2a2bcd925dc2d452e8b1',1.79816709027120852468e+09,'unfinished',1,2500,0,0,0,0,1,0,6,'','',1,3,3,2,'any','classic','any',0,'0',2,3,NULL,'36e0b439630094ad',0);
CREATE TABLE lapses (
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        pattern TEXT NOT NULL,
        lost_game INTEGER NOT NULL,
        time_ms INTEGER NOT NULL,
        PRIMARY KEY (game, number)
    );
CREATE TABLE parts (game INTEGER NOT NULL, data BLOB NOT NULL);
INSERT INTO "parts" VALUES(1,X'789C4DCF410AC2301005D0BBFC7516D3649A89B98A7421D84541ADA8B829BDBB09CA7C3390BC04F287D9705DDFF313F52841257C2B4A5BED1C8A339A53D53926671EC94CF25B6698B1850D6424D9C2986B7F090767F9854D0197D37246DD20A810D1FEAAA9EF1253D17EC71E705F97DB6B7EB491A7FD03C0D33526');
INSERT INTO "parts" VALUES(2,X'789CAB56CACD2F4B2D56B28A36D031D33188D551CA49CC4C51B2AA56D23554B2524A34303050AAD5512AC8CFCC2B492D022A8BAD05007E970EF7');
INSERT INTO "parts" VALUES(2,X'789CAB56CACD2F4B2D56B28A36D431D03132353088D551CA49CC4C51B2AAAED5512AC8CFCC2B492D024A83A4742C742C626B018C480F07');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('theme','"dark"');
INSERT INTO "settings" VALUES('keys','{"flag": "G"}');
INSERT INTO "settings" VALUES('rules','[16, 30, 99, "safe", "fair", "any", false]');
INSERT INTO "settings" VALUES('window','[16, 30, 990, 680]');
CREATE INDEX games_by_date ON games (started_at);
CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE INDEX games_in_progress ON games (started_at) WHERE in_progress;
CREATE INDEX games_by_kind ON games (
        own, in_progress, rows, columns, mines, mode, logic,
        started_at, result, time_ms, assisted, known_board, one_click
    );
CREATE INDEX parts_by_game ON parts (game);
COMMIT;
