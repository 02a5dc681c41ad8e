"""The emulated chip refuses what a real one would, and keeps time as one does."""

import pytest

from tests.virtual.programs import printed, raw_repl, start

SLEEPER = """
esp32.wake_on_ext0(Pin(35, Pin.IN), 0)
esp32.wake_on_ext1((Pin(0, Pin.IN),), esp32.WAKEUP_ALL_LOW)
print((reset_cause(), wake_reason(), RTC().memory(), time.time(), "left" in globals()))
left = True
RTC().memory(b"kept")
deepsleep(100_000)
"""


@pytest.mark.parametrize(
    ("board", "code", "error"),
    [
        ("t-display", "Pin(35, Pin.OUT)", "pin can only be input"),
        ("t-display", "Pin(24)", "invalid pin"),
        ("t-display", "PWM(Pin(34))", "pin can only be input"),
        ("t-display", "ADC(Pin(5))", "invalid pin"),
        ("t-display", "SPI(2, 40_000_000, sck=18, mosi=19, miso=None)", "OSError"),
        ("t-display", "esp32.wake_on_ext0(Pin(5), 0)", "invalid pin"),
        ("t-display", "esp32.wake_on_gpio([Pin(0)], 0); deepsleep(1)", "not supported"),
        ("t-display", "esp32.gpio_deep_sleep_hold(True)", "AttributeError"),
        ("t-display", "RTC().memory(bytes(2049))", "buffer too long"),
        ("t-display", "time.sleep_ms(1.5)", "TypeError"),
        ("t-display", "bytearray(120_000)", "MemoryError"),
        ("t-display", "[bytearray(8000) for _ in range(32)]", "MemoryError"),
        ("t-display", "os.system('true')", "AttributeError"),
        ("devkit-oled", "I2C(0, sda=22, scl=21).writeto(0x3C, b'0')", "ENODEV"),
        ("c3-supermini", "esp32.wake_on_ext0", "AttributeError"),
        ("c3-supermini", "esp32.wake_on_gpio([Pin(6)], 0); deepsleep(1)", "not supported"),
        ("c3-supermini", "SPI(2)", "doesn't exist"),
        ("c3-supermini", "freq(240_000_000)", "ValueError"),
    ],
)
def test_the_chip_refuses(blank, board, code, error):
    badge = start(blank(board), code)
    assert badge.crashes == 1
    assert error in badge.tracebacks[0]


@pytest.mark.parametrize(("board", "chip"), [("t-display", "ESP32"), ("c3-supermini", "ESP32-C3")])
def test_a_new_badge_holds_micropython_alone(blank, board, chip):
    badge = blank(board)
    with raw_repl(badge) as repl:
        assert repl.eval("os.listdir()") == ["boot.py"]
        assert repl.eval("os.uname().machine").endswith(f"with {chip}")
        assert repl.eval("(unique_id().hex(), time.gmtime(0)[0])") == (badge.chip_id, 2000)


def test_deep_sleep_loses_ram_and_keeps_the_clock_and_rtc_memory(blank):
    badge = start(blank(), SLEEPER)
    badge.wait(101)
    badge.press("b")
    badge.press("a")
    assert printed(badge) == [
        (1, 0, b"", 1, False),
        (4, 4, b"kept", 102, False),
        (4, 2, b"kept", 103, False),
        (4, 3, b"kept", 104, False),
    ]
    badge.reset()
    assert printed(badge) == [(1, 0, b"", 1, False)]


def test_a_held_button_wakes_again_and_again(blank):
    badge = start(blank(), SLEEPER)
    badge.press("b", seconds=4.5)
    assert badge.resets.count(4) == 5


def test_a_held_boot_pin_starts_the_loader(blank):
    badge = start(blank(), SLEEPER)
    badge.down("a")
    badge.reset()
    badge.up("a")
    assert badge.activity == "held"


def test_a_fast_sleep_clock_wakes_early_and_does_not_know(blank):
    badge = blank()
    badge.set_drift(0.05)
    start(badge, SLEEPER).wait(97)
    assert printed(badge)[1][3] == 102
    badge.jump_clock(-50)
    badge.press("b")
    badge.jump_clock(None)
    badge.press("b")
    assert [boot[3] for boot in printed(badge)] == [53, 1]


def test_a_brown_out_is_a_power_on_with_doubtful_memory(blank):
    badge = start(blank(), SLEEPER)
    badge.brown_out()
    cause, _, memory, *_ = printed(badge)[1]
    assert (cause, len(memory)) == (1, 4)
    assert memory != b"kept"
    badge.battery_volts = 2.8
    badge.power(True)
    assert not badge.powered


def test_ticks_wrap_soon_after_boot(blank):
    source = "a = time.ticks_ms(); time.sleep(5); b = time.ticks_ms()\n"
    badge = start(blank(), source + "print((b < a, time.ticks_diff(b, a)))")
    badge.wait(5)
    assert printed(badge) == [(True, 5000)]


def test_a_poll_sees_a_button_bounce(blank):
    source = """
    pin, seen = Pin(0, Pin.IN), [1]
    while len(seen) < 7:
        if pin() != seen[-1]: seen.append(pin())
        time.sleep_ms(10)
    print(seen)
    """
    badge = start(blank(), source)
    badge.press("a")
    assert printed(badge) == [[1, 0, 1, 0, 1, 0, 1]]


