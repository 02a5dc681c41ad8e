"""The settings in game.toml that every game has."""

from pathlib import Path

from larpbadge import language, rulesets
from larpbadge.game.options import (
    Choice,
    CodePage,
    Duration,
    DurationOrAuto,
    Line,
    Number,
    Section,
    Setting,
    Switch,
    Text,
    labelled,
    one_of,
)
from larpbadge.game.part import load_parts
from larpbadge.language import N_, NP_, _


def describe_rules(rules: str) -> tuple[str, str]:
    """A title and a sentence for one of `rulesets.choices()`."""
    parts = [part for part in load_parts(Path(), rules) if part.played and part.title]
    title = " + ".join(_(part.title) for part in parts)
    return title or rules, " ".join(_(part.about) for part in parts)


GAME = Section(
    NP_("settings", "The game"),
    (
        Setting(
            "title",
            Line(),
            NP_("setting", "Title"),
            N_("The game's name, on printed sheets and in the report."),
        ),
        Setting(
            "rules",
            Choice(rulesets.choices, lambda rules: describe_rules(rules)[0]),
            NP_("setting", "Rules"),
            N_(
                '"house": fights with the card. "sword": duels, the Line, shots, bleeding '
                'wounds. "both": all of it. "own": only the rules in rules.toml.'
            ),
        ),
        Setting(
            "language",
            Choice(lambda: language.LANGUAGES, language.own_name),
            NP_("setting", "Language"),
            N_('The language of the badges and of this tool: "en" or "ru".'),
        ),
    ),
)

ROSTER = Section(
    NP_("settings", "The roster"),
    (
        Setting(
            "roster",
            Text(),
            NP_("setting", "Roster file"),
            N_(
                'The roster\'s file, such as "cast.xlsx". Empty: the file in this folder '
                "called roster (.csv, .xlsx, .ods and so on)."
            ),
        ),
        Setting(
            "sheet",
            Text(),
            NP_("setting", "Sheet"),
            N_("The sheet to read, if several look like a roster."),
        ),
        Setting(
            "encoding",
            CodePage(),
            NP_("setting", "Code page"),
            N_('Only if names from a CSV come out garbled: its code page, such as "cp1250".'),
        ),
    ),
)

WOUNDS = Section(
    NP_("settings", "Wounds"),
    (
        Setting(
            "light_to_heavy",
            DurationOrAuto(),
            NP_("setting", "Light wound to heavy"),
            N_(
                'An unbandaged light wound turns heavy after this. "auto": 15 min, but '
                'never when rules = "house". "off": never.'
            ),
        ),
        Setting(
            "heavy_to_death",
            DurationOrAuto(),
            NP_("setting", "Heavy wound to death"),
            N_(
                'An unbandaged heavy wound kills after this. "auto": 60 min, but never when '
                'rules = "house". "off": never.'
            ),
        ),
        Setting(
            "coma_to_death",
            Duration(),
            NP_("setting", "Coma to death"),
            N_('A coma without professional help kills after this. "off": never.'),
        ),
        Setting(
            "last_words",
            Duration(may_be_off=False),
            NP_("setting", "Last words"),
            N_("How long someone finished off has for last words."),
        ),
        Setting(
            "second_limb_hit",
            labelled({"any_limb": N_("In any limb"), "same_limb": N_("In the same limb")}),
            NP_("setting", "Second hit in a limb"),
            N_('Which second hit makes a limb wound heavy: "any_limb" or "same_limb".'),
            ruling=True,
        ),
        Setting(
            "scratches_per_wound",
            Number(1, 99),
            NP_("setting", "Scratches in a wound"),
            N_("How many scratches make a light wound."),
        ),
    ),
)


def _board_names(folder: Path) -> list[str]:
    from larpbadge.boards import board_names  # few games name a board, and it loads slowly

    return board_names(folder)


def badges(folder: Path) -> Section:
    """A game may keep board profiles of its own in its folder."""
    return Section(
        NP_("settings", "The badges"),
        (
            Setting(
                "board",
                Choice(lambda: ("", *_board_names(folder))),
                NP_("setting", "Board"),
                N_(
                    'The board of your badges: "t-display", "m5stickc-plus2", "c3-supermini", '
                    '"devkit-oled", or one of your own in the folder boards.'
                ),
            ),
            Setting(
                "oled",
                one_of("", "ssd1306", "sh1106"),
                NP_("setting", "OLED controller"),
                N_('Only if an OLED shows noise or a shifted picture: "sh1106" or "ssd1306".'),
            ),
            Setting(
                "sound",
                Switch(),
                NP_("setting", "Sound"),
                N_("May a badge with a buzzer make sounds?"),
            ),
            Setting(
                "radio",
                Switch(),
                NP_("setting", "Radio"),
                N_("May badges talk to each other by radio? Everything also works without it."),
            ),
            Setting(
                "flag_aid_without_radio",
                Switch(),
                NP_("setting", "Flag aid without radio"),
                N_(
                    "Should the report list a medic's help, healing and a role's aid that players "
                    "entered themselves, without the helper's badge? It needs no new check-in."
                ),
            ),
            Setting(
                "suggestions",
                Switch(),
                NP_("setting", "Hints in a duel"),
                N_("In a duel, suggest which dice to keep and which row to fill?"),
            ),
            Setting(
                "warn_before",
                Duration(),
                NP_("setting", "Warn before"),
                N_("How long before a wound worsens the badge warns of it."),
            ),
            Setting(
                "withdraw_within",
                Duration(),
                NP_("setting", "Time to withdraw"),
                N_("How long a wound entered by mistake can be withdrawn, on record."),
            ),
        ),
    )
