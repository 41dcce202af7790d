-- A club's database as version 0.3.0 left it, with a row in every table. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    puzzle_id INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    choice INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    points INTEGER NOT NULL,
    answered_at INTEGER NOT NULL,
    day TEXT NOT NULL,
    season INTEGER, -- null unless the answer counts on the leaderboard
    UNIQUE (puzzle_id, user_id)
);
INSERT INTO "answers" VALUES(1,1,$member,0,1,100,1767225600,'2026-01-01',1);
INSERT INTO "answers" VALUES(2,2,$member,1,0,0,1767225600,'2026-01-01',1);
INSERT INTO "answers" VALUES(3,3,$member,0,1,300,1767225600,'2026-01-01',1);
INSERT INTO "answers" VALUES(4,4,$member,1,1,0,1767225600,'2026-01-01',NULL);
INSERT INTO "answers" VALUES(5,5,$member,2,1,30,1767225605,'2026-01-01',1);
INSERT INTO "answers" VALUES(6,5,$admin,3,0,0,1767225605,'2026-01-01',1);
INSERT INTO "answers" VALUES(7,6,$member,3,1,60,1767225637,'2026-01-01',1);
INSERT INTO "answers" VALUES(8,6,$admin,0,0,0,1767225637,'2026-01-01',1);
INSERT INTO "answers" VALUES(9,7,$member,3,1,89,1767225655,'2026-01-01',1);
INSERT INTO "answers" VALUES(10,7,$admin,0,0,0,1767225655,'2026-01-01',1);
CREATE TABLE dailies (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    day TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    sending_since INTEGER, rules TEXT, -- null once the post is known to be out
    PRIMARY KEY (server_id, number),
    UNIQUE (server_id, day)
) WITHOUT ROWID;
INSERT INTO "dailies" VALUES($server,1,'2026-01-01',$channel,NULL,NULL);
CREATE TABLE daily_schedules (
    server_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    time TEXT NOT NULL, -- 21:30
    zone TEXT NOT NULL, -- Asia/Tokyo or UTC+05:30
    language TEXT NOT NULL, -- the admin's, for a server that has chosen none
    role_id INTEGER,
    thread INTEGER NOT NULL,
    stopped TEXT, -- why, or null while it runs
    due_at INTEGER NOT NULL DEFAULT 0 -- when to look at it next
, topics TEXT);
INSERT INTO "daily_schedules" VALUES($server,$channel,'00:00','UTC','en',NULL,0,NULL,1767312000,'riichi,kan,scoring');
CREATE TABLE deletions (
    mark INTEGER PRIMARY KEY, -- random, to tell one deletion from another in any copy of the database
    digest BLOB NOT NULL -- of the user's id
);
INSERT INTO "deletions" VALUES(-6952270858339817473,X'ED9D74D3B7D2498646A372A096876242');
CREATE TABLE exams (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    topic TEXT NOT NULL, -- or 'any'
    rules TEXT NOT NULL, -- as the `rules` option takes them
    finished INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "exams" VALUES(1,$admin,'any','ema2025 red_fives=true',0);
CREATE TABLE house_notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    topic TEXT,
    text TEXT NOT NULL
);
INSERT INTO "house_notes" VALUES(1,$server,'kan-in-riichi','Say it aloud');
CREATE TABLE house_rules (
    server_id INTEGER REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER,
    user_id INTEGER UNIQUE REFERENCES users ON DELETE CASCADE,
    preset TEXT NOT NULL,
    changes TEXT NOT NULL, -- a JSON object: option name to the value's spelling
    CHECK ((server_id IS NULL) != (user_id IS NULL)),
    CHECK (channel_id IS NULL OR server_id IS NOT NULL)
);
INSERT INTO "house_rules" VALUES($server,NULL,NULL,'ema2025','{"red_fives": "true"}');
INSERT INTO "house_rules" VALUES(NULL,NULL,$member,'tenhou3','{}');
CREATE TABLE migrations (number INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
INSERT INTO "migrations" VALUES(3);
INSERT INTO "migrations" VALUES(4);
INSERT INTO "migrations" VALUES(5);
INSERT INTO "migrations" VALUES(6);
CREATE TABLE players (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    name TEXT NOT NULL, shared_daily INTEGER,
    PRIMARY KEY (server_id, user_id)
) WITHOUT ROWID;
INSERT INTO "players" VALUES($server,$admin,'admin',NULL);
INSERT INTO "players" VALUES($server,$member,'member',1);
CREATE TABLE public_channels (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, channel_id)
) WITHOUT ROWID;
INSERT INTO "public_channels" VALUES($server,$channel);
CREATE TABLE published_pages (
    message_id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    posted_in INTEGER NOT NULL,
    channel_id INTEGER NOT NULL, -- whose rules it shows: for a thread, its channel
    language TEXT NOT NULL
, shown TEXT NOT NULL DEFAULT '', stale INTEGER NOT NULL DEFAULT 0);
INSERT INTO "published_pages" VALUES(1456074443980800073,$server,$channel,$channel,'en','6d0f351c05c8f37d',0);
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER REFERENCES servers ON DELETE CASCADE,
    daily INTEGER,
    race_id INTEGER REFERENCES races ON DELETE CASCADE,
    user_id INTEGER REFERENCES users ON DELETE CASCADE,
    position INTEGER NOT NULL, -- in its daily challenge or race, from 1
    kind TEXT NOT NULL,
    trap TEXT NOT NULL,
    content TEXT NOT NULL, exam_id INTEGER REFERENCES exams ON DELETE CASCADE, -- JSON: the question, the choices, the right one and the ruleset
    FOREIGN KEY (server_id, daily) REFERENCES dailies ON DELETE CASCADE,
    CHECK ((daily IS NOT NULL) + (race_id IS NOT NULL) + (user_id IS NOT NULL) = 1),
    CHECK ((server_id IS NULL) != (user_id IS NULL))
);
INSERT INTO "puzzles" VALUES(1,$server,1,NULL,NULL,1,'kan','called_kan','{"format":1,"kind":"kan","level":"easy","trap":"called_kan","question":"/kan hand:406m11122233s77z tile:2s riichi:true from:draw wall:10 kans:0 rules:ema2025 red_fives=true","choices":[[],["2s"]],"right":0,"preset":"ema2025","rules":{"players":"4","red_fives":"true","open_tanyao":"true","ippatsu":"true","ura_dora":"true","kan_dora":"true","multiple_ron":"all","kan_in_riichi":"readings","riichi_min_wall":"one_tile","riichi_min_points":"none","kiriage":"true","furiten_riichi":"allowed","riichi_skipped_win":"furiten","temporary_furiten_ends":"own_turn","open_kan_dora":"at_once","chombo":"minus_20","four_riichi_aborts":"false","four_kans_abort":"false","open_riichi":"false","tsumo_only_riichi":"off","super_ippatsu":"false","tsubame_gaeshi":"false","kan_in_riichi_required":"false","sticks_go_to":"any_winner","multiple_ron_sticks":"own_back","leftover_sticks":"first_place","stick_paid":"at_once_refunded","riichi_check":"at_draw","fifth_tile":"concealed_and_melds","double_wind_fu":"2","renhou":"true","counted_yakuman":"false","yakuman_stack":"false","double_yakuman":"false","kokushi_robs_closed_kan":"true"},"rules_shown":["kan_in_riichi"]}',NULL);
INSERT INTO "puzzles" VALUES(2,$server,1,NULL,NULL,2,'bonus','call_and_ippatsu','{"format":1,"kind":"bonus","level":"medium","trap":"call_and_ippatsu","question":"/win hand:1236778899m77s5z by:tsumo riichi:false discards:9p16z8s2p2s7p2z events:me draws 9m, me riichi 5z, south 1s, north pons 1s, north 6s, me draws 9m seat:east round:south rules:ema2025 red_fives=true","choices":[[],["ippatsu"]],"right":0,"preset":"ema2025","rules":{"players":"4","red_fives":"true","open_tanyao":"true","ippatsu":"true","ura_dora":"true","kan_dora":"true","multiple_ron":"all","kan_in_riichi":"readings","riichi_min_wall":"one_tile","riichi_min_points":"none","kiriage":"true","furiten_riichi":"allowed","riichi_skipped_win":"furiten","temporary_furiten_ends":"own_turn","open_kan_dora":"at_once","chombo":"minus_20","four_riichi_aborts":"false","four_kans_abort":"false","open_riichi":"false","tsumo_only_riichi":"off","super_ippatsu":"false","tsubame_gaeshi":"false","kan_in_riichi_required":"false","sticks_go_to":"any_winner","multiple_ron_sticks":"own_back","leftover_sticks":"first_place","stick_paid":"at_once_refunded","riichi_check":"at_draw","fifth_tile":"concealed_and_melds","double_wind_fu":"2","renhou":"true","counted_yakuman":"false","yakuman_stack":"false","double_yakuman":"false","kokushi_robs_closed_kan":"true"},"rules_shown":[]}',NULL);
INSERT INTO "puzzles" VALUES(3,$server,1,NULL,NULL,3,'furiten','own_call','{"format":1,"kind":"furiten","level":"hard","trap":"own_call","question":"/furiten hand:56777889p234s55z discards:637z9s2m1z events:east 6p, south 5z, me pons 5z, me discards 9p, east 2m seat:north riichi:false rules:ema2025 red_fives=true","choices":[[],["discard"],["temporary"],["riichi"]],"right":0,"preset":"ema2025","rules":{"players":"4","red_fives":"true","open_tanyao":"true","ippatsu":"true","ura_dora":"true","kan_dora":"true","multiple_ron":"all","kan_in_riichi":"readings","riichi_min_wall":"one_tile","riichi_min_points":"none","kiriage":"true","furiten_riichi":"allowed","riichi_skipped_win":"furiten","temporary_furiten_ends":"own_turn","open_kan_dora":"at_once","chombo":"minus_20","four_riichi_aborts":"false","four_kans_abort":"false","open_riichi":"false","tsumo_only_riichi":"off","super_ippatsu":"false","tsubame_gaeshi":"false","kan_in_riichi_required":"false","sticks_go_to":"any_winner","multiple_ron_sticks":"own_back","leftover_sticks":"first_place","stick_paid":"at_once_refunded","riichi_check":"at_draw","fifth_tile":"concealed_and_melds","double_wind_fu":"2","renhou":"true","counted_yakuman":"false","yakuman_stack":"false","double_yakuman":"false","kokushi_robs_closed_kan":"true"},"rules_shown":[]}',NULL);
INSERT INTO "puzzles" VALUES(4,NULL,NULL,NULL,$member,1,'kan','hidden_wait','{"format":1,"kind":"kan","level":"medium","trap":"hidden_wait","question":"/kan hand:34456888p77789s riichi:true from:draw wall:16 kans:0 rules:ema2025 red_fives=true","choices":[[],["8p"],["7s"],["8p","7s"]],"right":1,"preset":"ema2025","rules":{"players":"4","red_fives":"true","open_tanyao":"true","ippatsu":"true","ura_dora":"true","kan_dora":"true","multiple_ron":"all","kan_in_riichi":"readings","riichi_min_wall":"one_tile","riichi_min_points":"none","kiriage":"true","furiten_riichi":"allowed","riichi_skipped_win":"furiten","temporary_furiten_ends":"own_turn","open_kan_dora":"at_once","chombo":"minus_20","four_riichi_aborts":"false","four_kans_abort":"false","open_riichi":"false","tsumo_only_riichi":"off","super_ippatsu":"false","tsubame_gaeshi":"false","kan_in_riichi_required":"false","sticks_go_to":"any_winner","multiple_ron_sticks":"own_back","leftover_sticks":"first_place","stick_paid":"at_once_refunded","riichi_check":"at_draw","fifth_tile":"concealed_and_melds","double_wind_fu":"2","renhou":"true","counted_yakuman":"false","yakuman_stack":"false","double_yakuman":"false","kokushi_robs_closed_kan":"true"},"rules_shown":["kan_in_riichi"]}',NULL);
INSERT INTO "puzzles" VALUES(5,$server,NULL,1,NULL,1,'furiten','passed_tile','{"format":1,"kind":"furiten","level":"easy","trap":"passed_tile","question":"/furiten hand:123m12334p66777z discards:3z9p42z7s5z2s3z events:south 5p, west 9m seat:east riichi:false rules:ema2025 red_fives=true","choices":[[],["discard"],["temporary"],["riichi"]],"right":2,"preset":"ema2025","rules":{"players":"4","red_fives":"true","open_tanyao":"true","ippatsu":"true","ura_dora":"true","kan_dora":"true","multiple_ron":"all","kan_in_riichi":"readings","riichi_min_wall":"one_tile","riichi_min_points":"none","kiriage":"true","furiten_riichi":"allowed","riichi_skipped_win":"furiten","temporary_furiten_ends":"own_turn","open_kan_dora":"at_once","chombo":"minus_20","four_riichi_aborts":"false","four_kans_abort":"false","open_riichi":"false","tsumo_only_riichi":"off","super_ippatsu":"false","tsubame_gaeshi":"false","kan_in_riichi_required":"false","sticks_go_to":"any_winner","multiple_ron_sticks":"own_back","leftover_sticks":"first_place","stick_paid":"at_once_refunded","riichi_check":"at_draw","fifth_tile":"concealed_and_melds","double_wind_fu":"2","renhou":"true","counted_yakuman":"false","yakuman_stack":"false","double_yakuman":"false","kokushi_robs_closed_kan":"true"},"rules_shown":[]}',NULL);
INSERT INTO "puzzles" VALUES(6,$server,NULL,1,NULL,2,'sticks','last_hand','{"format":1,"kind":"sticks","level":"medium","trap":"last_hand","question":"/table events:south riichi 5z, west 5z, north pons 5z, north 4s, east riichi 3z, south 2m, west 5m, north 2p, east 3s, wall ends, game ends sticks:2 honba:5 rules:ema2025 red_fives=true","choices":[[],["east","south"],["east","east","east","east"],["first_place"]],"right":3,"preset":"ema2025","rules":{"players":"4","red_fives":"true","open_tanyao":"true","ippatsu":"true","ura_dora":"true","kan_dora":"true","multiple_ron":"all","kan_in_riichi":"readings","riichi_min_wall":"one_tile","riichi_min_points":"none","kiriage":"true","furiten_riichi":"allowed","riichi_skipped_win":"furiten","temporary_furiten_ends":"own_turn","open_kan_dora":"at_once","chombo":"minus_20","four_riichi_aborts":"false","four_kans_abort":"false","open_riichi":"false","tsumo_only_riichi":"off","super_ippatsu":"false","tsubame_gaeshi":"false","kan_in_riichi_required":"false","sticks_go_to":"any_winner","multiple_ron_sticks":"own_back","leftover_sticks":"first_place","stick_paid":"at_once_refunded","riichi_check":"at_draw","fifth_tile":"concealed_and_melds","double_wind_fu":"2","renhou":"true","counted_yakuman":"false","yakuman_stack":"false","double_yakuman":"false","kokushi_robs_closed_kan":"true"},"rules_shown":["leftover_sticks"]}',NULL);
INSERT INTO "puzzles" VALUES(7,$server,NULL,1,NULL,3,'riichi','fifth_tile','{"format":1,"kind":"riichi","level":"hard","trap":"fifth_tile","question":"/riichi hand:11334445777m [2222m] discards:2s2p63z9m1s2z8p5z4s points:14400 wall:27 rules:ema2025 red_fives=true","choices":[["5m"],["3m","5m"],["4m","5m"],["3m","4m","5m"]],"right":3,"preset":"ema2025","rules":{"players":"4","red_fives":"true","open_tanyao":"true","ippatsu":"true","ura_dora":"true","kan_dora":"true","multiple_ron":"all","kan_in_riichi":"readings","riichi_min_wall":"one_tile","riichi_min_points":"none","kiriage":"true","furiten_riichi":"allowed","riichi_skipped_win":"furiten","temporary_furiten_ends":"own_turn","open_kan_dora":"at_once","chombo":"minus_20","four_riichi_aborts":"false","four_kans_abort":"false","open_riichi":"false","tsumo_only_riichi":"off","super_ippatsu":"false","tsubame_gaeshi":"false","kan_in_riichi_required":"false","sticks_go_to":"any_winner","multiple_ron_sticks":"own_back","leftover_sticks":"first_place","stick_paid":"at_once_refunded","riichi_check":"at_draw","fifth_tile":"concealed_and_melds","double_wind_fu":"2","renhou":"true","counted_yakuman":"false","yakuman_stack":"false","double_yakuman":"false","kokushi_robs_closed_kan":"true"},"rules_shown":["fifth_tile"]}',NULL);
INSERT INTO "puzzles" VALUES(8,NULL,NULL,NULL,$admin,1,'ron','own_discard','{"format":1,"kind":"ron","level":"easy","trap":"own_discard","question":"/win hand:33406m40667p (567s) by:ron riichi:false discards:7z5p1m31z9s6z1p6s events:north 5p seat:east round:east rules:ema2025 red_fives=true","choices":[[],["furiten"],["no_yaku"]],"right":1,"preset":"ema2025","rules":{"players":"4","red_fives":"true","open_tanyao":"true","ippatsu":"true","ura_dora":"true","kan_dora":"true","multiple_ron":"all","kan_in_riichi":"readings","riichi_min_wall":"one_tile","riichi_min_points":"none","kiriage":"true","furiten_riichi":"allowed","riichi_skipped_win":"furiten","temporary_furiten_ends":"own_turn","open_kan_dora":"at_once","chombo":"minus_20","four_riichi_aborts":"false","four_kans_abort":"false","four_winds_abort":"false","nine_terminals_aborts":"false","nagashi_mangan":"false","dealer_repeats":"tenpai","noten_payments":"true","length":"south","starting_points":"30000","return_points":"30000","uma":"15/5/-5/-15","bust":"never","target_points":"none","last_dealer_stops":"false","ties":"split","min_han":"1","swap_calling":"false","penalties":"ema2025","open_riichi":"false","tsumo_only_riichi":"off","super_ippatsu":"false","tsubame_gaeshi":"false","kan_in_riichi_required":"false","sticks_go_to":"any_winner","multiple_ron_sticks":"own_back","leftover_sticks":"first_place","stick_paid":"at_once_refunded","riichi_check":"at_draw","fifth_tile":"concealed_and_melds","double_wind_fu":"2","renhou":"true","renhou_value":"mangan","counted_yakuman":"false","yakuman_stack":"false","double_yakuman":"false","kokushi_robs_closed_kan":"true","liability":"dragons_winds","liability_covers":"whole_hand","liability_honba":"discarder","rinshan_liability":"false"},"rules_shown":[],"supposed_for":{}}',1);
INSERT INTO "puzzles" VALUES(9,NULL,NULL,NULL,$admin,1,'fu','pinfu_or_not','{"format":1,"kind":"fu","level":"easy","trap":"pinfu_or_not","question":"/win hand:56789m234p11123s tile:4m by:tsumo riichi:true discards:none seat:west round:east extra:none passed rules:ema2025 red_fives=true","choices":[["20"],["25"],["30"],["40"]],"right":0,"preset":"ema2025","rules":{"players":"4","red_fives":"true","open_tanyao":"true","ippatsu":"true","ura_dora":"true","kan_dora":"true","multiple_ron":"all","kan_in_riichi":"readings","riichi_min_wall":"one_tile","riichi_min_points":"none","kiriage":"true","furiten_riichi":"allowed","riichi_skipped_win":"furiten","temporary_furiten_ends":"own_turn","open_kan_dora":"at_once","chombo":"minus_20","four_riichi_aborts":"false","four_kans_abort":"false","four_winds_abort":"false","nine_terminals_aborts":"false","nagashi_mangan":"false","dealer_repeats":"tenpai","noten_payments":"true","length":"south","starting_points":"30000","return_points":"30000","uma":"15/5/-5/-15","bust":"never","target_points":"none","last_dealer_stops":"false","ties":"split","min_han":"1","swap_calling":"false","penalties":"ema2025","open_riichi":"false","tsumo_only_riichi":"off","super_ippatsu":"false","tsubame_gaeshi":"false","kan_in_riichi_required":"false","sticks_go_to":"any_winner","multiple_ron_sticks":"own_back","leftover_sticks":"first_place","stick_paid":"at_once_refunded","riichi_check":"at_draw","fifth_tile":"concealed_and_melds","double_wind_fu":"2","renhou":"true","renhou_value":"mangan","counted_yakuman":"false","yakuman_stack":"false","double_yakuman":"false","kokushi_robs_closed_kan":"true","liability":"dragons_winds","liability_covers":"whole_hand","liability_honba":"discarder","rinshan_liability":"false"},"rules_shown":[],"supposed_for":{}}',NULL);
INSERT INTO "puzzles" VALUES(10,NULL,NULL,NULL,$admin,1,'yaku','twin_runs','{"format":1,"kind":"yaku","level":"easy","trap":"twin_runs","question":"/win hand:22789m67788p678s tile:6p by:tsumo riichi:true discards:none seat:south round:east extra:none passed yaku:iipeikou, tanyao rules:ema2025 red_fives=true","choices":[[],["iipeikou"],["tanyao"],["iipeikou","tanyao"]],"right":1,"preset":"ema2025","rules":{"players":"4","red_fives":"true","open_tanyao":"true","ippatsu":"true","ura_dora":"true","kan_dora":"true","multiple_ron":"all","kan_in_riichi":"readings","riichi_min_wall":"one_tile","riichi_min_points":"none","kiriage":"true","furiten_riichi":"allowed","riichi_skipped_win":"furiten","temporary_furiten_ends":"own_turn","open_kan_dora":"at_once","chombo":"minus_20","four_riichi_aborts":"false","four_kans_abort":"false","four_winds_abort":"false","nine_terminals_aborts":"false","nagashi_mangan":"false","dealer_repeats":"tenpai","noten_payments":"true","length":"south","starting_points":"30000","return_points":"30000","uma":"15/5/-5/-15","bust":"never","target_points":"none","last_dealer_stops":"false","ties":"split","min_han":"1","swap_calling":"false","penalties":"ema2025","open_riichi":"false","tsumo_only_riichi":"off","super_ippatsu":"false","tsubame_gaeshi":"false","kan_in_riichi_required":"false","sticks_go_to":"any_winner","multiple_ron_sticks":"own_back","leftover_sticks":"first_place","stick_paid":"at_once_refunded","riichi_check":"at_draw","fifth_tile":"concealed_and_melds","double_wind_fu":"2","renhou":"true","renhou_value":"mangan","counted_yakuman":"false","yakuman_stack":"false","double_yakuman":"false","kokushi_robs_closed_kan":"true","liability":"dragons_winds","liability_covers":"whole_hand","liability_honba":"discarder","rinshan_liability":"false"},"rules_shown":[],"supposed_for":{}}',NULL);
INSERT INTO "puzzles" VALUES(11,NULL,NULL,NULL,$admin,1,'discard','widest_wait','{"format":1,"kind":"discard","level":"easy","trap":"widest_wait","question":"/waits hand:056667m11122p340s rules:ema2025 red_fives=true","choices":[["6m"],["5m"],["7m"]],"right":0,"preset":"ema2025","rules":{"players":"4","red_fives":"true","open_tanyao":"true","ippatsu":"true","ura_dora":"true","kan_dora":"true","multiple_ron":"all","kan_in_riichi":"readings","riichi_min_wall":"one_tile","riichi_min_points":"none","kiriage":"true","furiten_riichi":"allowed","riichi_skipped_win":"furiten","temporary_furiten_ends":"own_turn","open_kan_dora":"at_once","chombo":"minus_20","four_riichi_aborts":"false","four_kans_abort":"false","four_winds_abort":"false","nine_terminals_aborts":"false","nagashi_mangan":"false","dealer_repeats":"tenpai","noten_payments":"true","length":"south","starting_points":"30000","return_points":"30000","uma":"15/5/-5/-15","bust":"never","target_points":"none","last_dealer_stops":"false","ties":"split","min_han":"1","swap_calling":"false","penalties":"ema2025","open_riichi":"false","tsumo_only_riichi":"off","super_ippatsu":"false","tsubame_gaeshi":"false","kan_in_riichi_required":"false","sticks_go_to":"any_winner","multiple_ron_sticks":"own_back","leftover_sticks":"first_place","stick_paid":"at_once_refunded","riichi_check":"at_draw","fifth_tile":"concealed_and_melds","double_wind_fu":"2","renhou":"true","renhou_value":"mangan","counted_yakuman":"false","yakuman_stack":"false","double_yakuman":"false","kokushi_robs_closed_kan":"true","liability":"dragons_winds","liability_covers":"whole_hand","liability_honba":"discarder","rinshan_liability":"false"},"rules_shown":[],"supposed_for":{}}',NULL);
INSERT INTO "puzzles" VALUES(12,NULL,NULL,NULL,$admin,1,'mistake','common_mistakes','{"format":1,"kind":"mistake","level":"easy","trap":"common_mistakes","penalty":"dead_hand","cases":["riichi-tile-called/always","early-tenpai/hand_shown","false-set/after_discard","riichi-no-stick/always"],"choices":[["riichi-tile-called/always"],["early-tenpai/hand_shown"],["false-set/after_discard"],["riichi-no-stick/always"]],"right":2,"preset":"ema2025","rules":{"players":"4","red_fives":"true","open_tanyao":"true","ippatsu":"true","ura_dora":"true","kan_dora":"true","multiple_ron":"all","kan_in_riichi":"readings","riichi_min_wall":"one_tile","riichi_min_points":"none","kiriage":"true","furiten_riichi":"allowed","riichi_skipped_win":"furiten","temporary_furiten_ends":"own_turn","open_kan_dora":"at_once","chombo":"minus_20","four_riichi_aborts":"false","four_kans_abort":"false","four_winds_abort":"false","nine_terminals_aborts":"false","nagashi_mangan":"false","dealer_repeats":"tenpai","noten_payments":"true","length":"south","starting_points":"30000","return_points":"30000","uma":"15/5/-5/-15","bust":"never","target_points":"none","last_dealer_stops":"false","ties":"split","min_han":"1","swap_calling":"false","penalties":"ema2025","open_riichi":"false","tsumo_only_riichi":"off","super_ippatsu":"false","tsubame_gaeshi":"false","kan_in_riichi_required":"false","sticks_go_to":"any_winner","multiple_ron_sticks":"own_back","leftover_sticks":"first_place","stick_paid":"at_once_refunded","riichi_check":"at_draw","fifth_tile":"concealed_and_melds","double_wind_fu":"2","renhou":"true","renhou_value":"mangan","counted_yakuman":"false","yakuman_stack":"false","double_yakuman":"false","kokushi_robs_closed_kan":"true","liability":"dragons_winds","liability_covers":"whole_hand","liability_honba":"discarder","rinshan_liability":"false"},"rules_shown":["penalties"],"supposed_for":{}}',NULL);
CREATE TABLE questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    text TEXT NOT NULL,
    choices TEXT NOT NULL, -- one a line, the right one first
    explanation TEXT NOT NULL,
    hand TEXT NOT NULL, -- mpsz, or ''
    last_puzzle INTEGER NOT NULL DEFAULT 0 -- the id of its latest copy
);
INSERT INTO "questions" VALUES(1,$server,'Who deals **first**, @everyone?
# Think','East
<@1> South
West','See [this](https://example.org).','123m456p789s1122z',0);
CREATE TABLE races (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    finished_rounds INTEGER NOT NULL DEFAULT 0,
    running INTEGER NOT NULL DEFAULT 1
);
INSERT INTO "races" VALUES(1,$server,$channel,'en',3,0);
CREATE TABLE ratings (
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    topic TEXT NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (user_id, topic)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES($member,'kan',1030);
CREATE TABLE rule_history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER,
    user_id INTEGER REFERENCES users ON DELETE SET NULL,
    made_at INTEGER NOT NULL, -- Unix time
    old_preset TEXT,
    old_changes TEXT,
    new_preset TEXT,
    new_changes TEXT,
    undoes INTEGER -- the id of the change that this one takes back
, removed_notes TEXT NOT NULL DEFAULT '[]', added_notes TEXT NOT NULL DEFAULT '[]');
INSERT INTO "rule_history" VALUES(1,$server,NULL,$admin,1767225600,'general','{}','ema2025','{}',NULL,'[]','[]');
INSERT INTO "rule_history" VALUES(2,$server,NULL,$admin,1767225600,'ema2025','{}','ema2025','{"red_fives": "true"}',NULL,'[]','[]');
INSERT INTO "rule_history" VALUES(3,$server,NULL,$admin,1767225600,'ema2025','{"red_fives": "true"}','ema2025','{"red_fives": "true"}',NULL,'[]','[[2, null, "No phones"]]');
INSERT INTO "rule_history" VALUES(4,$server,NULL,$admin,1767225600,'ema2025','{"red_fives": "true"}','ema2025','{"red_fives": "true"}',3,'[[2, null, "No phones"]]','[]');
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    language TEXT
, manager_role_id INTEGER, season INTEGER NOT NULL DEFAULT 1, left_at INTEGER);
INSERT INTO "servers" VALUES($server,NULL,NULL,1,NULL);
CREATE TABLE spent_tries (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    daily INTEGER NOT NULL,
    digest BLOB NOT NULL, -- of the server, the challenge and the user's id
    PRIMARY KEY (server_id, daily, digest)
) WITHOUT ROWID;
INSERT INTO "spent_tries" VALUES($server,1,X'E498587731DE5A35F3C7179E9804CD9B8DD5A205AE87412FD0D8E3E94B5A8208');
CREATE TABLE synced_commands (
    application_id INTEGER PRIMARY KEY,
    digest TEXT NOT NULL
);
INSERT INTO "synced_commands" VALUES(1456074443980800000,'46212c55aebb30dba7ea222df7654d4b4bab1d3ab41cbfefe86d6804a8c586bf');
CREATE TABLE totals (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    season INTEGER NOT NULL, -- 0 for all time
    period TEXT NOT NULL, -- a week's Monday (2026-01-05), a month (2026-01), or '' for the whole season
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    points INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    answered INTEGER NOT NULL,
    PRIMARY KEY (server_id, season, period, user_id)
) WITHOUT ROWID;
INSERT INTO "totals" VALUES($server,0,'',$admin,0,0,3);
INSERT INTO "totals" VALUES($server,0,'',$member,579,5,6);
INSERT INTO "totals" VALUES($server,1,'',$admin,0,0,3);
INSERT INTO "totals" VALUES($server,1,'',$member,579,5,6);
INSERT INTO "totals" VALUES($server,1,'2025-12-29',$admin,0,0,3);
INSERT INTO "totals" VALUES($server,1,'2025-12-29',$member,579,5,6);
INSERT INTO "totals" VALUES($server,1,'2026-01',$admin,0,0,3);
INSERT INTO "totals" VALUES($server,1,'2026-01',$member,579,5,6);
CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    language TEXT
);
INSERT INTO "users" VALUES($admin,NULL);
INSERT INTO "users" VALUES($member,'en');
CREATE TABLE vote_results (
    message_id INTEGER PRIMARY KEY, -- the poll's
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER,
    option TEXT NOT NULL,
    value TEXT NOT NULL,
    passed INTEGER NOT NULL,
    played TEXT NOT NULL -- the option's value when the vote ended
);
INSERT INTO "vote_results" VALUES(1456074800496640009,$server,NULL,'kiriage','false',0,'true');
CREATE TABLE votes (
    message_id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    posted_in INTEGER NOT NULL,
    channel_id INTEGER, -- whose rules would change; null for the server's
    option TEXT NOT NULL,
    value TEXT NOT NULL,
    language TEXT NOT NULL,
    closes_at INTEGER NOT NULL -- Unix time
);
INSERT INTO "votes" VALUES(1456074800496640003,$server,$channel,NULL,'kan_in_riichi','waits','en',1767312085);
CREATE UNIQUE INDEX house_rules_by_place ON house_rules (server_id, ifnull(channel_id, 0));
CREATE INDEX house_notes_by_server ON house_notes (server_id);
CREATE INDEX rule_history_by_server ON rule_history (server_id);
CREATE INDEX rule_history_by_user ON rule_history (user_id);
CREATE INDEX votes_by_server ON votes (server_id);
CREATE INDEX published_pages_by_server ON published_pages (server_id);
CREATE INDEX daily_schedules_by_due_time ON daily_schedules (due_at) WHERE stopped IS NULL;
CREATE INDEX races_by_server ON races (server_id);
CREATE UNIQUE INDEX one_race_a_channel ON races (channel_id) WHERE running;
CREATE INDEX puzzles_by_daily ON puzzles (server_id, daily);
CREATE INDEX puzzles_by_race ON puzzles (race_id) WHERE race_id IS NOT NULL;
CREATE INDEX puzzles_by_user ON puzzles (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX answers_by_user ON answers (user_id);
CREATE INDEX totals_by_points ON totals (server_id, season, period, points DESC);
CREATE INDEX totals_by_user ON totals (user_id);
CREATE INDEX players_by_user ON players (user_id);
CREATE INDEX exams_by_user ON exams (user_id);
CREATE UNIQUE INDEX puzzles_by_exam ON puzzles (exam_id, position) WHERE exam_id IS NOT NULL;
CREATE INDEX questions_by_server ON questions (server_id);
CREATE INDEX vote_results_by_server ON vote_results (server_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('rule_history',4);
INSERT INTO "sqlite_sequence" VALUES('house_notes',2);
INSERT INTO "sqlite_sequence" VALUES('puzzles',12);
INSERT INTO "sqlite_sequence" VALUES('races',1);
INSERT INTO "sqlite_sequence" VALUES('questions',1);
INSERT INTO "sqlite_sequence" VALUES('exams',1);
COMMIT;