@pytest.mark.parametrize(
    "hang", ["pass", "time.sleep_ms(10)", "time.ticks_ms()", "pin(1)", "open('x', 'w').close()"]
)
def test_the_watchdog_ends_a_hang(blank, hang):
    source = f"""
    if reset_cause() != WDT_RESET:
        pin, dog = Pin(2, Pin.OUT), WDT(timeout=3000)
        while True:
            {hang}
    """
    badge = start(blank(), source)
    badge.wait(5)
    assert badge.resets == [1, 1, 3]


def test_the_watchdog_does_not_count_in_light_sleep(blank):
    badge = start(blank(), "WDT(timeout=3000); lightsleep(60_000); print(wake_reason())")
    badge.wait(62)
    assert printed(badge) == [4]
    badge.wait(2)
    assert badge.resets[-1] == 3


@pytest.mark.parametrize("hold", [True, False])
def test_the_plus2_stays_on_in_sleep_only_with_its_pin_held(blank, hold):
    badge = start(blank("m5stickc-plus2"), f"Pin(4, Pin.OUT, value=1, hold={hold}); deepsleep()")
    assert badge.powered is hold


def test_a_held_pin_ignores_writes(blank):
    source = (
        "pin = Pin(4, Pin.OUT, value=1, hold=True); pin(0); time.sleep(5); pin.init(hold=False)"
    )
    badge = start(blank("m5stickc-plus2"), source)
    assert badge.powered
    badge.wait(5)
    assert not badge.powered


def test_the_clock_chip_counts_while_the_power_is_off(blank):
    source = """
    bus = I2C(0, sda=21, scl=22)
    print(bus.readfrom_mem(0x51, 2, 4))
    bus.writeto_mem(0x51, 2, b"\\x00\\x00\\x23\\x28\\x00\\x02\\x24")
    """
    badge = start(blank("m5stickc-plus2"), source)
    badge.power(False)
    badge.wait(2 * 3600 + 11)
    badge.power(True)
    new, later = printed(badge)
    assert new[0] & 0x80
    assert later == b"\x12\x00\x01\x29"


def test_the_battery_reads_only_through_its_switch(blank):
    badge = blank()
    badge.battery_volts = 3.7
    start(badge, "a = ADC(34); print(a.read_uv()); Pin(14, Pin.OUT, value=1); print(a.read_uv())")
    assert printed(badge) == [0, 1_850_000]


def test_the_buzzer_and_the_led_are_logged(blank):
    source = "p = PWM(Pin(10), freq=900); Pin(8, Pin.OUT, value=0); time.sleep_ms(80); p.deinit()"
    badge = start(blank("c3-supermini"), source)
    assert badge.sounds == [(2.0, 900), (2.08, 0)]
    assert badge.blinks == [(2.0, True)]


def test_charge_follows_the_power_states_and_a_panel_left_awake(blank):
    source = """
    I2C(0, sda=21, scl=22).writeto(0x3C, b"\\x00\\xaf")
    time.sleep(37)
    lightsleep(360_000)
    deepsleep()
    """
    badge = start(blank("devkit-oled"), source)
    badge.charge.clear()
    badge.wait(36 + 360 + 3600)
    spent = {"dark": 36, "light_sleep": 360, "deep_sleep": 3600, "panel_awake": 3960}
    assert badge.charge.seconds() == spent
    assert badge.charge.mah() == pytest.approx(0.43 + 1.24 + 11.4 + 11)


def test_entropy_follows_the_seed_and_moves_on_across_boots(blank):
    def draws(seed):
        badge = start(blank(seed=seed), "print(os.urandom(8))")
        badge.reset()
        return badge.chip_id, printed(badge)

    (one, first), (other, again), (_, different) = draws(5), draws(5), draws(6)
    assert first == again != different
    assert first[0] != first[1]
    assert one != other


def test_the_heap_is_the_programs_own(blank):
    badge = start(blank(track_heap=True), "x = bytearray(50_000); time.time(); freq(); x = x[:9]")
    assert badge.peak_heap - badge.heap() == pytest.approx(50_000, abs=2000)


def test_reported_exceptions_count_as_crashes_and_the_repls_do_not(blank):
    badge = start(blank(), "sys.print_exception(KeyError('caught'))")
    with raw_repl(badge) as repl:
        assert b"ZeroDivisionError" in repl.exec_raw("1 / 0")[1]
    assert badge.tracebacks == ["KeyError: caught\n"]


def test_a_tap_during_the_boot_is_over_before_python_starts(blank):
    source = SLEEPER.replace("left = True", "print(Pin(0, Pin.IN)())")
    badge = start(blank(), source)
    badge.press("b", settle=False)
    assert badge.activity == "booting"
    badge.press("a")
    *_, woken, level = printed(badge)
    assert (woken[1], level) == (2, 1)


def test_names_are_pooled_as_on_a_chip_whatever_the_stand_ins_have_interned(blank):
    """The pool of 1,280 comes with the 1,261st name, and no sooner."""
    grown = []
    for names in (1150, 1300):
        badge = blank()
        before = badge.heap()
        badge.evaluate(f"for n in range({names}): hasattr(0, 'n%d' % n)")
        grown.append(badge.heap() - before)
    assert grown[1] - grown[0] > 1280 * 8
