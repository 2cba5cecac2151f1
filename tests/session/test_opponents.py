from codebreaker.core.setup import Level, Opponent


def test_three_opponents_are_offered_each_with_its_mean(player):
    player.press("games", "door-play").change("strategy", "beginner")
    labels = [option.label for option in player.find("strategy").options]
    assert labels == ["Beginner", "Club player", "Perfect play"]
    assert player.find("opponent").text.endswith("7.2 guesses on average.")
    assert player.press("way-keeper").draft == "1122"


def test_a_game_against_any_opponent_is_stored_and_resumed(open_player):
    for opponent in (Opponent.CLUB, Opponent.KNUTH):
        open_player().start(new=True, strategy=opponent).press("ok")
        later = open_player().press("games", "door-play")
        assert (later.record.strategy, len(later.record.rows)) == (opponent, 1)


def test_a_win_is_compared_with_each_opponent(player):
    race = player.start(secret="1234").guess("1111", "1234").press("review", "figures").find("race")
    beginner, club, _perfect = ([cell.text for cell in line.cells] for line in race.lines)
    assert (beginner[0], beginner[2]) == ("Beginner", "You win")
    assert club == ["Club player", "1 guess", "You lose"]


def test_a_puzzle_has_no_race(player):
    player.start(level=Level.EASY).guess(player.record.secret)
    assert (player.screen.panel.id, player.find("race")) == ("ending", None)
