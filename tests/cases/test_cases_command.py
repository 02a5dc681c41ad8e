import json

import pytest

from badge.body.wounds import EVENTS
from larpbadge.cli.main import main
from tests.cases.examples import EXAMPLES, brawl, case, child, feint, score, sheet, wounds

GOOD = score("44435", "set", 12)


@pytest.fixture
def run(tmp_path, capsys):
    def run(*lines, on="cpython", encoding="utf-8", language="en"):
        path = tmp_path / "мои примеры.jsonl"
        texts = [line if isinstance(line, str) else json.dumps(line) for line in lines]
        path.write_bytes("\r\n".join(texts).encode(encoding))
        code = main(["cases", str(path), "--on", on, "--language", language])
        said = capsys.readouterr()
        return code, (said.out + said.err).splitlines()

    return run


@pytest.mark.parametrize("on", ["cpython", "micropython"])
def test_a_mismatch_is_named_and_the_rest_still_run(run, on):
    russian = brawl([child("aЁж", 2, "b😀"), child("b😀", 0, "aЁж")], [0, 2])
    code, lines = run(GOOD, "", GOOD | {"expect": 13}, russian, on=on, encoding="utf-8-sig")
    assert code == 1
    assert lines[0].startswith("line 3: score: expected 13, the rules say 12, given {")
    assert lines[1:] == ["2 of 3 cases hold"]


def test_all_holding_is_success_and_the_count_reads_the_same_in_russian(run):
    noted = [each | {"note": name} for name, each in EXAMPLES.items()]
    assert run(*noted, language="ru") == (0, [f"{len(noted)} of {len(noted)} cases hold"])


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ('{"kind": "score",', "this is not JSON"),
        ("[" * 100_000, "this is not JSON"),
        ("[]", "case: write an object"),
        (GOOD | {"kind": "joust"}, 'case.kind: write one of "death_duel", "brawl", "score"'),
        ({"kind": "score", "given": {}}, 'case: write the key "expect"'),
        (GOOD | {"settings": {"double_bonuses": True}}, "case.settings.double_bonuses: write only"),
        (GOOD | {"settings": {"double_bonus": "no"}}, "write one of true, false"),
        (score("4443", "set", "refused"), "case.given.dice: write a list of 5"),
        (score("44437", "set", "refused"), "dice[4]: write a whole number from 1 to 6"),
        (score("44435", "yahtzee", "refused"), 'case.given.row: write one of "pair"'),
        (feint("false_attack", ["set"], sheet(), sheet()), "rows: write a list of 2"),
        (brawl([child("a", 1, "c"), child("b", 1, "a")], None), 'write one of "a", "b"'),
        (brawl([child("a", 1, "a"), child("a", 1, "a")], None), "write each name once"),
        (wounds([[0, "tickle"]], 0, "", 0) | {"expect": "refused"}, "events[0][1]: write one of"),
        (
            wounds([[9, "heavy"], [5, "heal"]], 9, "", 0),
            "events[1][0]: write a whole number from 9",
        ),
        (wounds([[0, "scratch"]], 0, "", 0), "events[0][2]: write a whole number"),
        (case("line", "again", dice=[True, 1], modifiers=[0, 0]), "dice[0]: write a whole number"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "case",
)
def test_a_malformed_line_never_holds_and_says_what_to_write(run, line, told):
    code, lines = run(GOOD, line)
    assert (code, lines[1:]) == (1, ["1 of 2 cases hold"])
    assert lines[0].startswith("line 2: ") and told in lines[0]


def test_an_empty_file_is_not_a_success(run):
    code, (message,) = run("", "  ")
    assert code == 1 and "holds no cases" in message


def test_another_encoding_is_named(run):
    code, (message,) = run(GOOD, encoding="utf-16")
    assert code == 1 and "Save it as UTF-8" in message


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["cases", str(tmp_path / "none.jsonl"), "--language", "en"]) == 1
    assert "There is no file" in capsys.readouterr().err


def test_every_wound_event_of_the_badge_is_taken(run):
    details = {"scratch": [1], "duel": [[]], "clock": [60]}
    # Whatever the event did, a heavy wound after a revival and healing has its whole hour.
    then = [[1, "resume"], [1, "revive"], [1, "heal"], [1, "heavy"]]
    lines = [
        wounds([[0, name, *details.get(name, [])], *then], 1, "heavy", 3600) for name in EVENTS
    ]
    assert "stun" in EVENTS
    assert run(*lines) == (0, [f"{len(lines)} of {len(lines)} cases hold"])
