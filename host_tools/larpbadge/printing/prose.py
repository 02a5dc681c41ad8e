"""The manuals as blocks of text, less the parts that a game's rule set does not use."""

from dataclasses import dataclass, field
from pathlib import Path

from markdown_it import MarkdownIt

from larpbadge import bundle, language, rulesets
from larpbadge.language import _
from larpbadge.printing.sheet import Run


@dataclass
class Block:
    kind: str  # h1, h2, h3, paragraph, item or row (of a table)
    marker: str = ""  # an item's bullet or number
    runs: list[Run] = field(default_factory=list)
    codes: list[str] = field(default_factory=list)  # what was written as `code`
    pictures: list[tuple[Path, str]] = field(default_factory=list)  # with their captions

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


def _blocks(path: Path) -> list[Block]:
    blocks: list[Block] = []
    tokens = MarkdownIt().enable("table").parse(path.read_text(encoding="utf-8"))
    for index, token in enumerate(tokens):
        if token.type == "tr_open":
            blocks.append(Block("row"))
        if token.type != "inline":
            continue
        opening, outer = tokens[index - 1], tokens[index - 2]
        if opening.type == "heading_open":
            blocks.append(Block(opening.tag))
        elif outer.type == "list_item_open":
            blocks.append(Block("item", f"{outer.info}." if outer.info else "•"))
        elif opening.type == "paragraph_open":
            blocks.append(Block("paragraph"))
        elif blocks[-1].runs:
            blocks[-1].runs.append(Run(" · "))
        block, bold, linked, links = blocks[-1], False, False, ""
        for child in token.children or []:
            if child.type in ("strong_open", "strong_close"):
                bold = child.nesting > 0
            elif child.type in ("link_open", "link_close"):
                linked = child.nesting > 0
            elif child.type == "image":
                block.pictures.append((path.parent / str(child.attrs["src"]), child.content))
            elif child.type in ("softbreak", "hardbreak"):
                block.runs.append(Run(" ", bold))
            elif child.type in ("text", "code_inline") and child.content:
                block.runs.append(Run(child.content, bold or opening.tag == "th"))
                links += child.content if linked else ""
                if child.type == "code_inline":
                    block.codes.append(child.content)
        if links and links == block.text:
            blocks.pop()  # a link alone, such as the one to the other language, is no use on paper
    return blocks


def manual(name: str) -> Path:
    """A manual in the language being spoken, or in English if it has not been translated."""
    names = (f"{name}.{language.current()}.md", f"{name}.en.md", f"{name}.md")
    return next(bundle.DOCS / each for each in names if (bundle.DOCS / each).exists())


def read(path: Path, rules: str) -> list[Block]:
    played = rulesets.parts(rules, "paper")
    known = [module for each in rulesets.choices() for module in rulesets.parts(each, "paper")]
    with language.speaking(language.ENGLISH):  # the manual may not have been translated
        owners = {_(module.Paper.heading): module for module in known}
    owners |= {_(module.Paper.heading): module for module in known}
    kept, wanted = [], True
    for block in _blocks(path):
        if block.kind == "h2":
            title, _bracket, scope = block.text.removesuffix(")").rpartition(" (")
            named = {owners[name] for name in scope.split(", ") if name in owners}
            wanted = not named or not named.isdisjoint(played)
            if named and title and named.issuperset(played):  # there is no other to tell it from
                block.runs = [Run(title)]
        if wanted:
            kept.append(block)
    return kept
