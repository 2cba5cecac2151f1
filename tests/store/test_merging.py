"""Moving games between homes loses nothing and doubles nothing."""

import json
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from codebreaker.core.challenge import Challenger
from codebreaker.core.errors import BadInputError
from codebreaker.core.marks import Marks, Row
from codebreaker.core.notes import Notes
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Mode
from codebreaker.notation.sets import parse_set
from codebreaker.play.sources import Sources
from codebreaker.store import belongings, statistics
from codebreaker.store.counting import BRANCH_DIGITS, secret_id
from codebreaker.store.export_file import TransferError
from codebreaker.store.merging import as_seen
from codebreaker.store.transfer import export_games, import_games
from tests.store.playing import Player, begin, continued, everything, guess, miss, win

ROWS = tuple(Row(code, Marks(0, 1)) for code in ("1234", "5678", "1357"))
ABC, XYZ = parse_set("ABC"), parse_set("x,y,pink")


def sheet(games, rows=ROWS):
    player = begin(games, mode=Mode.SOLVE, new=True)
    player.change(rows=rows)
    return player


def is_spared(games, file):
    before = file.read_bytes()
    with pytest.raises(TransferError, match="was not replaced"):
        export_games(games, file)
    return file.read_bytes() == before


def test_notes_made_in_one_home_outlive_a_row_played_in_the_other(games, other, carry):
    here = begin(games, secret="1732")
    here.note((1, "5"), (2, "6"))
    carry(games, other)
    here.note((3, "7"), (3, "7"), (2, "6"), (2, "6"))
    there = continued(other, here.record)
    there.note((4, "8"))
    miss(there)
    assert carry(other, games) == carry(games, other) == (0, 1, 0)
    [record] = everything(games)
    assert everything(other) == [record]
    assert record.draft.notes == Notes({(1, "5"), (4, "8")}, {(3, "7")})


@pytest.mark.parametrize(
    "edit",
    [
        lambda record: replace(record, rows=ROWS[:2]),
        lambda record: replace(record, rows=ROWS[1:]),
        lambda record: replace(record, rows=()),
        lambda record: replace(record, setup=replace(record.setup, rules=Rules(colours=9))),
        lambda record: replace(record, style=record.style._replace(pegs=parse_set("ABCDEFGH"))),
    ],
)
def test_an_edit_to_a_sheet_stands_and_leaves_no_second_sheet(games, other, carry, edit):
    player = sheet(games)
    carry(games, other)
    edited = player.move(edit)
    assert carry(other, games) == (0, 0, 1)
    carry(games, other)
    assert games.load(edited.key) == other.load(edited.key) == edited
    assert everything(games) == everything(other) == [edited] * bool(edited.rows)


def test_a_sheet_edited_in_two_homes_is_kept_twice(games, other, carry):
    player = sheet(games)
    carry(games, other)
    continued(other, player.record).change(rows=ROWS[:1])
    player.change(rows=ROWS[:2])
    for _ in range(2):
        carry(games, other)
        carry(other, games)
    for store in (games, other):
        assert sorted(record.rows for record in everything(store)) == [ROWS[:1], ROWS[:2]]


def test_a_keepers_correction_replaces_the_older_copy(games, other, carry):
    player = begin(games, mode=Mode.KEEPER)
    player.send(*ROWS[0])
    carry(games, other)
    corrected = player.change(rows=(Row("1234", Marks(2, 0)),))
    assert (carry(other, games), carry(games, other)) == ((0, 0, 1), (0, 1, 0))
    assert everything(other) == [corrected]


@pytest.mark.parametrize(
    "more",
    [
        miss,
        lambda player: player.note((1, "1")),
        lambda player: player.type("12"),
        lambda player: player.hint(),
        lambda player: player.change(challenger=Challenger("Zoë", ("1234",))),
        lambda player: win(begin(player.games)),
        lambda player: player.games.keep_set(ABC),
        lambda player: player.games.set_setting("name", "Ann"),
    ],
)
def test_an_export_that_holds_more_is_not_replaced_until_it_is_imported(
    games, other, carry, file, more
):
    record = miss(begin(games))
    carry(games, other)
    more(continued(other, record))
    export_games(other, file)
    for _ in range(3):
        win(begin(games))
    assert is_spared(games, file)
    import_games(games, file)
    assert export_games(games, file) >= 4


