-- What a study's report.sql hands to the renderer. It runs in a private database, on a copy of the
-- study's tables (ext/sqlite/report/workspace.h), whose names start with the study's and _.
--
-- A report is sections, and a section is blocks. The block `x` shows the table report_x, in rowid
-- order and under its column names, and a chart if it has marks. Its column `name` says which run a
-- row belongs to (NULL: to each). The page leaves out `name` and `language`, and shows page_x
-- instead if there is one. Except in CSV and Markdown, some headings change how a column is set:
--
--     ...95% interval, ... range   below the value before it, and named below its heading
--     ... below                    the same, unnamed
--     ... note                     a footnote to that value
--     ... tag, ... mark            small text after it; 'went' or 'came', to strike it out or mark it
--     card                         a small table for each of its values, under that caption
--     published...                 shaded
--
-- All text is plain, and is escaped for each format. These functions word it, and give NULL for NULL:
--
--     fixed(x [, decimals])               0.057, to three decimals unless told
--     interval(low, high [, decimals])    [0.012, 0.034]
--     percent(x), percent(low, high)      93%, and [80%, 104%]
--     file_name(path), label(text)        without its folder; the same, if the text looks like a path
--     public_json(x), public_sql(x)       with no folder in any string
--     language_name(code)                 Italian

PRAGMA temp_store = MEMORY;

-- In `lead` and in notes, *this* is bold and _this_ italic.
CREATE TABLE report_sections (
    section TEXT NOT NULL,     -- its kind, such as 'gender'
    run     TEXT,              -- NULL for a section about all runs
    place   INTEGER NOT NULL,  -- on the page; then rowid decides
    title   TEXT NOT NULL,
    lead    TEXT,
    warning TEXT,
    note    TEXT,
    on_request INTEGER DEFAULT false  -- shown only when its run is asked for
);

-- The lines under a section's lead. Those with no value are left out.
CREATE TABLE report_facts (section TEXT NOT NULL, run TEXT, label TEXT, value TEXT);

-- In the order to show. A block is left out where its table has no rows.
CREATE TABLE report_blocks (
    section TEXT NOT NULL,
    run     TEXT,
    block   TEXT NOT NULL,  -- the name by which users ask for it
    title   TEXT NOT NULL,
    note    TEXT,
    x_axis  TEXT,           -- makes its chart a scatter plot, which the page shows without the table
    html_only INTEGER DEFAULT false  -- too long for a terminal, unless asked for
);

-- The scatter plots that are maps, with linear axes about 0. The others are of ranks, from 1.
CREATE TABLE report_maps (block TEXT PRIMARY KEY, y_axis TEXT NOT NULL);

-- A bar or a point of a block's chart. Those with no x or y are left out.
CREATE TABLE report_marks (
    block  TEXT NOT NULL,
    run    TEXT,
    panel  TEXT NOT NULL,  -- a heading over bars or a map; the y axis of ranks
    colour TEXT NOT NULL,  -- 'before', 'after' or 'other'; for further kinds, 'green', 'pink' or 'yellow'
    legend TEXT,           -- what the colour means
    label  TEXT,           -- left of a bar's line
    text   TEXT,           -- right of a bar; under the pointer at a point
    start  REAL DEFAULT 0, -- a bar runs from here to x
    x      REAL,
    y      REAL,           -- of a bar, its line, from 1
    low    REAL,           -- a bar's whisker
    high   REAL
);
CREATE INDEX report_marks_by_block ON report_marks (block, run);


-- What is read from the database besides the studies' own tables.

CREATE TABLE host_tables (name TEXT);
CREATE TABLE host_metadata (shadow TEXT, kind TEXT NOT NULL, edited INTEGER, made TEXT NOT NULL);
CREATE TABLE gv_study_inputs (name TEXT NOT NULL, setting TEXT NOT NULL, key TEXT, source TEXT, hash TEXT);

-- Each run's inputs, as facts to show.
CREATE VIEW report_inputs AS
SELECT name AS run, setting,
       replace(setting, '_', ' ') || iif(file_name(key) <> source, ' (' || label(key) || ')', '') AS label,
       file_name(source) AS source, hash, file_name(source) || coalesce(', hash ' || hash, '') AS value
FROM gv_study_inputs;

-- The gramvec tables that a study has described, so that stored.sql need not.
CREATE TABLE report_described (name TEXT);


-- What the renderer reads.

CREATE VIEW report_drawn_marks AS
SELECT *, rowid AS place FROM report_marks WHERE abs(x + y + start) < 1e300;

CREATE VIEW report_contents AS
SELECT s.section, s.run, s.title AS section_title, lead, warning, s.note AS section_note,
       block, b.title, b.note, x_axis, on_request, html_only,
       EXISTS (SELECT 1 FROM report_drawn_marks AS m WHERE m.block = b.block AND m.run IS b.run)
           AS has_chart,
       CASE WHEN x_axis NOTNULL THEN NULL
            WHEN 'page_' || block IN (SELECT name FROM sqlite_master) THEN 'page'
            ELSE 'report' END AS table_kind
FROM report_sections AS s JOIN report_blocks AS b ON b.section = s.section AND b.run IS s.run
ORDER BY place, s.rowid, b.rowid;
