from tests.whole.outside import Tool, events, together


def test_a_seed_fixes_the_dice_in_any_folder_with_a_status_in_between(tmp_path):
    def play(folder):
        tool = Tool(tmp_path / folder)
        tool.new_game()
        with tool.virtual("--seed", "7") as badge:
            tool.check_in(badge)
            cells = [badge.open_cell() for _ in range(3)]
            badge.do("choose Dice duel", "choose Classic", "choose I start", "press b", "wait 500")
            first = tool.status(badge)
            badge.do("screen")
            assert [badge.dice] == events(first, "throw", "dice")
            badge.do("choose Choose a row", "hold b", "press b")
            return cells, events(first, "throw", "dice"), badge.dice

    one, two = together(play, ["one", "другая папка"])
    assert one == two
