"""From no game to a report, as a Russian master goes: with clicks and typing alone.

The desk may run anywhere, such as under Wine: only its address is used. It must have no game open,
and the ports of the two virtual badges, which hold MicroPython and no game.
"""

import io
import re
import zipfile

from openpyxl import Workbook, load_workbook
from playwright.sync_api import expect
from pypdf import PdfReader

TITLE = "Осенняя игра"
SLOW = 300_000  # milliseconds, for work on a badge
POTION = """
[action."отвар"]
label = "Выпить отвар"
do = "{counter} + 1"
"""


def spreadsheet(path, level):
    """A title above the table, a header that is nearly ours, a total, and a second sheet."""
    book = Workbook()
    book.active.title = "Роли"
    for row in (
        ["Сетка ролей, осень"],
        ["Персонаж", "Игрок", "Сила", "Шпага", "Боиц", "Квента"],
        ["Грач", "Аня Лебедева", "сильный", "сталь", "да", "Беглый каторжник"],
        ["Ёжик", "Боря Ким", "слабый", level, "нет", "Ученик аптекаря"],
        ["Графиня Зоэ", "Вера Орлова", "средний", "золото", "нет", "Вдова"],
        [None, "Гоша Резервный"],
    ):
        book.active.append(row)
    book.create_sheet("Бюджет").append(["Свечи", 1200])
    book.save(path)
    return path


def click(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def step(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(name)


def give(page, label, path):
    with page.expect_file_chooser() as chooser:
        page.get_by_text(label).click()
    chooser.value.set_files(path)


def downloaded(page, name, role):
    with page.expect_download() as download:
        click(page, name, role)
    return io.BytesIO(download.value.path().read_bytes())


def make_the_game(page):
    if page.locator("html").get_attribute("lang") != "ru":
        click(page, "Русский")
    page.get_by_label("Название").fill(TITLE)
    click(page, "Создать игру")
    expect(page.get_by_role("heading", level=1)).to_have_text(TITLE)
    click(page, "Вам сюда", "link")


def give_the_cast(page, scratch):
    give(page, "Выбрать файл", spreadsheet(scratch / "Сетка ролей.xlsx", "бронза"))
    expect(page.locator("td.bad")).to_have_text("бронза")
    expect(page.locator("tr.is-skipped")).to_contain_text(["Сетка ролей", "Гоша Резервный"])
    expect(page.locator(".asking").first).to_contain_text("«Боиц», как «Боец»")
    click(page, "Да, читать")
    expect(page.get_by_role("heading", name="Нужно исправить 1 ошибку")).to_be_visible()
    give(page, "Выбрать файл", spreadsheet(scratch / "Сетка ролей (2).xlsx", "серебро"))
    expect(page.get_by_role("heading", name="3 персонажа, ошибок нет")).to_be_visible()
    click(page, "Как на бейджах", "link")
    expect(page.get_by_role("row", name="Грач")).to_contain_text(re.compile("боец", re.I))


def change_a_setting(page):
    step(page, "Настройки")
    page.locator("#value-light_to_heavy").fill("7 мин")
    page.keyboard.press("Enter")
    expect(page.locator("#setting-light_to_heavy output")).to_have_text("Сохранено")


def write_a_rule(page):
    step(page, "Свои правила")
    click(page, "Взять этот", "link")
    expect(page.locator("#verdict")).to_contain_text("Ошибок нет")
    text = page.get_by_label("rules.toml")
    sample = text.input_value()
    text.fill(sample + POTION.format(counter="хитты"))
    expect(page.locator("#verdict .bad")).to_contain_text("хитты")
    expect(page.locator("#lines .bad")).to_have_text('do = "хитты + 1"')
    text.fill(sample + POTION.format(counter="хиты"))
    expect(page.locator("#diagram")).to_contain_text("Выпить отвар")
    page.keyboard.press("Control+s")
    page.wait_for_url("**/rules")
    expect(page.get_by_text("Сохранено", exact=True)).to_be_visible()


def try_a_badge(page):
    step(page, "Проба бейджа")
    page.get_by_label("Персонаж").select_option("Ёжик")
    badge = page.frame_locator("iframe[title=Ёжик]")
    expect(badge.get_by_role("img")).to_have_accessible_name(re.compile("Ёжик"))


def print_the_paper(page):
    step(page, "Печать")
    texts = {}
    for name in ("cards.pdf", "rulings.pdf"):
        link = page.get_by_role("listitem").filter(has_text=name).get_by_role("link")
        answer = page.request.get(link.evaluate("link => link.href"))  # as a click's new tab does
        texts[name] = "".join(p.extract_text() for p in PdfReader(io.BytesIO(answer.body())).pages)
    assert "Графиня Зоэ" in texts["cards.pdf"]
    assert re.search(r"\b7\sмин", texts["rulings.pdf"])


def check_in(page, badges):
    """Gives the badges by their characters' names."""
    step(page, "Регистрация")
    expect(page.locator(".badge .actions")).to_have_count(2, timeout=SLOW)
    for count, letters in enumerate(("грач", "ежик"), 1):
        page.keyboard.type(letters + "\n")
        expect(page.locator(".badge .say.good")).to_have_count(count, timeout=SLOW)
    shown = {badge: " ".join(badge.look().texts) for badge in badges}
    return {name: next(b for b in badges if name in shown[b]) for name in ("Грач", "Ёжик")}


def play(badges):
    badges["Грач"].choose("Ранения", "Лёгкое ранение", "Левая рука", hold=True)
    badges["Ёжик"].choose("Действия", "Выпить отвар", hold=True)


def read_the_report(page):
    click(page, "Считать все")
    expect(page.locator(".badge .say.good")).to_contain_text(["Считан"] * 2, timeout=SLOW)
    step(page, "Хроника")
    report = page.frame_locator("iframe").locator("body")
    for words in (TITLE, "Грач", "левая рука", "Выпить отвар"):
        expect(report).to_contain_text(words, ignore_case=True)
    book = load_workbook(downloaded(page, "Скачать для Excel", "link"))
    assert "Ёжик" in [cell for sheet in book for row in sheet.values for cell in row]


def save_a_backup(page):
    step(page, "Резервная копия")
    with zipfile.ZipFile(downloaded(page, "Сохранить копию", "button")) as backup:
        names = backup.namelist()
    assert {f"{TITLE}/{name}" for name in ("game.key", "roster.xlsx", "rules.toml")} < set(names)
    assert sum("/badges/reads/" in name for name in names) >= 2


def walk(page, url, badges, scratch):
    """`badges` are the two VirtualBadges, and `scratch` is a folder for the master's own files."""
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(url)
    make_the_game(page)
    give_the_cast(page, scratch)
    change_a_setting(page)
    write_a_rule(page)
    try_a_badge(page)
    print_the_paper(page)
    play(check_in(page, badges))
    read_the_report(page)
    save_a_backup(page)
    assert not errors
