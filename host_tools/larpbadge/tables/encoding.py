"""Bytes to text, in whatever encoding Notepad, Excel or an exporter chose."""

import chardet

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = ("cp1251", "cp1252", "cp1250", "cp866", "koi8-r", "mac-cyrillic")


def decode(data: bytes, code_page: str | None = None) -> str:
    """`code_page` is the game's `encoding` setting. Text in Unicode is read as such regardless."""
    found = chardet.detect(
        data,
        include_encodings=(*_UNICODE, *([code_page] if code_page else _CODE_PAGES)),
        no_match_encoding=code_page or "cp1252",
        max_bytes=len(data) or 1,
    )
    return data.decode(found["encoding"] or "utf-8", "replace")
