"""The steps that rewrite the firmware before it is compiled must not change what it does."""

import ast
import struct
import zlib

import pytest

from larpbadge.desk import firmware, merge, shrink

MODULE = """
TYPE_CHECKING = False
if TYPE_CHECKING:
    import no_such_module

_STEP = 3
_count = 0

def _scaled(value, factor=_STEP):
    return value * factor

def tally(числа, *, start=0):
    global _count
    _count += 1
    return "ё", [_scaled(number) + start for number in числа], _scaled(1, factor=5), _count

def counter(total):
    def add(step):
        nonlocal total
        total += step
        return total
    return add

class Box:
    def fail(self, message):
        raise ValueError(message)
""".encode()


def shrunk():
    names = {"const": int}
    exec(compile(shrink.shrink(MODULE, shrink.keywords([MODULE])), "module", "exec"), names)
    return names


def test_a_shrunk_module_gives_the_same_results_under_shorter_names():
    names = shrunk()
    assert names["tally"]([1, 2], start=1) == ("ё", [4, 7], 5, 1)
    add = names["counter"](10)
    assert [add(1), add(2)] == [11, 13]
    assert not {"_scaled", "_STEP", "TYPE_CHECKING"} & names.keys()


def test_a_traceback_points_at_the_line_of_the_real_source():
    with pytest.raises(ValueError, match="here") as caught:
        shrunk()["Box"]().fail("here")
    line = caught.tb.tb_next.tb_lineno
    assert MODULE.splitlines()[line - 1].strip() == b"raise ValueError(message)"


def test_two_resident_modules_may_not_define_one_name():
    sources = {merge.path_of(name): b"" for name in merge.RESIDENT}
    for name in ("ui", "app"):
        sources[merge.path_of(name)] += b"\n_twice = 1\n"
    with pytest.raises(ValueError, match="app and ui both define _twice"):
        merge.merge(sources)


def test_every_word_and_font_is_in_the_pack_where_the_badge_looks():
    pack = firmware.build().files["pack"]
    data = {
        path: part for path, part in firmware.sources().items() if path[-4:] in (".txt", ".bin")
    }
    assert len(data) > 20
    for path, content in data.items():
        key = struct.pack("<I", zlib.crc32(path.encode()))
        slots = pack[10 * key[0] :][:120]
        offset, size = struct.unpack_from("<IH", slots, slots.index(key) + 4)
        assert pack[offset : offset + size] == content, path


def test_the_loader_compiles_its_cold_part_only_when_it_is_needed():
    source = b'if cold:\n    def check(x: int) -> str:\n        """Doc."""\n        return "a\\n"\n'
    bare = shrink.bare(source)
    assert not any(isinstance(node, ast.FunctionDef) for node in ast.walk(ast.parse(bare)))
    warm, cold = {"cold": False}, {"cold": True}
    exec(bare, warm)
    exec(bare, cold)
    assert "check" not in warm
    assert cold["check"](1) == "a\n"
