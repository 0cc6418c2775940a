"""One table as different programs and people save it."""
import csv
import io

SEPARATORS = ["\t", ",", ";", " ", "|"]


def table(rows, separator, quoting=csv.QUOTE_MINIMAL):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting).writerows(rows)
    return text.getvalue()


def savings(header, rows, separator):
    """The ways in which programs and people save one table."""
    top = [header] if header else []
    blank = [""] * len(rows[0])
    plain = table(top + rows, separator)
    yield plain
    yield table(top + rows, separator, csv.QUOTE_ALL)
    yield f"```csv\n{plain}```\n"
    yield f"sep={separator}\r\n" + plain
    yield "# made by hand, in May; 2024\n#\n#second draft\n" + plain + "# the end\n"
    yield "My list of words to test\n\n" + plain
    yield table(top + rows[:1] + [[]] + rows[1:], separator)
    numbered = [[i, *row] for i, row in enumerate(rows)]
    yield table([["", *row] for row in top] + numbered, separator, csv.QUOTE_NONNUMERIC)  # R
    yield table(top + numbered, separator, csv.QUOTE_NONNUMERIC)  # R's write.table
    yield table([["id", *row] for row in top] + numbered, separator)
    if separator != " ":
        yield table([["", *row] for row in top] + numbered, separator)  # pandas
        yield table([["Words", *blank[1:]], blank] + top + rows + [blank, blank], separator)
        yield table([["", *row, ""] for row in top + rows], separator)
        yield table([[f" {cell} " for cell in row] for row in top + rows], separator)
    if header and separator != " ":
        yield table([["Exported", "1 May"], []] + top + rows, separator)
        yield table([[*header, "notes"], [*rows[0], f'two\nlines{separator}"so"'.replace("\t", "")]]
                    + [[*row, ""] for row in rows[1:]], separator)
        yield table(top + rows[:2] + top + rows[2:], separator)
