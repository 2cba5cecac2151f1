"""One way to print a figure beside its target."""

import resource
import sys


def peak_mebibytes(whose: int) -> float:
    """`whose` is RUSAGE_SELF, or RUSAGE_CHILDREN for the largest child so far."""
    return resource.getrusage(whose).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def report(
    job: str,
    value: float,
    unit: str = "",
    *,
    at_most: float | None = None,
    at_least: float | None = None,
) -> None:
    verdict = ""
    if at_most is not None:
        verdict = f"{'met' if value <= at_most else 'MISSED'}: at most {at_most:g} {unit}"
    if at_least is not None:
        verdict = f"{'met' if value >= at_least else 'MISSED'}: at least {at_least:g} {unit}"
    figure = f"{value:,.0f}" if value >= 1000 else f"{value:.3g}"
    print(f"{job:<64}{figure:>9} {unit:<5} {verdict}".rstrip(), flush=True)
