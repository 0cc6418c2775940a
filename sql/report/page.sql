-- The HTML page's parts. Every word from the database reaches the page through `escaped`, or through
-- `cells` and then `escaped`; everything else is a number or this folder's own text.

CREATE TEMP VIEW texts AS
SELECT value AS plain FROM cells UNION SELECT language FROM cells
UNION SELECT note FROM gender_studies UNION SELECT corpus FROM gender_studies
UNION SELECT lexicon FROM gender_studies UNION SELECT training FROM gender_studies
UNION SELECT headline FROM gender_studies UNION SELECT finished FROM gender_studies
UNION SELECT version FROM gender_studies UNION SELECT language FROM gender_studies
UNION SELECT query_gender FROM gender_neighbours;

CREATE TEMP TABLE escaped(plain TEXT PRIMARY KEY, html TEXT);
INSERT OR IGNORE INTO escaped
SELECT plain, replace(replace(replace(replace(plain, '&', '&amp;'), '<', '&lt;'), '>', '&gt;'),
                      '"', '&quot;')
FROM texts WHERE plain NOTNULL;

-- What each report table shows for each language. figures.sql draws some, and
-- the others become plain tables.
CREATE TEMP TABLE drawn(name TEXT, language TEXT, html TEXT, replaces_table INTEGER);

-- A column is left out when it is empty, and is set right when it holds only figures.
CREATE TEMP TABLE shown_columns AS
SELECT name, language, place, heading,
       trim(iif(min(value ISNULL OR replace(value, ' of ', '') NOT GLOB '*[^]0-9.,% [-]*'),
                'figure', '')
            || iif(heading LIKE 'published%', ' published', '')
            || iif(heading LIKE '%interval', ' interval', '')
            || iif(heading IN ('statement', 'settings', 'input hash'), ' code', '')) AS class
FROM cells WHERE heading <> 'language'
GROUP BY name, language, place HAVING count(value) > 0 ORDER BY name, language, place;

CREATE TEMP VIEW html_rows AS
SELECT name, language, line, '<tr>' || group_concat(cell, '') || '</tr>' AS html
FROM (SELECT name, language, line,
             format('<td class="%s">%s</td>', class,
                    iif(class LIKE 'figure%' AND heading <> 'score', replace(html, '-', '−'), html))
                 AS cell
      FROM cells JOIN shown_columns USING (name, language, place, heading)
      LEFT JOIN escaped ON plain = CAST(value AS TEXT)
      ORDER BY name, language, line, place)
GROUP BY name, language, line ORDER BY name, language, line;

CREATE TEMP TABLE html_tables AS
SELECT name, language,
       format('<div class="scroll"><table><thead><tr>%s</tr></thead><tbody>%s</tbody></table></div>',
              headings, body) AS html
FROM (SELECT name, language,
             group_concat(format('<th class="%s">%s</th>', class, heading), '') AS headings
      FROM shown_columns GROUP BY name, language)
JOIN (SELECT name, language, group_concat(html, char(10)) AS body
      FROM html_rows GROUP BY name, language) USING (name, language);
