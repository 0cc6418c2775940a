"""Holds the manual's signatures and option tables to gv_help.

A section runs from its heading to the next. A row of an option table with no default, or a
section with no table, borrows from the section that it links to.
"""
import json
import re

from support import ROOT, anchor_of

MANUAL = ROOT / "sql/manual"
OPTION_TABLE = re.compile(r"^\| (?:option|argument|setting) \| default \|.*\n.*\n((?:\|.*\n)+)",
                          re.M | re.I)
LINK = re.compile(r"\[([^]]*)\]\(([\w.-]*)#([\w-]+)\)")


def read_sections():
    sections = {}
    for page in set(MANUAL.glob("*.md")) - {MANUAL / "changelog.md"}:
        text = re.sub(r"```.*?```", "", page.read_text(), flags=re.S)
        for heading, body in re.findall(r"^#+ ([^\n]*)\n(.*?)(?=^#+ |\Z)", text, re.M | re.S):
            sections[page.name, anchor_of(heading)] = body
    return sections


SECTIONS = read_sections()


def plain(text):
    return " ".join(LINK.sub(r"\1", text).replace("`", "").split())


def linked_defaults(page, text):
    return {name: default for _, target, anchor in LINK.findall(text)
            for name, default in documented_defaults((target or page, anchor)).items()}


def documented_defaults(place):
    table = OPTION_TABLE.search(SECTIONS[place])
    if not table:
        return linked_defaults(place[0], " ".join(
            re.findall(r"options\s+(?:are\s+those\s+)?of\s+(\[[^)]*\))", SECTIONS[place])))
    defaults = {}
    for row in table[1].splitlines():
        names, default = map(plain, row.split("|")[1:3])
        for name in names.split(", "):
            defaults[name] = default or linked_defaults(place[0], row).get(name)
    return defaults


def declared_default(option):
    default, words = option["default"], option["meaning"].partition("; by default, ")[2]
    if default is None:
        return words or ("required" if option["range"] == "required" else "none")
    if isinstance(default, dict):
        return ", ".join(f"{key} {value}" for key, value in default.items())
    return default if isinstance(default, str) else json.dumps(default)


def section_of(name, kind):
    if kind == "study":
        link = re.search(rf"^\| `{name}` \|.*", SECTIONS["studies.md", "gv_study"], re.M)[0]
        return LINK.search(link).groups()[1:]
    (place,) = [(page, anchor) for page, anchor in SECTIONS
                if anchor.startswith("gv_") and name in anchor.split("-")]
    return place


def test_each_section_has_the_declared_signature(db):
    missing = []
    for name, kind, signature in db.rows("SELECT name, kind, signature FROM gv_help()"):
        place = section_of(name, kind)
        text = (MANUAL / place[0]).read_text() if kind == "study" else SECTIONS[place]
        if f"`{signature}`" not in " ".join(text.split()):
            missing.append(signature)
    assert missing == []


def test_each_section_has_the_declared_options_and_defaults(db):
    documented, declared = set(), set()
    for name, kind, options in db.rows("SELECT name, kind, options FROM gv_help()"):
        defaults = documented_defaults(section_of(name, kind))
        if kind == "study":
            defaults |= documented_defaults(("studies.md", "settings-of-every-study"))
        documented |= {(name, *item) for item in defaults.items()}
        declared |= {(name, option["name"], declared_default(option))
                     for option in json.loads(options)}
    assert documented == declared
