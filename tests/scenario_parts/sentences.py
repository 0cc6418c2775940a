"""A grammar, and whole sentences."""
TABLES = """
    CREATE VIRTUAL TABLE grammar USING gv_grammar(treebank=treebank, lexicon=spanish);
    CREATE TABLE english AS SELECT * FROM gv_read_conllu('{0}/en.conllu') WHERE sentence <= 2;
"""
TABLE_CALLS = [
    "gv_generate('space', 'grammar', 'english')",
    """gv_generate_tree('space', 'grammar', 'english', '{"construction": "nsubj_PP"}')""",
]
CHANGES = ["CREATE VIRTUAL TABLE made USING gv_grammar(treebank=treebank, lexicon=spanish)"]