HEAD = '{"format": "codebreaker-games", "version": '


@pytest.mark.parametrize(
    "text",
    [
        "my notes",
        HEAD + '2, "games": []}',
        HEAD + '1, "games": [',
        HEAD + '1, "games": [], "x": 1}',
    ],
)
def test_a_file_that_cannot_be_read_whole_is_not_replaced(games, file, text):
    file.write_text(text)
    assert is_spared(games, file)
    file.write_text("")
    assert export_games(games, file) == 0


def test_the_command_does_not_export_nothing_over_a_backup(codebreaker, other, file):
    win(begin(other))
    export_games(other, file)
    refused = codebreaker("export", file)
    assert (refused.status, "was not replaced" in refused.err) == (2, True)
    assert codebreaker("import", "--json", file).json["added"] == 1
    assert codebreaker("export", "--json", file).json == {"exported": 1}


def test_what_the_player_has_taken_back_does_not_stop_the_next_backup(games, file):
    player = begin(games)
    player.type("12")
    player.note((1, "1"))
    player.change(challenger=Challenger("Zoë", ("1234",)))
    games.keep_set(ABC)
    games.set_setting("name", "Ann")
    export_games(games, file)
    player.note((1, "1"), (1, "1"))
    player.draw(player.record.draft.clear(1))
    player.change(challenger=Challenger("Al", ("1234",)))
    games.forget_set(ABC)
    games.set_setting("name", "")
    export_games(games, file)
    assert json.loads(file.read_text()).keys() == {"format", "version", "games"}


def test_sets_and_name_travel_and_overwrite_nothing(games, other, reopen, tmp_path, carry):
    games.keep_set(ABC)
    games.set_setting("name", "Ann")
    other.keep_set(XYZ)
    other.set_setting("name", "Zoë")
    for store in (new := reopen(tmp_path / "new"), other):
        carry(games, store)
    assert (new.sets(), new.settings()["name"]) == ([ABC], "Ann")
    assert (other.sets(), other.settings()["name"]) == ([XYZ, ABC], "Zoë")


def test_two_processes_each_keep_a_set_beside_those_of_a_released_version(games, reopen):
    games.set_setting("own_sets", "01\nnot a set!")
    second = reopen()
    second.sets()
    games.keep_set(ABC)
    second.keep_set(XYZ)
    assert games.sets() == [parse_set("01"), ABC, XYZ]


def test_only_an_import_goes_past_the_limit_on_sets(games, other, carry):
    for number in range(20):
        games.keep_set(parse_set(f"red,peg{number}"))
    with pytest.raises(BadInputError, match="20 sets"):
        games.keep_set(ABC)
    other.keep_set(ABC)
    carry(other, games)
    assert len(games.sets()) == 21


@pytest.mark.parametrize("field", ['"sets": ["A"]', '"sets": "AB"', '"name": 5'])
def test_a_bad_set_or_name_is_named_and_nothing_is_imported(games, other, file, field):
    win(begin(other))
    export_games(other, file)
    file.write_text(file.read_text().replace('"games"', f'{field}, "games"'))
    with pytest.raises(TransferError, match=f"because '{field[1:5]}'"):
        import_games(games, file)
    assert everything(games) == []


def test_a_new_kind_of_belonging_is_one_entry(games, other, carry, file, request):
    def best(ours, theirs):
        return {name: max(ours.get(name, 0), theirs.get(name, 0)) for name in ours | theirs}

    stars = belongings.Kind("stars", dict[str, int], {}, dict, best)
    belongings.KINDS.append(stars)
    request.addfinalizer(belongings.KINDS.pop)
    games.keep(stars, lambda _: {"a": 1, "b": 3})
    other.keep(stars, lambda _: {"a": 2})
    export_games(other, file)
    assert is_spared(games, file)
    carry(other, games)
    assert games.kept(stars) == {"a": 2, "b": 3}


def test_notes_reach_both_ways_that_a_game_has_gone(games, other, reopen, tmp_path, carry):
    start, third = miss(begin(games, secret="1732")), reopen(tmp_path / "third")
    for store, code in ((other, "2222"), (third, "3333")):
        carry(games, store)
        guess(continued(store, start), code)
    carry(third, other)
    continued(games, start).note((1, "5"))
    carry(other, games)
    assert [record.draft.notes.crossed_out for record in everything(games)] == [{(1, "5")}] * 2


