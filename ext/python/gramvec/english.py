"""Turns the trees of spaCy's English models, which follow ClearNLP, into Universal Dependencies.

There, a preposition heads its object, "be" heads its predicate, and conjuncts form a chain.
"""
from __future__ import annotations

from dataclasses import dataclass

RENAMED = {
    "nsubjpass": "nsubj:pass", "csubjpass": "csubj:pass", "auxpass": "aux:pass", "dobj": "obj",
    "dative": "iobj", "prt": "compound:prt", "poss": "nmod:poss", "relcl": "acl:relcl",
    "neg": "advmod", "quantmod": "advmod", "npadvmod": "obl:unmarked", "preconj": "cc:preconj",
    "predet": "det:predet", "intj": "discourse", "meta": "dep", "oprd": "xcomp", "acomp": "xcomp",
    "attr": "xcomp", "prep": "obl", "agent": "obl", "pobj": "obl", "pcomp": "advcl",
}
NOMINAL = {"NOUN", "PROPN", "PRON", "NUM", "SYM", "DET"}


@dataclass
class Node:
    """A word's place in its tree."""

    id: int
    lemma: str
    upos: str
    head: int
    deprel: str


def _children(tree: list[Node], parent: Node, *deprels: str) -> list[Node]:
    return [node for node in tree
            if node.head == parent.id and (not deprels or node.deprel in deprels)]


def _promote(tree: list[Node], child: Node, deprel: str, parent_deprel: str) -> None:
    """Puts `child` in its parent's place, over the parent and its other children."""
    parent = tree[child.head - 1]
    for sibling in _children(tree, parent):
        sibling.head = child.id
    child.head, child.deprel = parent.head, deprel
    parent.head, parent.deprel = child.id, parent_deprel


def _lower_preposition(tree: list[Node], preposition: Node) -> None:
    complements = _children(tree, preposition, "pobj", "pcomp")
    if preposition.deprel == "prep":
        complements += _children(tree, preposition, "obl")  # an inner one, already lowered
    if not complements:
        return
    complement = complements[0]
    under_noun = preposition.head > 0 and tree[preposition.head - 1].upos in NOMINAL
    clause = complement.upos in ("VERB", "AUX")
    if preposition.deprel == "agent":
        deprel = "obl:agent"
    elif preposition.deprel not in ("prep", "dative"):
        deprel = preposition.deprel
    elif clause:
        deprel = "acl" if under_noun else "advcl"
    else:
        deprel = "nmod" if under_noun else "obl"
    _promote(tree, complement, deprel, "mark" if clause else "case")


def _lower_copula(tree: list[Node], verb: Node) -> None:
    predicates = _children(tree, verb, "attr", "acomp")
    if predicates and _children(tree, verb, "expl"):
        predicates[0].deprel = "nsubj"  # "there is a house"
    elif predicates:
        _promote(tree, predicates[0], verb.deprel, "cop")


def _flatten_coordination(tree: list[Node]) -> None:
    for node in tree:
        if node.deprel == "cc" and node.head:
            later = [conjunct for conjunct in _children(tree, tree[node.head - 1], "conj")
                     if conjunct.id > node.id]
            node.head = later[0].id if later else node.head
    for node in tree:
        while node.deprel == "conj" and tree[node.head - 1].deprel == "conj":
            node.head = tree[node.head - 1].head


def convert(tree: list[Node]) -> None:
    """Rewrites the heads and relations of one sentence, whose ids count from 1."""
    for node in reversed(tree):  # so that "from under the bed" is lowered from the inside
        _lower_preposition(tree, node)
    for node in tree:
        if node.lemma == "be":
            _lower_copula(tree, node)
    _flatten_coordination(tree)
    for node in tree:
        is_to = node.deprel == "aux" and node.upos == "PART"
        node.deprel = "mark" if is_to else RENAMED.get(node.deprel, node.deprel)
