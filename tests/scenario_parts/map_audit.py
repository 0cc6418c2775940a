"""The audit of a context map."""
TABLE_CALLS = ["gv_audit_map('lexicon', 'vocab', 'wrong_map')"]
TABLES = """
    CREATE TABLE wrong_map AS SELECT 'lunga' AS form, 'nuovo' AS context UNION SELECT 'la', NULL;
"""
