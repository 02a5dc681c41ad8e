"""The XML inside a workbook as a stream of tags, so that a file past a limit is left at once."""

import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from xml.parsers import expat

_CHUNK = 65_536


@dataclass(slots=True)
class Tag:
    name: str  # without its prefix
    attributes: dict[str, str]
    text: str = ""  # from this tag to the next

    def get(self, name: str) -> str:
        """An attribute, whatever its prefix; the last one if several have this name."""
        suffix = ":" + name
        found = ""
        for key, value in self.attributes.items():
            if key == name or key.endswith(suffix):
                found = value
        return found

    def is_on(self, name: str) -> bool:
        return self.attributes.get(name) in ("1", "true")


def members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """By path, in small letters and with forward slashes: programs differ in both."""
    return {each.filename.replace("\\", "/").lower(): each for each in archive.infolist()}


def tags(archive: zipfile.ZipFile, member: zipfile.ZipInfo | None) -> Iterator[Tag]:
    """Each opening tag in order. A member that is not there has none."""
    if member is None:
        return
    found = [Tag("", {})]

    def opened(name: str, attributes: dict[str, str]) -> None:
        found.append(Tag(name.rpartition(":")[2], attributes))

    def wrote(text: str) -> None:
        found[-1].text += text

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.CharacterDataHandler = opened, wrote
    with archive.open(member) as file:
        while chunk := file.read(_CHUNK):
            parser.Parse(chunk)
            yield from found[:-1]  # the last one's text may go on
            del found[:-1]
    yield from found
