import pytest

from badge.radio import frames
from tests.firmware.doctor.ward import call, count, hit, number, offer, to_menu, ward
from tests.firmware.faults.hands import due_code
from tests.firmware.radio.couples import air, deafen, key_of, listen
from tests.play.steps import last, names


def is_off_the_air(player):
    """Any lit badge listens for a master now and then, so look four times."""
    on = []
    for _ in range(4):
        player.wait(0.3)
        on.append(player.badge.radio.on)
    return not all(on)


@pytest.fixture
def offered(stage):
    """A poultice, which costs the doctor one of two herbs, is on Anna's screen."""
    doctor, anna = ward(stage, "Doctor", "Anna")
    hit(anna)
    call(anna)
    offer(doctor, anna, "A poultice")
    assert anna.sees("A poultice", "From Doctor")
    return doctor, anna


def test_a_doctor_stops_the_bleeding_and_both_journals_say_who_helped_whom(stage):
    doctor, anna = ward(
        stage, "Doctor", "Anna", rules_toml="", roster_csv="name,doctor\nDoctor,yes\nAnna,"
    )
    assert "Help someone" not in anna.options()
    anna.choose("Wounds", "Heavy wound", "Torso", "Aid", "Aid by radio")
    offer(doctor, anna)
    assert doctor.options() == ["Medic's help", "A bandage", "Healing"]
    doctor.choose("Medic's help")
    anna.wait(1)
    anna.press("b")
    assert not anna.events("help")
    anna.choose("Accept")
    anna.wait(3)
    assert doctor.sees("Accepted", "Anna") and anna.sees("Both badges have it")
    assert is_off_the_air(doctor) and is_off_the_air(anna)
    anna.choose("OK")
    assert "bleed" not in anna.reading().fold["body"]
    assert "Entered by mistake" not in anna.options()
    [given] = doctor.events("treat")
    assert last(doctor, "treat", by=number(doctor), opponent=number(anna), accepted=True)
    assert last(anna, "help", by=number(doctor), ops=[["medic", None]], pair=given["pair"])
    for player, line in ((anna, "From Doctor"), (doctor, "To Anna")):
        to_menu(player)
        player.choose("Results")
        assert player.sees(line)


def test_an_item_is_spent_once_and_a_recording_does_nothing(offered):
    doctor, anna = offered
    heard = listen(anna)
    anna.wait(1)
    assert count(doctor, "herbs") == 2
    anna.choose("Accept")
    anna.wait(1)
    recording = [frame.data for frame in heard]
    call(anna)
    offer(doctor, anna)
    before = names(doctor), names(anna)
    for data in recording:
        for player in offered:
            player.badge.inject(data)
        anna.wait(0.05)
        assert anna.screen == "doctor/calling"
    assert (names(doctor), names(anna)) == before
    assert (count(doctor, "herbs"), count(anna, "hits")) == (1, 3)


@pytest.mark.parametrize(("who", "label"), [(1, "Refuse"), (0, "Take it back")])
def test_an_offer_that_is_refused_or_taken_back_costs_nothing(offered, who, label):
    doctor, anna = offered
    offered[who].choose(label)
    anna.wait(1)
    assert doctor.sees("Not accepted", "Nothing is spent") and anna.screen == "doctor/calling"
    assert (count(doctor, "herbs"), count(anna, "hits")) == (2, 2)


def test_a_missed_answer_is_asked_for_again_after_power_cuts(offered):
    doctor, anna = offered
    doctor.badge.power(False)
    anna.choose("Accept")
    assert anna.sees("Stay near") and count(anna, "hits") == 3
    anna.power_cut()
    doctor.badge.power(True)
    assert doctor.sees("Open offer", "Anna") and is_off_the_air(doctor)
    doctor.choose("Menu", "Help someone", "Ask their badge")
    assert doctor.sees("No answer")
    call(anna)
    anna.wait(1)
    assert doctor.sees("Accepted") and count(doctor, "herbs") == 1


