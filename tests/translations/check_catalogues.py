"""Fails unless the catalogues hold exactly the texts in the code, each translated with its placeholders and flags.

Run it in the checkout's root. Usage: check_catalogues.py LUPDATE [ARGUMENT...]
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

TEMPLATE = Path("translations/gatehouse.ts")
PLACEHOLDER = re.compile(r"%L?(?:\d+|n)")
# What the reader is to type: flags, and names such as base_url or config.toml.
LITERAL = re.compile(r"--[a-z][a-z-]*|\b[A-Za-z]+(?:_[A-Za-z]+)+\b|\b[a-z]+\.toml\b", re.ASCII)


class Text(NamedTuple):
    context: str
    source: str
    comment: str
    is_counted: bool


def read(catalogue: Path) -> dict[Text, list[str]]:
    """Each text's finished forms."""
    texts: dict[Text, list[str]] = {}
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            is_counted = message.get("numerus") == "yes"
            text = Text(
                context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", ""), is_counted
            )
            forms = message.findall("translation/numerusform" if is_counted else "translation")
            is_finished = message.find("translation[@type]") is None
            texts[text] = [form.text or "" for form in forms] if is_finished else []
    return texts


def texts_in_code(lupdate: list[str]) -> set[Text]:
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(folder, "fresh.ts")
        subprocess.run([*lupdate, "-silent", "-ts", fresh], check=True)
        return set(read(fresh))


def faults_of_translation(source: str, forms: list[str]) -> Iterator[str]:
    if not forms or not all(form.strip() for form in forms):
        yield "unfinished"
        return
    for form in forms:
        if set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(source)):
            yield f"other placeholders in {form!r}"
        if lost := sorted(literal for literal in LITERAL.findall(source) if literal not in form):
            yield f"{', '.join(lost)} left out of {form!r}"


def faults_of(catalogue: Path, wanted: set[Text]) -> Iterator[tuple[Text, str]]:
    held = read(catalogue)
    yield from ((text, "missing") for text in wanted - held.keys())
    yield from ((text, "no longer in the code") for text in held.keys() - wanted)
    if catalogue != TEMPLATE:
        for text in wanted & held.keys():
            yield from ((text, fault) for fault in faults_of_translation(text.source, held[text]))


def main() -> None:
    wanted = texts_in_code(sys.argv[1:])
    translations = sorted(TEMPLATE.parent.glob("gatehouse_*.ts"))
    if not wanted or not translations:
        sys.exit("No text or no translation was found.")
    # The program would look these up under another context, and never find them.
    if stray := sorted(text.source for text in wanted if text.context == "Tr"):
        sys.exit(f"Include models/Tr.h in the files that have these texts: {stray}")
    faults = [
        f"{catalogue}: {text.context}: {text.source!r}: {fault}"
        for catalogue in (TEMPLATE, *translations)
        for text, fault in sorted(faults_of(catalogue, wanted))
    ]
    if faults:
        sys.exit("\n".join([*faults, "Build the target update-translations, then translate what is unfinished."]))
    print(f"All {len(wanted)} texts are translated.")


if __name__ == "__main__":
    main()
