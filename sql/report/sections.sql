-- Prints the page: a section for each language's gender study, one for translation, and one for the rest.

CREATE TEMP TABLE language_names(language TEXT PRIMARY KEY, name TEXT);
INSERT INTO language_names VALUES
    ('ca', 'Catalan'), ('cs', 'Czech'), ('de', 'German'), ('es', 'Spanish'), ('fr', 'French'),
    ('it', 'Italian'), ('nl', 'Dutch'), ('pl', 'Polish'), ('pt', 'Portuguese'), ('ru', 'Russian');

CREATE TEMP VIEW findings AS
SELECT s.language,
       format('Rewriting the contexts by the <b>%s</b> scheme takes the gap between same-gender and '
              || 'different-gender nouns from <b>%.3f</b> to <b>%.3f</b>.',
              html, old.all_pairs_gap, new.all_pairs_gap)
       || iif(new.probe ISNULL, '',
              format(' A classifier reads a noun''s gender from its vector <b>%d%%</b> of the time '
                     || 'before and <b>%d%%</b> after, where chance is %d%%.',
                     round(100 * old.probe), round(100 * new.probe), round(100 * new.chance))) AS html
FROM gender_studies AS s JOIN escaped ON plain = headline
JOIN gender_summary AS old ON (old.language, old.scheme, old.seed) = (s.language, 'original', 1)
JOIN gender_summary AS new ON (new.language, new.scheme, new.seed) = (s.language, headline, 1)
WHERE new.all_pairs_gap NOTNULL;

CREATE TEMP TABLE sections(language TEXT, title TEXT, opening TEXT);
INSERT INTO sections
SELECT s.language,
       'Grammatical gender in ' || coalesce(name, (SELECT html FROM escaped WHERE plain = s.language)),
       coalesce('<p class="lead">' || findings.html || '</p>', '')
       || coalesce('<p class="warning">' || (SELECT html FROM escaped WHERE plain = note) || '</p>', '')
       || format('<dl><dt>corpus</dt><dd><code>%s</code>, %,d tokens</dd>'
                 || '<dt>lexicon</dt><dd><code>%s</code></dd><dt>training</dt><dd><code>%s</code></dd>'
                 || '<dt>made</dt><dd>%s UTC, by gramvec %s</dd></dl>',
                 (SELECT html FROM escaped WHERE plain = corpus), tokens,
                 (SELECT html FROM escaped WHERE plain = lexicon),
                 (SELECT html FROM escaped WHERE plain = training),
                 (SELECT html FROM escaped WHERE plain = finished),
                 (SELECT html FROM escaped WHERE plain = version))
       || '<p class="note">The tables are numbered as in Gonen, Kementchedjhieva and Goldberg (2019). '
       || '<span class="published">Shaded columns</span> are their published figures, from far larger '
       || 'corpora; all the others were measured here.</p>'
FROM gender_studies AS s LEFT JOIN language_names USING (language) LEFT JOIN findings USING (language)
ORDER BY s.language DESC;
INSERT INTO sections
SELECT 'translation', 'English passives in Spanish',
       '<p class="lead">Spanish has three passives: the periphrastic (<i>la casa fue vendida</i>), the '
       || 'reflexive (<i>se vendió la casa</i>) and the impersonal (<i>se despidió a los '
       || 'trabajadores</i>). The method and the table''s number are Gamallo and Labaka''s.</p>';
INSERT INTO sections VALUES ('stored', 'Other stored tables', '');

CREATE TEMP TABLE blocks AS
SELECT sections.rowid AS section, t.rowid AS place, t.title,
       coalesce('<p class="note">' || t.note || '</p>', '') || coalesce(drawn.html, '')
       || iif(replaces_table, '', html_tables.html) AS html
FROM sections JOIN html_tables USING (language) JOIN report_tables AS t USING (name)
LEFT JOIN drawn USING (name, language)
ORDER BY section, place;

.print <!DOCTYPE html>
.print '<html lang="en"><head><meta charset="utf-8">'
.print '<meta name="viewport" content="width=device-width, initial-scale=1">'
SELECT '<title>' || coalesce(group_concat(title, '; '), 'gramvec study') || '</title>' FROM sections
WHERE language <> 'stored' AND rowid IN (SELECT section FROM blocks);
SELECT '<style>' || CAST(readfile('style.css') AS TEXT) || '</style></head><body>';
.print <header><h1>Study report</h1></header><nav>
SELECT format('<a class="section" href="#s%d">%s</a>', section, sections.title)
       || group_concat(format('<a href="#s%d-%d">%s</a>', section, place, blocks.title), '')
FROM blocks JOIN sections ON sections.rowid = section GROUP BY section;
.print </nav><main>
SELECT '<p>This database holds no study results.</p>' WHERE NOT EXISTS (SELECT 1 FROM blocks);
SELECT format('<section id="s%d"><h2>%s</h2>%s', section, sections.title, opening)
       || group_concat(format('<h3 id="s%d-%d">%s</h3>%s', section, place, blocks.title, html), char(10))
       || '</section>'
FROM blocks JOIN sections ON sections.rowid = section GROUP BY section;
.print </main></body></html>
