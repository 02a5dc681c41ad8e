import pytest

from larpbadge.virtual.instructions import Instructions
from tests.virtual.programs import start


@pytest.mark.soak
def test_the_programs_work_is_counted_and_the_stand_ins_is_not(blank):
    def count(body):
        badge = blank()
        meter = Instructions(badge)
        loop = f"for _ in range(300): {body}"
        start(badge, f"spi, data = SPI(1), bytes(50)\ntime.sleep(3)\n{loop}\ntime.sleep(99)")
        return meter.during(lambda: badge.wait(5))

    native = count("len(data)")
    assert count("spi.write(data)") == pytest.approx(native, rel=0.4)
    assert count("sorted(data)") > 5 * native
