"""Builds the game as a static site. docs/architecture.md says how it fits together."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / "tools" / "site"
PACKAGE = ROOT / "src" / "codebreaker"
WEB = ROOT / "web"
PYODIDE = WEB / "node_modules" / "pyodide"
