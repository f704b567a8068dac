"""Shows the engine's blocks as text or as HTML. Every figure and sentence comes from the engine."""

from __future__ import annotations

import json
import re
from html import escape
from typing import Any

Block = dict[str, Any]

_LONGEST_BAR = 30
_TOKENS = "·●○"
_CELL = "padding:0.2em 0.6em;text-align:"
_UNBREAKABLE = re.compile(" (?=[%:;?!»])|(?<=«) ")


def _rows(block: Block) -> tuple[list[list[str]], list[bool], bool]:
    """Give the cells of a table, which columns lean left, and whether it starts with titles."""
    if block["kind"] == "board":
        rows = [[_TOKENS[cell] for cell in row] for row in block["rows"]]
        return [list("1234567"), *rows], [False] * 7, True
    columns = []
    for column in block["columns"]:
        bars = ["█" * round(_LONGEST_BAR * share) for share in column["bars"] or ()]
        columns.append([column["title"], *(bars or column["cells"])])
    titles, *rows = map(list, zip(*columns, strict=True))
    lean_left = [column["is_left"] for column in block["columns"]]
    return ([titles, *rows] if any(titles) else rows), lean_left, any(titles)


def _sentence(block: Block) -> str:
    if block["kind"] == "throw":
        terms = (
            f"{term['notation']} [{' '.join(die['text'] for die in term['dice'])}]"
            for term in block["terms"]
        )
        return "   ".join([block["total"], *terms])
    return str(block["note"]["message"] if block["kind"] == "warning" else block["text"])


def _is_table(block: Block) -> bool:
    return block["kind"] in ("table", "board")


def _text_table(block: Block) -> str:
    rows, lean_left, _ = _rows(block)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = zip(row, widths, lean_left, strict=True)
        padded = (cell.ljust(width) if left else cell.rjust(width) for cell, width, left in cells)
        lines.append("  ".join(padded).rstrip() + "\n")
    return "".join(lines)


def text(page: str) -> str:
    """Lay a page out in characters."""
    blocks = json.loads(page)["blocks"]
    parts = (_text_table(block) if _is_table(block) else _sentence(block) for block in blocks)
    return "\n".join(parts).rstrip()


def _html_block(block: Block) -> str:
    if not _is_table(block):
        sentence = _UNBREAKABLE.sub("\N{NO-BREAK SPACE}", escape(_sentence(block)))
        is_strong = block.get("role") in ("heading", "verdict")
        return f"<p><strong>{sentence}</strong></p>" if is_strong else f"<p>{sentence}</p>"
    # The chart takes the place of the bars.
    columns = [column for column in block.get("columns", ()) if column["bars"] is None]
    rows, lean_left, has_titles = _rows({**block, "columns": columns})
    lines = []
    for index, row in enumerate(rows):
        tag = "th" if has_titles and index == 0 else "td"
        cells = (
            f'<{tag} style="{_CELL}{"left" if left else "right"}">{escape(cell)}</{tag}>'
            for cell, left in zip(row, lean_left, strict=True)
        )
        lines.append(f"<tr>{''.join(cells)}</tr>")
    return f"<table>{''.join(lines)}</table>"


def html(page: str) -> str:
    """Lay a page out for a notebook, with its charts."""
    parsed = json.loads(page)
    parts = [_html_block(block) for block in parsed["blocks"]]
    at = parsed["chart_at"]
    parts[at:at] = [chart["svg"] for chart in parsed["charts"]]
    # These classes keep a notebook from reading a name that has two dollars as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'
