"""Bring the Qt Linguist files up to date with the source, and compile them."""

import ast
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from codebreaker.desktop.words.language import CONTEXT, FOLDER, LANGUAGES


def source_texts() -> Iterator[tuple[str, bool]]:
    """The text of each `tr` call, and whether it has a plural."""
    for path in sorted(FOLDER.parent.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr":
                has_plural = any(keyword.arg == "n" for keyword in node.keywords)
                yield ast.literal_eval(node.args[0]), has_plural


def run_qt_tool(name: str, *arguments: object) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([tool, "-silent", *map(str, arguments)], check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        # lupdate would file each text under the class that it stands in, and we use one context.
        calls = Path(folder, "calls.py")
        lines = (
            f'QCoreApplication.translate("{CONTEXT}", "{text}"{", None, n" * has_plural})\n'
            for text, has_plural in sorted(set(source_texts()))
        )
        calls.write_text("".join(lines), encoding="utf-8")
        for language in LANGUAGES:
            catalogue = FOLDER / f"codebreaker_{language}.ts"
            options = ["-locations", "none", "-no-obsolete", "-target-language", language]
            plurals_only = ["-pluralonly"] if language == "en" else []
            run_qt_tool("lupdate", calls, *options, *plurals_only, "-ts", catalogue)
            run_qt_tool("lrelease", catalogue)


if __name__ == "__main__":
    main()
