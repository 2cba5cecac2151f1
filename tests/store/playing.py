"""Games for the store's tests, played through the real table."""

from codebreaker.play.request import Request
from codebreaker.play.sources import Sources
from codebreaker.play.table import Table


def begin(games, *, clock=None, **request):
    table = Table(games, Sources(now=clock) if clock else None)
    table.start(Request(**(request or {"new": True})))
    table.pending.answer_here()
    return table


def guess(table, *codes):
    for code in codes:
        table.entry.fill(code)
        table.send()
        table.pending.answer_here()
    return table.record


def miss(table, times=1):
    for _ in range(times):
        guess(table, "2222" if table.record.secret == "1111" else "1111")
    return table.record


def win(table, guesses=1):
    miss(table, guesses - 1)
    return guess(table, table.record.secret)


def everything(games):
    return sorted(games.history(10**6), key=lambda record: record.key)
