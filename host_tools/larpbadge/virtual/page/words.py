"""The page's words."""

from larpbadge.language import _


def words() -> dict[str, str]:
    return {
        "title": _("Virtual badge"),
        "lead": _("The real firmware on an emulated board. These are the panel's own pixels."),
        "tap_a": _("Tap A"),
        "tap_b": _("Tap B"),
        "hold_a": _("Hold A"),
        "hold_b": _("Hold B"),
        "next": _("next"),
        "choose": _("choose"),
        "back": _("back"),
        "confirm": _("confirm what cannot be undone"),
        "button": _("Button"),
        "key": _("key"),
        "power": _("Power"),
        "port": _("USB port"),
        "clock": _("Clock"),
        "skip": _("Skip ahead"),
        "skip_30": _("30 s"),
        "skip_300": _("5 min"),
        "skip_900": _("15 min"),
        "skip_3600": _("1 hour"),
        "range": _("In radio range"),
        "crash": _("The firmware's last exception"),
        "gone": _("The badges have stopped. Run the command again and open its new address."),
        "off": _("Off"),
        "held": _("Held in reset or in the loader: switch it off and on"),
        "booting": _("Starting"),
        "usb": _("Talking over USB"),
        "repl": _("No firmware is running: use larpbadge checkin with the port below"),
        "dark": _("Dark: press a button"),
        "lit": _("Awake"),
        "radio": _("Radio on"),
        "light_sleep": _("Dozing: press a button"),
        "deep_sleep": _("Asleep: press a button"),
    }
