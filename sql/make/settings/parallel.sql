-- The human translations of `make study-transfer`, where DATA has them.
INSERT INTO setting VALUES
    ('parallel_english', json_array(
        'parallel/flores/en.conllu.zst',       'parallel/newstest2013/en.conllu.zst',
        'parallel/ntrex/en.conllu.zst',        'parallel/wmt24/en.conllu.zst')),
    ('parallel_spanish', json_array(
        'parallel/flores/es.human.conllu.zst',  'parallel/newstest2013/es.human.conllu.zst',
        'parallel/ntrex/es.human-1.conllu.zst', 'parallel/wmt24/es.human-refA.conllu.zst'));
