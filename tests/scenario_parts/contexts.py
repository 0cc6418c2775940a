"""Target maps, and the contexts of a treebank."""
TABLES = """
    CREATE TABLE drawn_targets AS
    SELECT 'casa' AS form, 'la casa' AS context UNION ALL SELECT 'casa', 'coche';
"""
TABLE_CALLS = [
    """gv_context_pairs('treebank', '{"min_count": 1, "contexts": "dependency",
        "context_map": "drawn_targets"}')""",
    """gv_context_pairs('treebank', '{"min_count": 1, "contexts": "tagged", "window": 1,
        "target_map": "drawn_targets"}')""",
]
