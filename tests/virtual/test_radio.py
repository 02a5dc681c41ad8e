import pytest

from larpbadge.virtual.world import World
from tests.virtual.programs import printed, start

RADIO = """
import espnow, network
ALL = b"\\xff" * 6
wlan = network.WLAN(network.STA_IF); wlan.active(True)
link = espnow.ESPNow(); link.active(True); link.add_peer(ALL)
"""
TALKER = (
    RADIO
    + "time.sleep(2)\nfor n in range(200): link.send(ALL, bytes([n]), False); time.sleep_ms(20)"
)
LISTEN = (
    "\nwhile True:\n sender, frame = link.recv(0)\n print(frame[0]) if frame else time.sleep_ms(10)"
)


@pytest.fixture
def hear(blank):
    def heard(before="", talker_board="t-display", **air):
        world = World(seed=3)
        vars(world.air).update(air)
        listener, talker = blank(world=world), blank(talker_board, world=world)
        start(listener, RADIO + before + LISTEN)
        start(talker, TALKER).wait(30)
        assert listener.now == talker.now
        assert not listener.crashes + talker.crashes
        return printed(listener)

    return heard


def test_clear_air_carries_every_frame_in_order(hear):
    assert hear() == list(range(200))


def test_bad_air_loses_repeats_and_reorders_the_same_way_for_a_seed(hear):
    frames = hear(loss=0.3, repeats=0.2, delay_ms=80)
    assert 120 < len(set(frames)) < 170
    assert len(frames) > len(set(frames))
    assert frames != sorted(frames)
    assert frames == hear(loss=0.3, repeats=0.2, delay_ms=80)


@pytest.mark.parametrize(
    "case",
    [
        {"parted": True},
        {"before": "wlan.config(channel=6)"},
        {"before": "lightsleep(20_000)"},
        {"before": "wlan.active(False)"},
        {"talker_board": "c3-supermini"},  # at full power
    ],
)
def test_nothing_is_heard(hear, case):
    assert hear(**case) == []


def test_an_unread_buffer_overflows(blank):
    badge = start(blank(), RADIO + "time.sleep(5)" + LISTEN)
    for number in range(20):
        badge.inject(bytes([number]) * 250)
    badge.wait(5)
    assert printed(badge) == list(range(11))


def test_a_send_succeeds_though_no_program_sees_it(blank):
    world, tapped = World(), []
    world.air.tap = tapped.append
    deaf = start(blank(world=world), RADIO + "link.active(False)")
    send = f"mac = bytes.fromhex({deaf.chip_id!r})\n"
    send += "link.add_peer(mac); print(link.send(mac, bytes(251)))"
    talker = start(blank(world=world), RADIO + send)
    assert printed(talker) == [True]
    assert [len(frame.data) for frame in tapped] == [251]
    assert talker.faults == ["a frame of 251 bytes is over 250"]


def test_a_frame_comes_with_its_strength(blank):
    badge = start(blank(), RADIO + "sender, _ = link.recv(); print(link.peers_table[sender][0])")
    badge.inject(b"hello", rssi=-71)
    badge.wait(1)
    assert printed(badge) == [-71]


def test_the_radio_starts_only_before_the_heap_has_grown(blank):
    grow = "\nheld = [bytearray(960) for _ in range(134)]\n"
    again = "\nwlan.active(False)" + grow + RADIO.replace("link.add_peer(ALL)", "")
    assert not start(blank(), RADIO + again).crashes
    assert "MemoryError" in start(blank(), grow + RADIO).tracebacks[0]


@pytest.mark.parametrize(("kilobytes", "crashes"), [(130, 0), (160, 1)])
def test_wifi_keeps_its_memory_from_the_heap(blank, kilobytes, crashes):
    grow = f"\nheld = [bytearray(960) for _ in range({kilobytes})]\n"
    assert start(blank(), RADIO + grow).crashes == crashes


def test_the_radio_can_fail_for_no_reason(blank):
    badge = blank()
    badge.radio.failure_rate = 1
    assert "MemoryError" in start(badge, RADIO).tracebacks[0]
