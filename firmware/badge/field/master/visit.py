"""A master's badge finds the badges whose players have chosen Master, and visits one."""

from micropython import const

from badge.field.channel import Channel
from badge.field.cipher import VISIT
from badge.field.master import lock
from badge.field.master.calling import Calling
from badge.field.master.errand import Errand, request
from badge.radio.link import SILENT_MS
from badge.screen.view import View, tap
from badge.screen.words import say
from badge.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.radio.frames import Frame
    from badge.radio.link import Link

WORDS = "field", "satchel"

_MOST = const(8)  # badges in the list
_FAREWELL_MS = const(300)


class Near:
    def __init__(self, number: int, name: str) -> None:
        self.number, self.name = number, name
        self.sender = self.heard_at = 0


class Visit(Calling):
    """One visit. The next has a new id, so that nothing of this one can be played again in it."""

    def __init__(self, session: Session, link: "Link", opens: bool) -> None:
        super().__init__(session, link)
        self._opens, self._screen = opens, session.top
        self.near: "list[Near]" = []
        self.name = ""
        self.errand: "Errand | None" = None
        self._ended_at: "int | None" = None

    def _greeted(self, hello: "Frame", name: bytes) -> bool:
        if not name:  # it is only lit: it will offer Master on its first screen
            self._order(hello, VISIT)
            return False
        known = [near for near in self.near if near.number == hello.held]
        if not known and len(self.near) == _MOST:
            return False
        try:
            near = known[0] if known else Near(hello.held, name.decode())
        except UnicodeError:
            return False
        near.sender, near.heard_at = hello.sender, self.link.now
        if not known:
            self.link.moved = not self.near
            self.near.append(near)
        return not known

    def begin(self, near: Near) -> None:
        self.name, self.near = near.name, []
        self.errand = Errand(self.session, near.number, self._opens)
        self._steps = self.errand.steps()
        self._channel = Channel(self.link, self._key_of(near.number), self._me, near.sender)
        self._channel.send(next(self._steps))

    def hear(self, frame: "Frame") -> bool:
        errand = self.errand
        if not errand:
            return super().hear(frame)
        answer = self._channel.hear(frame)
        if not answer or self._ended_at is not None:
            return False
        percent = errand.percent
        try:
            self._channel.send(self._steps.send(answer))
        except StopIteration:
            self._channel.send(request("bye"))
            self._ended_at = self.link.now
        except ValueError:
            return self._leave("field.master.home.lost")
        return percent != errand.percent

    def tick(self) -> bool:
        errand = self.errand
        if not errand:
            self._call(VISIT)
            return self._drop_the_silent()
        heard = self._channel.tick()
        if self._ended_at is None:
            return not heard and self._leave("field.master.home.lost")
        if not self.link.passed(_FAREWELL_MS, self._ended_at):
            return False
        self._leave("field.master.home.visited", self.name, errand.brought, errand.copy)
        facts = {"opened": errand.opens, "brought": errand.brought, "copy": errand.copy}
        lock.used(self.session, "visited", badge=errand.number, **facts)
        return True

    def _leave(self, route: str, *args: object) -> bool:
        self.session.go(route, *args)
        self.link.moved = True
        return True

    def _drop_the_silent(self) -> bool:
        staying = [near for near in self.near if not self.link.passed(SILENT_MS, near.heard_at)]
        if len(staying) == len(self.near):
            return False
        focused = self.near[self._screen.focus % len(self.near)]
        self._screen.focus = staying.index(focused) if focused in staying else 0
        self.near, self.link.moved = staying, focused not in staying
        return True


def find(session: Session, opens: bool) -> "View | str":
    if session.no_radio:
        return "field.master.home.no_radio"
    visit: "Visit | None" = session.link and session.link.talk
    if visit and visit.errand:
        view = _busy(visit.name, visit.errand)
    elif visit and visit.near:
        label = "open" if opens else "sync_it"
        options = [tap(label, _begin, near) for near in visit.near]
        near = visit.near[session.focus % len(options)]
        view = View("found", options, head=near.name, follows=True)
        view.title = say("@found", near.number)
    else:
        view = View("search", [tap("cancel", Session.back)], lines=[say("search")])
    view.radio, view.secret, view.slow = "field.master.visit.Visit", True, 4
    return view


def _busy(name: str, errand: Errand) -> View:
    line = say("bringing") if errand.percent is None else say("copying", errand.percent)
    return View("busy", [tap("hurry", _hurry, errand)], head=name, lines=[line])


def _begin(session: Session, near: Near) -> None:
    session.link.talk.begin(near)


def _hurry(session: Session, errand: Errand) -> None:
    errand.hurried = True
