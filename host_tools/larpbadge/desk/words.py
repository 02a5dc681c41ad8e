"""The page's own words. `{name}` is filled in by the page."""

from larpbadge.language import tr

_WORDS = {
    "desk": ("Check-in", "Регистрация"),
    "otherLanguage": ("Русский", "English"),
    "tally": ("{done} of {total} have a badge", "Выдано бейджей: {done} из {total}"),
    "offline": (
        "The desk has stopped. Start it again; everything done so far is saved.",
        "Программа остановлена. Запустите её снова: всё сделанное сохранено.",
    ),
    "characters": ("Characters", "Персонажи"),
    "keys": (
        "↑ ↓ character · Shift ↑ ↓ badge · Enter loads",
        "↑ ↓ персонаж · Shift ↑ ↓ бейдж · Enter загружает",
    ),
    "search": (
        "Type a character or a player",
        "Имя персонажа или игрока",
    ),
    "waiting": ("Waiting", "Ждут бейджа"),
    "holding": ("Have a badge", "С бейджем"),
    "spares": ("Spare characters", "Запасные персонажи"),
    "left": ("On a badge, but no longer in the roster", "Есть на бейдже, но уже нет в сетке"),
    "nobody": ("Nobody found", "Никого не нашлось"),
    "load": ("Load", "Загрузить"),
    "toNumber": ("Will load onto badge {number}", "Загрузка пойдёт на бейдж {number}"),
    "toPort": ("Will load onto the outlined badge", "Загрузка пойдёт на бейдж в рамке"),
    "pick": (
        "Plug in a blank badge, or click the one to load",
        "Подключите пустой бейдж или щёлкните по нужному",
    ),
    "plugFirst": ("Plug in a badge first", "Сначала подключите бейдж"),
    "wait": ("Wait until the badge is ready", "Подождите, пока бейдж освободится"),
    "answerFirst": ("Answer the question on the badge's card", "Ответьте на вопрос о бейдже"),
    "plugged": ("Plugged in", "Подключены"),
    "prepareAll": ("Prepare all", "Подготовить все"),
    "prepareAllHelp": (
        "Blank badges go to those who are waiting, in order; the others are brought up to date",
        "Пустые бейджи получат ждущие, по порядку; выданные будут обновлены",
    ),
    "pullAll": ("Read all", "Считать все"),
    "plugIn": ("Plug in a badge", "Подключите бейдж"),
    "plugInHelp": (
        "It appears here by itself. If it does not, press one of its buttons or try another cable.",
        "Он появится здесь сам. Если нет, нажмите на нём кнопку или смените кабель.",
    ),
    "battery": ("Battery; it reads high while charging", "Заряд; на зарядке он завышен"),
    "keepPlugged": ("keep it plugged in", "не отключайте"),
    "pull": ("Read", "Считать"),
    "wipe": ("Wipe", "Очистить"),
    "master": ("Make a master's badge", "Сделать мастерским"),
    "cancel": ("Cancel", "Отмена"),
    "retry": ("Try again", "Повторить"),
    "dismiss": ("Dismiss", "Убрать"),
}


def words() -> dict[str, str]:
    return {key: tr(*both) for key, both in _WORDS.items()}
