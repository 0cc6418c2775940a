-- The page's charts and word lists.

-- Gap and probe by scheme: a bar with its interval, and a bar that starts at chance.
INSERT INTO drawn
WITH bars AS (
    SELECT language, kind, html AS label, probe, chance,
           all_pairs_gap AS gap, all_pairs_low AS low, all_pairs_high AS high,
           22 * row_number() OVER (PARTITION BY language ORDER BY position) + 18 AS y,
           min(0, min(coalesce(all_pairs_low, all_pairs_gap)) OVER whole) AS least,
           max(1e-6, max(coalesce(all_pairs_high, all_pairs_gap)) OVER whole) AS most,
           min(min(probe, chance)) OVER whole - 0.02 AS floor
    FROM gender_summary JOIN escaped ON plain = replace(scheme, '_', ' ')
    WHERE seed = 1 AND all_pairs_gap NOTNULL WINDOW whole AS (PARTITION BY language)),
scaled AS (
    SELECT *, 270 / (most - least) AS unit, 170 - least * 270 / (most - least) AS zero,
           250 / (1 - floor) AS probe_unit, 540 + (chance - floor) * 250 / (1 - floor) AS at_chance,
           CASE kind WHEN 'original' THEN 'before' WHEN 'contexts' THEN 'after' ELSE 'other' END AS class
    FROM bars ORDER BY language, y)
SELECT 'effect', language,
       format('<svg viewBox="0 0 840 %d" role="img" aria-label="Gap and probe by scheme">', max(y) + 18)
       || '<text class="title" x="170" y="14">all-pairs gap, with its 95% interval</text>'
       || '<text class="title" x="540" y="14">probe accuracy, from chance</text>'
       || group_concat(
              format('<text x="160" y="%d" text-anchor="end">%s</text>', y + 4, label)
              || format('<rect class="%s" x="%.1f" y="%d" width="%.1f" height="14"/>',
                        class, zero + min(gap, 0) * unit, y - 7, abs(gap) * unit)
              || format('<path class="axis" d="M%.1f %dv22"/>', zero, y - 11)
              || iif(low ISNULL, '', format('<path class="whisker" d="M%.1f %dH%.1f"/>',
                                            zero + low * unit, y, zero + high * unit))
              || format('<text class="value" x="%.1f" y="%d">%s</text>',
                        zero + max(coalesce(high, gap), 0) * unit + 6, y + 4,
                        replace(format('%.3f', gap), '-', '−'))
              || iif(probe ISNULL, '',
                     format('<rect class="%s" x="%.1f" y="%d" width="%.1f" height="14"/>', class,
                            at_chance + min(probe - chance, 0) * probe_unit, y - 7,
                            abs(probe - chance) * probe_unit)
                     || format('<path class="axis" d="M%.1f %dv22"/>', at_chance, y - 11)
                     || format('<text class="value" x="%.1f" y="%d">%.2f</text>',
                               at_chance + max(probe - chance, 0) * probe_unit + 6, y + 4, probe)),
              char(10))
       || '</svg>', false
FROM scaled GROUP BY language;

-- Figure 1. Both axes run from rank 1 to the next power of ten, over 400 units.
INSERT INTO drawn
WITH RECURSIVE points AS (
    SELECT f.language, f.gender, "original rank" AS x, "debiased rank" AS y,
           word.html || ' → ' || neighbour.html AS label
    FROM copy_figure1 AS f JOIN escaped AS word ON word.plain = f.word
    JOIN escaped AS neighbour ON neighbour.plain = f.neighbour
    WHERE "original rank" > 0 AND "debiased rank" > 0),
axes AS (SELECT language, max(1, ceil(log10(max(max(x, y))))) AS decades FROM points GROUP BY language),
powers(power) AS (SELECT 0 UNION ALL SELECT power + 1 FROM powers WHERE power < 9),
grid AS (
    SELECT language, group_concat(
        format('<path class="grid" d="M%.1f 10V410M70 %.1fH470"/>', 70 + at, 410 - at)
        || format('<text class="value" x="%.1f" y="428" text-anchor="middle">%,d</text>', 70 + at, rank)
        || format('<text class="value" x="63" y="%.1f" text-anchor="end">%,d</text>', 414 - at, rank),
        '') AS html
    FROM (SELECT language, 400.0 * power / decades AS at, round(pow(10, power)) AS rank
          FROM axes JOIN powers ON power <= decades) GROUP BY language),
legend AS (
    SELECT language, group_concat(
        format('<circle class="%s" cx="512" cy="%d" r="5"/><text x="524" y="%d">%s gender</text>',
               gender, top, top + 4, gender)
        || format('<text class="value" x="524" y="%d">%d%% came closer, %d%% moved away</text>',
                  top + 22, closer, farther), '') AS html
    FROM (SELECT language, gender, iif(gender = 'same', 24, 78) AS top,
                 round(100 * avg(y < x)) AS closer, round(100 * avg(y > x)) AS farther
          FROM points GROUP BY language, gender) GROUP BY language)
