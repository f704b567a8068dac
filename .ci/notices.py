"""Writes the licences of the crates and the font that a release links, to the file that is named."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

LICENCE_FILE = re.compile(
    r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE
)
TREE = "tree --locked -p pascaline-py --features python -e normal,no-proc-macro --prefix none"


def cargo(words: str) -> str:
    return subprocess.check_output(["cargo", *words.split()], encoding="utf-8")


def linked_packages() -> list[Any]:
    """These are the packages of others that the program or the wheel links on this system."""
    linked = {tuple(line.split()[:2]) for line in cargo(TREE).splitlines()}
    packages = json.loads(cargo("metadata --locked --all-features --format-version 1"))[
        "packages"
    ]
    return [
        it
        for it in packages
        if it["source"] and (it["name"], f"v{it['version']}") in linked
    ]


def licence_texts(package: Any) -> list[str]:
    files = sorted(Path(package["manifest_path"]).parent.rglob("*"))
    licences = [
        it for it in files if LICENCE_FILE.match(it.name) and it.suffix != ".rs"
    ]
    texts = [
        it.read_text("utf-8", "replace").strip() for it in licences if it.is_file()
    ]
    authors = ", ".join(package["authors"]) or "its authors"
    return texts or [f"By {authors}. Its package has no text for its licence."]


def notices() -> str:
    users = defaultdict(list)
    for package in linked_packages():
        for text in licence_texts(package):
            users[text].append(
                f"{package['name']} {package['version']} ({package['license']})"
            )
    sections = ["Pascaline includes the work of others, under these terms."]
    sections += ("\n".join([*names, "", text]) for text, names in users.items())
    return f"\n\n{'=' * 79}\n".join(sections) + "\n"


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(notices(), encoding="utf-8")
