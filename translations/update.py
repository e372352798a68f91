#!/usr/bin/env python3
"""Bring the .ts files up to date with the sources and the data files.

With --check, change nothing, and fail if a file is out of date, unfinished, or has lost a placeholder.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
SHOWN_FIELDS = {"term", "text", "title", "topic", "intro", "rerun", "takeaway", "prompt", "hint", "why", "label", "result",
                "because", "summary", "reason", "changes"}
PLACEHOLDER = re.compile(r"%L?([1-9])")


def shown_texts(value: object) -> Iterator[str]:
    if isinstance(value, list):
        for element in value:
            yield from shown_texts(element)
    elif isinstance(value, dict):
        for field, element in value.items():
            if field in SHOWN_FIELDS and isinstance(element, str) and not re.fullmatch(r"spark\.[\w.]+", element):
                yield element
            yield from shown_texts(element)


def data_as_source() -> str:
    """The texts of the glossary, the lessons and the activities in a form that lupdate reads."""
    files = [ROOT / "resources/glossary.json", *sorted(ROOT.glob("resources/lessons/*.json")),
             *sorted(ROOT.glob("resources/activities/*.json"))]
    texts = [text for file in files for text in shown_texts(json.loads(file.read_text(encoding="utf-8")))]
    return "".join(f'QT_TRANSLATE_NOOP("Data", {json.dumps(text, ensure_ascii=False)});\n' for text in texts)


def update(files: list[Path], scratch: Path) -> None:
    data = scratch / "data.cpp"
    data.write_text(data_as_source(), encoding="utf-8")
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    sources = [ROOT / "app", ROOT / "model", ROOT / "widgets", data]
    common = [lupdate, "-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "sametext", "-I", ROOT]
    for file in files:
        only_plurals = ["-pluralonly"] if file.stem.endswith("_en") else []
        command = [*common, *only_plurals, *sources, "-ts", file]
        subprocess.run([str(word) for word in command], check=True, stderr=subprocess.DEVNULL)


def faults(file: Path) -> Iterator[str]:
    # Some declarations make lupdate lose track of the class, and its texts would then stay English.
    for context in ET.parse(file).iter("context"):
        if context.findtext("name") == "headroom":
            yield f"{file.name}: filed under no class: {context.findtext('message/source')}"
    for message in ET.parse(file).iter("message"):
        source = message.findtext("source", "")
        translation = message.find("translation")
        if translation is None or translation.get("type"):
            yield f"{file.name}: unfinished: {source}"
            continue
        for form in translation.findall("numerusform") or [translation]:
            if not form.text or set(PLACEHOLDER.findall(form.text)) != set(PLACEHOLDER.findall(source)):
                yield f"{file.name}: empty, or with other placeholders: {source}"


def main() -> int:
    files = sorted(HERE.glob("*.ts"))
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        if sys.argv[1:] != ["--check"]:
            update(files, scratch)
            return 0
        copies = [Path(shutil.copy(file, scratch)) for file in files]
        update(copies, scratch)
        found = [fault for copy in copies for fault in faults(copy)]
        for file, copy in zip(files, copies, strict=True):
            if len(list(ET.parse(file).iter("message"))) != len(list(ET.parse(copy).iter("message"))):
                found.append(f"{file.name}: out of date; run ./dev translations")
    print("\n".join(found) or "The translations are complete.")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
