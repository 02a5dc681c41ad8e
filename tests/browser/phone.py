"""A browser badge in Chromium, worked as a player's thumbs work it."""

import base64
import json

from playwright.sync_api import expect

from larpbadge.virtual import choosing, reading

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}

# The firmware's display list, and the canvas turned back into the panel's RGB565.
_LOOK = """() => {
  const canvas = document.querySelector("canvas");
  const rgba = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  let bytes = "";
  for (let at = 0; at < rgba.length; at += 4) {
    const rgb565 = (rgba[at] >> 3) << 11 | (rgba[at + 1] >> 2) << 5 | rgba[at + 2] >> 3;
    bytes += String.fromCharCode(rgb565 >> 8, rgb565 & 255);
  }
  const fault = document.querySelector("[role=alert]:not([hidden])")?.innerText;
  return [fault, canvas.style.opacity > 0, btoa(bytes)];
}"""
# Playwright's own clock would do, but takes milliseconds of real time for every frame.
_CLOCK = """
let stoppedAt = 0;
performance.now = () => stoppedAt;
globalThis.setInterval = (frame, period) => {
  globalThis.letPass = (milliseconds) => {
    for (let left = milliseconds; left > 0; left -= period) {
      stoppedAt += period;
      frame();
    }
  };
};
"""
# In turns, with a pause in which the page carries the radio's frames from one badge to another.
_ALL_WAIT = """async (milliseconds) => {
  for (let left = milliseconds; left > 0; left -= 50) {
    for (const badge of Array.from(window)) badge.letPass?.(50);
    await new Promise((resolve) => setTimeout(resolve));
  }
}"""
_PRESS = """([button, milliseconds]) => {
  badge.button(button, true);
  letPass(milliseconds);
  badge.button(button, false);
  letPass(400);
}"""
_SHOWN = """
shown = sys.modules.get("badge.screen.shown")
result = [op for op in shown.ops if op[0] in (0, 3)] if shown else []
"""


class _Glass:
    width, height, depth = 240, 135, 2

    def __init__(self, pixels):
        size = self.width * self.depth
        self._rows = [pixels[start : start + size] for start in range(0, len(pixels), size)]

    def rows(self):
        return self._rows


def stop_the_clock(page):
    """From now on it moves only in `Phone.wait`, so a busy computer changes nothing."""
    page.add_init_script(_CLOCK)


class Phone:
    def __init__(self, page, frame=None):
        self.page, self.frame = page, frame or page.main_frame
        self.by_touch = True  # a long game is quicker with the buttons called directly
        self._touches = page.context.new_cdp_session(page)
        self.started()

    def started(self):
        expect(self.frame.locator("#loading")).to_be_hidden(timeout=60_000)
        expect(self.frame.locator("#unsupported pre")).to_be_empty()
        self.wait(1)

    def play_as(self, name):
        with self.page.expect_navigation():
            self.page.get_by_label("Character").select_option(label=name)
        self.started()

    def wait(self, seconds):
        if self.frame.parent_frame:
            self.page.evaluate(_ALL_WAIT, seconds * 1000)
        else:
            self.frame.evaluate(f"letPass({seconds * 1000})")

    def evaluate(self, source):
        """Run Python beside the firmware, and return its `result`."""
        program = f"import json, sys\n{source}\nresult = json.dumps(result)"
        run = "program => (badge.python.runPython(program), badge.python.globals.get('result'))"
        return json.loads(self.frame.evaluate(run, program))

    def look(self):
        """As on the emulated board, a text counts only if the pixels show it."""
        fault, lit, pixels = self.frame.evaluate(_LOOK)
        assert not fault, fault
        if not lit:
            return reading.Look()
        look, wrong = reading.read(_Glass(base64.b64decode(pixels)), self.evaluate(_SHOWN))
        assert not wrong
        return look

    @property
    def text(self):
        return " ".join(self.look().texts)

    def events(self, kind=None):
        lines = self.evaluate("result = open('/game1/journal').read()").splitlines()
        events = [json.loads(line.partition(" ")[2]) for line in lines]
        return [event for event in events if kind in (None, event["event"])]

    def touch(self, button, seconds=0):
        if not self.by_touch:
            return self.frame.evaluate(_PRESS, [button, seconds * 1000])
        target = self.frame.locator(f"[data-button={button}]")
        box = target.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self._touch("touchStart", [point])
        expect(target).to_have_class("down")
        self.wait(seconds)
        self._touch("touchEnd", [])
        expect(target).to_have_class("")
        self.wait(0.15 if seconds else 0.4)

    def _touch(self, kind, points):
        self._touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def accept(self):
        """Take the option in focus, with a hold if the screen asks for one."""
        takes_a_hold = self.evaluate(
            "app = sys.modules['badge.system.start'].app\n"
            "result = app.ui.view.options[app.session.focus].hold"
        )
        self.touch("b", 1 if takes_a_hold else 0)

    def wake(self):
        if not self.look().lit:
            self.touch("a")

    def choose(self, *labels):
        self.wake()
        for label in labels:
            choosing.focus(label, self.look, lambda: self.touch("a"))
            self.accept()
