"""The page's words."""

from larpbadge.language import tr


def words() -> dict[str, str]:
    return {
        "title": tr("Virtual badge", "Виртуальный бейдж"),
        "lead": tr(
            "The real firmware on an emulated board. These are the panel's own pixels.",
            "Настоящая прошивка на эмуляторе платы. Вы видите пиксели её экрана.",
        ),
        "tap_a": tr("Tap A", "Нажать A"),
        "tap_b": tr("Tap B", "Нажать B"),
        "hold_a": tr("Hold A", "Держать A"),
        "hold_b": tr("Hold B", "Держать B"),
        "next": tr("next", "дальше"),
        "choose": tr("choose", "выбрать"),
        "back": tr("back", "назад"),
        "confirm": tr("confirm what cannot be undone", "подтвердить необратимое"),
        "button": tr("Button", "Кнопка"),
        "key": tr("key", "клавиша"),
        "power": tr("Power", "Питание"),
        "port": tr("USB port", "Порт USB"),
        "clock": tr("Clock", "Часы"),
        "skip": tr("Skip ahead", "Промотать"),
        "skip_30": tr("30 s", "30 с"),
        "skip_300": tr("5 min", "5 мин"),
        "skip_900": tr("15 min", "15 мин"),
        "skip_3600": tr("1 hour", "1 час"),
        "range": tr("In radio range", "Слышат друг друга"),
        "crash": tr("The firmware's last exception", "Последняя ошибка прошивки"),
        "gone": tr(
            "The badges have stopped. Run the command again and open its new address.",
            "Бейджи остановлены. Запустите команду снова и откройте новый адрес.",
        ),
        "off": tr("Off", "Выключен"),
        "held": tr(
            "Held in reset or in the loader: switch it off and on",
            "В сбросе или в загрузчике: выключите и включите",
        ),
        "booting": tr("Starting", "Запускается"),
        "usb": tr("Talking over USB", "Обмен по USB"),
        "repl": tr(
            "No firmware is running: use larpbadge checkin with the port below",
            "Прошивка не запущена: выполните larpbadge checkin с портом, указанным ниже",
        ),
        "dark": tr("Dark: press a button", "Экран погашен: нажмите кнопку"),
        "lit": tr("Awake", "Работает"),
        "radio": tr("Radio on", "Радио включено"),
        "light_sleep": tr("Dozing: press a button", "Дремлет: нажмите кнопку"),
        "deep_sleep": tr("Asleep: press a button", "Спит: нажмите кнопку"),
    }
