import pickle

import pytest

from codebreaker.core import errors


@pytest.mark.parametrize(
    "error",
    [
        errors.GameOverError(),
        errors.RepeatedColourError("1123"),
        errors.ContradictionError(2),
        errors.ImpossibleMarksError(3, 1, 4),
        errors.ConflictError((1, 2)),
        errors.BoardTooLargeError("Perfect play", 10**6, 5040),
    ],
)
def test_an_error_keeps_its_facts_between_processes(error):
    copy = pickle.loads(pickle.dumps(error))
    assert (vars(copy), str(copy)) == (vars(error), str(error))


def test_a_conflict_names_its_rows():
    assert "row 3:" in str(errors.ConflictError((3,)))
    assert "rows 1, 2 and 5 conflict" in str(errors.ConflictError((1, 2, 5)))


def test_quoted_text_is_short_and_harmless():
    assert errors.quoted("\x1b[2J\u202eé") == "'\\x1b[2J\\u202eé'"
    assert errors.quoted("1" * 100) == f"'{'1' * 40}...'"
