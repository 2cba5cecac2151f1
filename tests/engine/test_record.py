import json
import lzma
from pathlib import Path

from codebreaker.core.rules import NAMED_RULES
from tests.engine.oracle import replay

RECORD = Path(__file__).parents[2] / "records" / "5x8.json.xz"
TOTAL = 178_300


def test_the_record_finds_every_secret_in_the_total_that_the_manual_gives():
    lengths = replay(json.loads(lzma.decompress(RECORD.read_bytes())), NAMED_RULES["super"])
    assert (len(lengths), sum(lengths), max(lengths)) == (32768, TOTAL, 7)
