INSERT INTO gv.gender_means
SELECT :name, model.scheme, count(*), pairs, same, different, mean.gap, mean.gap_low, mean.gap_high, gap_p,
       mean.reduction, mean.reduction_low, mean.reduction_high, mean.reduction_reason,
       paired_drop, drop_low, drop_high, drop_p,
       avg(effect.gap), avg(effect.gap_low), avg(effect.gap_high),
       reduced ->> 'reduction', reduced ->> 'low', reduced ->> 'high', reduced ->> 'reason',
       avg(probe), avg(probe_low), avg(probe_high)
FROM gv.model JOIN gv.gender_effects AS effect USING (model)
LEFT JOIN gv.pair_gap AS mean ON (mean.scheme, mean.seed) = (model.scheme, 0)
LEFT JOIN gv.noun_reduction AS nouns ON (nouns.scheme, nouns.seed) = (model.scheme, 0)
GROUP BY model.scheme;
