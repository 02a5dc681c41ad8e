"""One game that makes every kind of write. It is played by Anna, who has a spare."""

from tests.firmware.faults.hands import as_master, to_menu

CLOCKS = {"light_to_heavy": '"70s"', "heavy_to_death": '"100s"', "warn_before": '"10s"'}


def cells(player, count, side="Armed"):
    for _ in range(count):
        to_menu(player)
        player.choose("Fight", side)


def duel(player):
    to_menu(player)
    player.choose("Dice duel", "Classic", "Odd or even", "Odd")
    player.choose("Parry a feint", "Disarm")
    for _ in range(80):
        options = player.options()
        if "Theirs is less" in options:
            break
        if "Feint" in options and "Throw" not in options and "No more feints" in options:
            player.choose("Feint", "False attacks*")
            player.accept()
            player.accept()
        else:
            player.accept()
    player.choose("Theirs is less")
    while player.reading().fold["act"]:
        player.accept()


def line(player):
    to_menu(player)
    player.choose("The Line", "Throw", "Their total")
    if player.look().focus == "No":
        player.accept()
    player.choose("Theirs: 15", "Fall")


def wounds(player):
    to_menu(player)
    player.choose("Wounds", "Light wound", "Left arm")
    for _ in range(19):
        player.wait(10)
    player.choose("Answer", "No", "Answer", "Yes, bandaged")
    to_menu(player)
    player.choose("Pause", "Pause", "Resume the game")


def play(player):
    as_master(player, "Skills", "Sword level", "Silver", "More")
    player.choose("Skills", "False attacks: 0", "1", "More", "Skills", "Grant Fighter")
    cells(player, 43)  # the last one refills the side
    player.choose("Fighter*", "Their result", "0*")
    duel(player)
    line(player)
    as_master(player, "Revive", "More", "Heal")
    wounds(player)
    to_menu(player)
    player.choose("Fight", "Fight anyway", "Unarmed")
    as_master(player, "Void an action", "Void this", "More", "Set the clock", "2:00", "More")
    player.choose("Stop the clocks", "More", "Refill the card", "More", "Other character")
    to_menu(player)
    player.choose("More", "Dim for night")
    player.choose("Master", *"111111")
    player.wait(40)
