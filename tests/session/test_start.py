"""What is not on the screen is not loaded."""

import subprocess
import sys

_FIRST_ROW = """
import sys
from codebreaker.play.request import Request
from codebreaker.session.commands import TypedRow
from codebreaker.session.links import start_command
from codebreaker.session.platform import Platform
from codebreaker.session.session import Session

first = start_command(Request(secret="1732"))
session = Session(Platform(), lambda screen: None, first)
session.do(TypedRow("1122"))
assert session.screen.facts.rows
print(*sys.modules)
"""


def test_a_first_row_loads_no_other_feature_nor_the_coach_nor_the_library():
    loaded = subprocess.check_output([sys.executable, "-c", _FIRST_ROW], text=True).split()

    def within(package):
        start = f"codebreaker.{package}."
        return {name.removeprefix(start) for name in loaded if name.startswith(start)}

    assert within("session.features") == {"starting", "game", "sharing", "explaining"}
    assert within("coach") == {"asking", "limits"}
    assert not {"numpy", "codebreaker.library"}.intersection(loaded)
