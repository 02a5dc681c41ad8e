"""From a roster to a death, by the command line, the serial port and the buttons alone."""

from tests.play.stage import PANELS
from tests.whole.outside import NAME, Tool, events, together


def play_a_sheet(badge):
    """Takes every suggestion, through one cut inside a save and one after it."""
    throws, points = [], []
    badge.do("choose Dice duel", "choose First blood", "choose I start")
    for turn in range(1, 9):
        assert f"Turn {turn}/8" in badge.do("screen")
        if turn == 3:
            assert badge.do("cut 1", "press b") == []
            assert not badge.answer["power"]
            assert "Turn 3/8" in badge.do("power on")
        while badge.answer["focus"].startswith("Throw"):
            badge.do("press b")
            throws.append(badge.dice)
        if turn == 5:
            badge.do("power off", "wait 60", "power on")
            assert badge.dice == throws[-1]
        points.append(int(badge.answer["focus"].partition(": ")[2] or 0))
        badge.do("hold b")
    badge.do("choose They use no more", "hold b")
    assert f"Say aloud: {sum(points)}" in badge.do("screen")
    badge.do("choose Theirs is less")
    while badge.answer["focus"] == "No":
        badge.do("press b")
    assert "No wounds." in badge.do("screen")
    badge.do("hold b")
    return throws, points


def win_the_line(badge):
    screen = badge.do("choose The Line", "choose Throw")
    die, total = (int(line) for line in screen if line.isdigit())
    assert total == die + 1
    badge.do("choose Their total", *["choose No"] * (die == 1))
    assert "You live" in badge.do("choose Theirs: 1")
    badge.do("hold b")
    return die


def seconds_shown(badge, words):
    minutes, seconds = " ".join(badge.do("screen")).split(words)[1].split()[0].split(":")
    return 60 * int(minutes) + int(seconds)


def whole_way(folder, panel):
    board, _, oled = panel.partition("/")
    options = ["--board", board, *(["--oled", oled] if oled else [])]
    tool = Tool(folder / (oled or board))
    if board == "t-display":
        to_heavy, to_death = 900, 3600
        tool.new_game()
    else:
        to_heavy, to_death = 200, 300
        tool.new_game(light_to_heavy="200s", heavy_to_death="300s")
    with tool.virtual(*options, "--seed", str(PANELS.index(panel))) as badge:
        assert badge.do("screen") == []
        tool.check_in(badge, *options)
        value = badge.open_cell()
        throws, points = play_a_sheet(badge)
        die = win_the_line(badge)

        badge.do("choose Wounds", "choose Light wound", "choose Left leg", "hold b")
        assert to_heavy - 2 <= seconds_shown(badge, "Heavy in") <= to_heavy
        assert badge.do(f"wait {to_heavy + 100}") == []
        if board == "c3-supermini":
            refused = tool.run("status", "--port", badge.port, "--json", code=1)
            assert (refused.stdout, "press" in refused.stderr) == ("", True)
        badge.do("press a")
        left = seconds_shown(badge, "Dead in")
        assert abs(left - (to_death - 100)) <= 4
        dying = tool.status(badge)
        assert dying["state"] == "heavy"
        assert left >= dying["dies_in"] >= seconds_shown(badge, "Dead in")

        badge.do(f"wait {to_death}", *["choose Answer", "choose No", "hold b"] * 2)

    with tool.virtual() as badge:  # the folder remembers its board and its flash
        assert {"Dead", "Bled out"} <= set(badge.do("screen"))
        status = tool.status(badge)

    assert (status["character"]["name"], status["board"]) == (NAME, board)
    assert status["left"] == {"armed": 41, "unarmed": 42}
    assert (status["state"], status["dies_in"]) == ("dead", None)
    assert events(status, "reveal", "value") == [value]
    assert events(status, "throw", "dice") == throws
    assert events(status, "row", "points") == points
    assert events(status, "line", "die") == [die]
    assert status["journal"][: len(dying["journal"])] == dying["journal"]


def test_the_whole_way_on_every_board_and_panel(tmp_path):
    together(lambda panel: whole_way(tmp_path, panel), PANELS)
