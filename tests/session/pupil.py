"""Answers the path's tasks from what is on the board, by brute force and not from its data."""

from functools import cache
from itertools import product

from codebreaker.core.marks import against, mark
from codebreaker.session.features.learn import choosing, giving_marks, making_rows, path


@cache
def all_codes(palette, pegs):
    return tuple(map("".join, product(palette, repeat=pegs)))


@cache
def codes_that_fit(palette, pegs, rows):
    if not rows:
        return all_codes(palette, pegs)
    last = rows[-1]
    before = codes_that_fit(palette, pegs, rows[:-1])
    return tuple(code for code in before if mark(code, last.guess) == last.marks)


def fitting(position, without=0):
    rows = tuple(row for number, row in enumerate(position.rows, 1) if number != without)
    return codes_that_fit(position.rules.palette, position.rules.pegs, rows)


def tells_apart(codes, row):
    return len({mark(code, row) for code in codes}) == len(codes)


def supposing(task, deal, codes):
    colour, hole = task.disguise(deal).colour("1"), task.disguise(deal).hole(1)
    if task.tip in (path.SUPPOSE_HOLE, path.SUPPOSE_BLACK):
        return [code for code in codes if code[hole - 1] == colour]
    return [code for code in codes if task.tip is not path.SUPPOSE_MARK or colour in code]


def answers(task, deal):
    """All that are right, and all that are wrong."""
    position = deal.play.position
    codes, rules = fitting(position), position.rules
    offered = task.options(deal) or all_codes(rules.palette, rules.pegs)
    if isinstance(task, giving_marks.Mark):
        offered = [f"{black}b{white}w" for black in range(3) for white in range(4 - black)]
        right = {str(mark(deal.secret, deal.play.entry.draft.pegs))}
    elif isinstance(task, choosing.Refute):
        assert not supposing(task, deal, codes)
        # The supposition is about row 1.
        right = {n for n in offered[1:] if supposing(task, deal, fitting(position, int(n)))}
    elif isinstance(task, choosing.Pick):
        holds = {
            path.IS_IN: lambda colour, code: colour in code,
            path.REPEATS: lambda colour, code: code.count(colour) > 1,
            path.IN_HOLE: lambda colour, code: code[task.disguise(deal).hole(4) - 1] == colour,
        }.get(task.ask, lambda colour, code: colour not in code)
        codes = supposing(task, deal, codes)
        right = {x for x in offered if codes and all(holds(x, code) for code in codes)}
    elif isinstance(task, making_rows.TellApart) and len(codes) > 1:
        right = {x for x in codes if tells_apart(codes, x)}
        right = right or {x for x in offered if tells_apart(codes, x)}
    else:
        right = set(codes)
    return [x for x in offered if x in right], [x for x in offered if x not in right]


def give(player, answer):
    """With the controls that are in sight."""
    learning = player.model.activity
    task = learning.task
    if isinstance(task, giving_marks.Mark):
        for _ in range(2):
            for kind, count in (("black", answer[0]), ("white", answer[2])):
                while getattr(player.model.play.entry.draft.marks, kind) != int(count):
                    player.press(f"add-{kind}")
        return player.press("ok")
    if isinstance(task, choosing.Choose):
        lines = player.find("codes").lines
        return player.press(next(line.id for line in lines if line.cells[0].pegs == answer))
    if isinstance(task, choosing.Reasoned):
        return player.press(f"{'colour' if isinstance(task, choosing.Pick) else 'answer'}-{answer}")
    keys = {colour: key for key, colour in player.screen.board.keys}
    return player.press("clear-row").guess([keys[colour] for colour in answer])


def next_right(player):
    learning = player.model.activity
    right, _wrong = answers(learning.task, learning.deal)
    if isinstance(learning.task, choosing.Pick):
        return next(x for x in right if x not in learning.play.entry.draft.crossed_out)
    # The method: many colours, in a row that fits.
    return max(right, key=lambda answer: len(set(answer)))


def finish_task(player):
    while player.model.activity.is_open:
        give(player, next_right(player))
    return player


def finish_step(player):
    while not finish_task(player).model.activity.is_finished:
        player.press("next")
    return player


def slip(player):
    """A wrong answer or, in a race, a row that cannot win until the race is lost."""
    learning = player.model.activity
    if not isinstance(learning.task, making_rows.Race):
        return give(player, answers(learning.task, learning.deal)[1][0])
    row = "1122" if learning.deal.secret != "1122" else "2211"
    for _ in range(learning.deal.to_beat):
        give(player, row)
    assert against(row, player.position.rows)
    return finish_task(player)
