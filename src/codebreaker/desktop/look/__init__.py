"""How things are drawn."""

from pathlib import Path

ICON = Path(__file__).parent / "images" / "icon.svg"