class Home:
    """A player on a small board, whose clock wanders both ways."""

    BOARDS = Rules(3, 3, 3), Rules(3, 3, 4)

    def __init__(self, games, dice):
        self.games, self.dice, self.now = games, dice, datetime(2026, 5, 1, 20, tzinfo=UTC)
        self.sources = Sources(lambda: self.now, dice.randrange)
        self.file = games.folder / "export.json"

    def act(self):
        dice, games = self.dice, self.games
        self.now += timedelta(hours=dice.choice([0, 0, 1, 3, -1]))
        unfinished = games.history(4, unfinished_only=True)
        player = Player(games, self.sources)
        if unfinished and dice.random() < 0.8:
            player.record = dice.choice(unfinished)
        else:
            day = self.now.date() + timedelta(dice.randint(-1, 1))
            kinds = {"daily": day}, {"mode": Mode.SOLVE}, {"mode": Mode.KEEPER}, {}
            player.start(new=True, rules=dice.choice(self.BOARDS), **dice.choice(kinds))
        record = player.record
        code, rows = record.rules.code_at(dice.randrange(3)), record.rows
        cell = dice.randint(1, 2), dice.choice("12")
        moves = [
            lambda: player.note(cell),
            lambda: player.draw(record.draft.toggle_crossed_out(cell[1])),
            lambda: player.draw(record.draft.place(0, dice.choice("12."))),
            lambda: dice.choice([games.keep_set, games.forget_set])(dice.choice([ABC, XYZ])),
        ]
        if record.secret:
            friend = Challenger(dice.choice("AB"), (code,))
            moves += [lambda: guess(player, code), lambda: win(player)] * 2
            moves += [player.reveal, player.hint, lambda: player.change(challenger=friend)]
        else:
            moves += [lambda: player.send(code, Marks(dice.choice([0, 1, 3]), 0))] * 3
            moves += [lambda: player.change(rows=rows[1:]), lambda: player.change(rows=rows[:-1])]
        dice.choice(moves)()


def contents(games):
    """All but the digits by which each home tells the copies of a game apart."""
    records = [replace(as_seen(each), key=each.key[BRANCH_DIGITS:]) for each in everything(games)]
    scopes = statistics.scopes(games)
    first = date(2026, 4, 29)
    days = [first + timedelta(count) for count in range(8)]
    return (
        {record: records.count(record) for record in records},
        set(games.sets()),
        {scope: statistics.statistics(games, scope) for scope in scopes},
        [statistics.daily_streak(games, day) for day in days],
        statistics.daily_results(games, first, days[-1], Mode.STANDARD),
    )


@pytest.mark.parametrize("seed", range(25))
def test_two_homes_that_play_edit_export_and_import_at_random(seed, tmp_path, reopen):
    dice, exports = Random(seed), []
    homes = [Home(reopen(tmp_path / name), dice) for name in "ab"]
    for step in range(90):
        home, chance = dice.choice(homes), dice.random()
        if chance < 0.15:
            # A home's own last export never holds more than the home does.
            export_games(home.games, home.file)
            exports.append(tmp_path / f"{step}.json")
            exports[-1].write_bytes(home.file.read_bytes())
        elif chance < 0.3 and exports:
            import_games(home.games, dice.choice(exports[-3:]))
        else:
            home.act()

    played = [record for home in homes for record in everything(home.games) if record.secret]
    for home in homes:
        export_games(home.games, home.file)
    one, two = homes
    import_games(one.games, two.file)
    import_games(two.games, one.file)
    merged = contents(one.games)
    assert contents(two.games) == merged

    for home in homes:
        for file in (one.file, two.file):
            assert import_games(home.games, file)[:2] == (0, 0)
        assert contents(home.games) == merged
        moves = [(record.key, record.rows) for record in everything(home.games)]
        for file in exports[-4:]:
            import_games(home.games, file)
        assert [(record.key, record.rows) for record in everything(home.games)] == moves
    export_games(one.games, two.file)

    records = everything(one.games)
    for old in (record for record in played if record.rows):
        assert any(
            (new.setup, new.rows[: len(old.rows)]) == (old.setup, old.rows) for new in records
        )
    counted = [secret_id(record) for record in records if record.ended and not record.practice]
    assert len(counted) == len(set(counted))