SELECT 'figure1', language,
       '<svg viewBox="0 0 840 456" role="img" aria-label="Ranks before and after, on log axes">'
       || grid.html || '<path class="axis" d="M70 410L470 10"/>'
       || '<text x="270" y="450" text-anchor="middle">original rank</text>'
       || '<text transform="translate(13 210) rotate(-90)" text-anchor="middle">rank after rewriting</text>'
       || group_concat(format('<circle class="%s" cx="%.1f" cy="%.1f" r="2.6"><title>%s: %d, then %d</title></circle>',
                              gender, 70 + 400 * log10(x) / decades, 410 - 400 * log10(y) / decades,
                              label, x, y), char(10))
       || legend.html || '</svg>', true
FROM points JOIN axes USING (language) JOIN grid USING (language) JOIN legend USING (language)
GROUP BY language;

-- Neighbour lists, with what came and what went.
INSERT INTO drawn
WITH lines AS (
    SELECT language, word,
           format('<tr><td>%s <small>%s</small></td><td>%s <small>%s</small></td></tr>',
                  iif(went = 'yes', '<del>' || old.html || '</del>', old.html), old_gender.html,
                  iif(came = 'yes', '<ins>' || new.html || '</ins>', new.html), new_gender.html) AS html
    FROM copy_table5 JOIN escaped AS old ON old.plain = original JOIN escaped AS new ON new.plain = debiased
    LEFT JOIN escaped AS old_gender ON old_gender.plain = "original gender"
    LEFT JOIN escaped AS new_gender ON new_gender.plain = "debiased gender"
    ORDER BY language, word, rank),
cards AS (
    SELECT language,
           format('<table><caption>%s <small>%s</small></caption>', escaped.html,
                  (SELECT html FROM gender_neighbours AS n JOIN escaped ON plain = query_gender
                   WHERE (n.language, query_word) = (lines.language, lines.word)))
           || '<thead><tr><th>before</th><th>after</th></tr></thead><tbody>'
           || group_concat(lines.html, '') || '</tbody></table>' AS html
    FROM lines JOIN escaped ON plain = word GROUP BY language, word)
SELECT 'table5', language,
       '<div class="cards">' || group_concat(html, char(10)) || '</div>'
       || '<p class="note"><del>Struck out</del> words went, and <ins>marked</ins> words came.</p>',
       true
FROM cards GROUP BY language;

-- The worst leaks, a list for each scheme.
INSERT INTO drawn
WITH lines AS (
    SELECT language, scheme, l.rowid AS line,
           format('<tr><td>%s <small>%s</small></td><td class="figure">%,d</td><td class="figure">%.1f</td></tr>',
                  c.html, g.html, count, score) AS html
    FROM copy_leaks AS l JOIN escaped AS c ON c.plain = context JOIN escaped AS g ON g.plain = gender
    ORDER BY l.rowid),
cards AS (
    SELECT language,
           format('<table><caption>%s</caption>', escaped.html)
           || '<thead><tr><th>context</th><th class="figure">count</th><th class="figure">score</th></tr></thead><tbody>'
           || group_concat(lines.html, '') || '</tbody></table>' AS html
    FROM lines JOIN escaped ON plain = scheme GROUP BY language, scheme ORDER BY min(line))
SELECT 'leaks', language, '<div class="cards">' || group_concat(html, char(10)) || '</div>', true
FROM cards GROUP BY language;

-- The distribution of passives, as shares of each system's answers.
INSERT INTO drawn
WITH bars AS (
    SELECT html || iif(source = 'published', ' <tspan class="value">(published)</tspan>', '') AS label,
           periphrastic, reflexive, impersonal, 26 * row_number() OVER (ORDER BY p.rowid) + 6 AS y,
           490.0 / max(1, periphrastic + reflexive + impersonal) AS unit
    FROM copy_passives AS p JOIN escaped ON plain = system)
SELECT 'passives', 'translation',
       format('<svg viewBox="0 0 840 %d" role="img" aria-label="Constructions by system">', max(y) + 26)
       || '<rect class="other" x="340" y="5" width="11" height="11"/><text x="357" y="15">periphrastic</text>'
       || '<rect class="after" x="460" y="5" width="11" height="11"/><text x="477" y="15">reflexive</text>'
       || '<rect class="before" x="560" y="5" width="11" height="11"/><text x="577" y="15">impersonal</text>'
       || group_concat(
              format('<text x="330" y="%d" text-anchor="end">%s</text>', y + 13, label)
              || format('<rect class="other" x="340" y="%d" width="%.1f" height="18"/>',
                        y, periphrastic * unit)
              || format('<rect class="after" x="%.1f" y="%d" width="%.1f" height="18"/>',
                        340 + periphrastic * unit, y, reflexive * unit)
              || format('<rect class="before" x="%.1f" y="%d" width="%.1f" height="18"/>',
                        340 + (periphrastic + reflexive) * unit, y, impersonal * unit), char(10))
       || '</svg>', false
FROM bars HAVING count(*) > 0;
