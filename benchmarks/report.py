"""One way to print a figure beside its target."""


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