def test_without_an_answer_the_doctor_gives_it_by_hand_on_record(offered):
    doctor, anna = offered
    deafen(doctor)
    anna.choose("Accept")
    doctor.choose("Answer by hand", "Yes")
    assert last(doctor, "treat", accepted=True, by_hand=True) and count(doctor, "herbs") == 1
    to_menu(doctor)
    doctor.choose("More", "Master", *due_code(doctor), "Void*", "Void*")
    assert count(doctor, "herbs") == 2


def test_an_offer_lapses_when_its_helper_falls_silent(offered):
    doctor, anna = offered
    air(anna).parted = True
    anna.wait(5)
    assert anna.screen == "doctor/calling"
    air(anna).parted = False
    anna.wait(1)
    assert doctor.sees("Not accepted")


def test_of_two_doctors_at_once_only_one_pays(stage):
    doctor, colleague, anna = ward(stage, "Doctor", "Colleague", "Anna")
    hit(anna)
    call(anna)
    for helper in (doctor, colleague):
        offer(helper, anna, "A poultice")
    assert anna.sees("From Doctor")
    anna.choose("Accept")
    anna.wait(1)
    call(anna)
    anna.wait(1)
    assert colleague.sees("Not accepted")
    assert [count(helper, "herbs") for helper in (doctor, colleague)] == [1, 2]


def test_anyone_aims_an_action_with_an_amount_in_a_game_of_own_rules_alone(stage):
    boris, anna = ward(stage, "Boris", "Anna", rules="own")
    hit(anna)
    call(anna)
    offer(boris, anna)
    assert boris.options() == ["A curse"]
    boris.choose("A curse", "2")
    anna.wait(1)
    assert anna.sees("A curse 2") and count(anna, "hits") == 2
    anna.choose("Accept")
    assert count(anna, "hits") == 0 and last(anna, "action", by=number(boris), amount=2)


def test_aid_that_is_kept_for_a_role_is_that_roles_alone(stage):
    rules = '[role.priest]\n[changes]\nheal_by = "priest"'
    roster = "name,doctor,priest\nDoctor,yes,\nPriest,,yes\nAnna,,"
    *helpers, anna = ward(stage, "Doctor", "Priest", "Anna", rules_toml=rules, roster_csv=roster)
    anna.choose("Wounds", "Heavy wound", "Torso", "Aid", "Healed", "Aid by radio")
    for helper, aids in zip(helpers, (["Medic's help", "A bandage"], ["Healing"]), strict=True):
        offer(helper, anna)
        assert helper.options() == aids


def test_practice_never_meets_a_real_patient(offered):
    doctor, anna = offered
    to_menu(doctor)
    doctor.choose("Practice")
    to_menu(doctor)
    doctor.choose("Help someone")
    doctor.wait(2)
    assert doctor.screen == "doctor/looking" and doctor.reading().fold["offer"]


def test_malformed_frames_change_nothing(offered):
    doctor, anna = offered
    key, before = key_of(anna), (names(doctor), names(anna))
    for player in offered:
        for kind in range(8):
            for body in (b"", b"\xff\xfe", b"a\nb", b"a\nmedic\nx", b"\n" * 200):
                frame = 80, 1, 2, 0, 77, number(player), bytes([kind]) + body
                player.badge.inject(frames.encode(key, frame))
            anna.wait(0.1)
    assert (names(doctor), names(anna)) == before and anna.sees("A poultice")


def test_an_item_that_went_elsewhere_while_the_offer_was_open_is_on_record(offered):
    doctor, anna = offered
    deafen(doctor)
    anna.choose("Accept")
    for _ in range(2):
        to_menu(doctor)
        doctor.choose("Actions", "I helped someone", "A poultice")
    doctor.choose("Answer by hand", "Yes")
    assert last(doctor, "treat", accepted=True, unpaid=True) and count(doctor, "herbs") == 0
