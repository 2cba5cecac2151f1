"""The bytes of a file of rows. Apart from `files`, so that text alone needs no detector."""

from typing import BinaryIO

from charset_normalizer import from_bytes

from codebreaker.core.errors import NotationError
from codebreaker.notation.files import LARGEST_FILE, check_size

# Rows are too short to tell the world's other encodings from these.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_text(file: BinaryIO) -> str:
    data = file.read(LARGEST_FILE + 1)
    check_size(len(data))
    # Rows are mostly digits and punctuation, which the usual threshold takes for noise.
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if text is None or "\0" in str(text):
        raise NotationError(
            "This is not a text file, or it is damaged. Save the rows as plain text or CSV."
        )
    return str(text)
