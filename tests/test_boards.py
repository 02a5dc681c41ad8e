import pytest

from larpbadge import bundle, language
from larpbadge.boards import board_names, load_board
from larpbadge.errors import Refusal
from scripts import wiring

BUNDLED = ["c3-supermini", "devkit-oled", "m5stickc-plus2", "t-display"]


@pytest.fixture
def own_board(tmp_path, monkeypatch):
    """Loads a game's own board: a bundled one with some text replaced."""
    monkeypatch.setenv("LARPBADGE_LANGUAGE", "en")
    language.use(None)
    (tmp_path / "boards").mkdir()

    def load(model, *changes):
        text = (bundle.BOARDS / f"{model}.toml").read_text(encoding="utf-8")
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "boards" / "own.toml").write_text(text, encoding="utf-8-sig")
        return load_board("own", tmp_path)

    return load


def test_the_bundled_boards_are_valid():
    assert [load_board(name)["id"] for name in board_names()] == BUNDLED


def test_a_fifth_board_is_one_file_in_the_game(own_board, tmp_path):
    assert own_board("devkit-oled", ("a = 33", "a = 27"))["buttons"]["a"] == 27
    assert board_names(tmp_path) == sorted([*BUNDLED, "own"])


def test_the_oled_setting_changes_only_an_oled():
    assert load_board("devkit-oled", oled="sh1106")["panel"]["controller"] == "sh1106"
    assert load_board("t-display", oled="sh1106")["panel"]["controller"] == "st7789"
    with pytest.raises(Refusal, match="ssd1306 / sh1106"):
        load_board("devkit-oled", oled="st7789")


@pytest.mark.parametrize("name", ["toaster", "../pyproject", ""])
def test_an_unknown_board_is_refused_with_the_known_ones(name):
    with pytest.raises(Refusal, match=", ".join(BUNDLED)):
        load_board(name)


@pytest.mark.parametrize(
    ("model", "old", "new", "reason"),
    [
        ("devkit-oled", "a = 33", "a = 18", "buttons.a = 18: the pin cannot wake"),
        ("c3-supermini", "b = 4", "b = 20", "buttons.b = 20: the pin cannot wake"),
        ("t-display", '"board"', '"internal"', "buttons.b = 35: the pin has no internal pull-up"),
        ("t-display", "dc = 16", "dc = 36", "panel.dc = 36: the pin is input-only"),
        ("t-display", "dc = 16", "dc = 7", "panel.dc = 7: the pin serves the flash"),
        ("t-display", "dc = 16", "dc = 24", "no such pin"),
        ("t-display", "dc = 16", "dc = 5", "already used by panel.cs"),
        ("t-display", "26_666_666", "40_000_000", "too fast"),
        ("t-display", "spi = 2", "spi = 0", "this chip has 1, 2"),
        ("t-display", "y_offset = 53", "y_offset = 153", "panel.height = 135: the most is 87"),
        ("t-display", "adc = 34", "adc = 27", "cannot measure"),
        ("t-display", "invert = true", "invert = 1", "expected true / false"),
        ("t-display", "dc = 16", "dc = true", "expected a whole number"),
        ("t-display", "dc = 16", "cd = 16", "panel.cd: unknown key"),
        ("t-display", "dc = 16", "", "panel.dc: missing"),
        ("t-display", '"esp32"', '"rp2040"', "expected esp32 / esp32c3"),
        ("t-display", "10c4:ea60", "10C4", "write it as"),
        ("t-display", "[panel]", "[panel", "not TOML"),
        ("m5stickc-plus2", "hold = 4", "hold = 23", "cannot keep its level"),
        ("c3-supermini", "i2c = 0", "i2c = 1", "this chip has 0"),
    ],
)
def test_a_wrong_profile_is_refused_with_the_reason(own_board, model, old, new, reason):
    with pytest.raises(Refusal, match=reason):
        own_board(model, (old, new))


def test_a_clock_may_share_the_panels_bus_but_not_its_address(own_board):
    clock = '[clock]\nchip = "bm8563"\ni2c = 0\nsda = 21\nscl = 22\naddress = {}\n[led]'
    assert own_board("devkit-oled", ("[led]", clock.format(0x51)))["clock"]["sda"] == 21
    with pytest.raises(Refusal, match="another address"):
        own_board("devkit-oled", ("[led]", clock.format(0x3C)))


def test_all_mistakes_are_listed_at_once(own_board):
    with pytest.raises(Refusal, match=r"(?s)own\.toml.*panel\.dc.*buttons\.a"):
        own_board("t-display", ("dc = 16", "dc = 36"), ("a = 0", "a = 17"))


@pytest.mark.parametrize("name", wiring.SUPPLIES)
def test_the_wiring_picture_is_of_the_current_profile(name):
    picture = bundle.DOCS / "pictures" / f"wiring-{name}.svg"
    assert picture.read_text(encoding="utf-8") == wiring.picture(name)
