"""Tests and steps in the master's own labels, as a player would read them."""

from collections.abc import Sequence

from badge.games.own.keys import DEAD
from badge.games.own.types import Action, Step, Value
from larpbadge.game.options import duration_text
from larpbadge.games.own.rules import Rules
from larpbadge.games.own.sentences import names
from larpbadge.language import N_, NP_, _, pgettext

_HOUR = 3600
_SIGNS = {"<=": "≤", ">=": "≥", "!=": "≠", "-": "−", "*": "×"}
_TIMER_STEPS = {
    "start": N_("{condition} begins"),
    "end": N_("{condition} ends"),
    "stop": N_("the timer of {condition} stops"),
    "resume": N_("the timer of {condition} runs on"),
    "restart": N_("the timer of {condition} starts again"),
}
_OF_A_CONDITION = {
    "holds": N_("{condition}"),
    "running": N_("the timer of {condition} runs"),
    "stopped": N_("the timer of {condition} is stopped"),
}
_OF_A_COUNTER = {
    "start": N_("the start of {counter}"),
    "max": N_("the most {counter}"),
    "min": N_("the least {counter}"),
}
_ITS_OWN = {
    "max": NP_("a counter's own", "maximum"),
    "min": NP_("a counter's own", "minimum"),
}
_DRAWS = {"die": N_("roll {chance}"), "bag": N_("draw from {chance}"), "card": N_("open {chance}")}


class Wording:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def condition(self, key: str) -> str:
        return self.rules.conditions[key]["label"] or _("Dead")

    def _quoted(self, key: str) -> str:
        return f"«{self.condition(key)}»"

    def _counter(self, key: str) -> str:
        return self.rules.counters[key]["label"]

    def time(self, value: Value) -> str:
        if isinstance(value, int):
            if value and value % _HOUR == 0:
                return _("{hours} h").format(hours=value // _HOUR)
            return duration_text(value) if value else _("no time")
        _times, count, seconds = value
        if (
            isinstance(count, list) and count[0] == "*" and isinstance(count[2], int)
        ):  # as in "deaths * 10 min"
            count, seconds = count[1], count[2] * seconds  # as in "deaths * 10 min"
        return f"{self._bracketed(count)} × {self.time(seconds)}"

    def _bracketed(self, value: Value) -> str:
        compound = isinstance(value, list) and value[0] in ("+", "-", "or", "and")
        return f"({self.value(value)})" if compound else self.value(value)

    def value(self, value: Value) -> str:
        if isinstance(value, int):
            return str(value).replace("-", "−")
        operator, *arguments = value
        if operator == "amount":
            return _("the amount")
        if operator == "or":
            return _(" or ").join(map(self.value, arguments))
        if operator == "and":
            parts = [self._bracketed(a) if a[0] == "or" else self.value(a) for a in arguments]
            return _(" and ").join(parts)
        if len(arguments) == 1:
            return self._of(operator, value)
        left, right = arguments
        if operator == "<=" and left == ["die", 100]:
            return _("a chance of {percent}%").format(percent=self.value(right))
        if operator == "-" and left == 0:
            return "−" + self._bracketed(right)
        if isinstance(right, list) and right[0] in _ITS_OWN and left == ["count", right[1]]:
            return f"{self.value(left)} {_SIGNS.get(operator, operator)} {_(_ITS_OWN[right[0]])}"
        first = self._bracketed(left) if operator in "*/" else self.value(left)
        second = self._bracketed(right) if operator in "-*/" else self.value(right)
        return f"{first} {_SIGNS.get(operator, operator)} {second}"

    def _of(self, operator: str, value: Sequence[str]) -> str:
        subject = value[1]
        if operator == "count":
            return self._counter(subject)
        if operator in _OF_A_COUNTER:
            return _(_OF_A_COUNTER[operator]).format(counter=self._counter(subject))
        if operator in _OF_A_CONDITION:
            return _(_OF_A_CONDITION[operator]).format(condition=self._quoted(subject))
        if operator == "role":
            role = self.rules.roles.get(subject)
            return f"«{role.label if role else names.WORDS['monster'].label()}»"
        if operator == "wound":
            return names.WOUND_TESTS[subject].label()
        if operator == "die":
            return _("d{sides}").format(sides=subject)
        return _("not {test}").format(test=self._bracketed(subject))  # type: ignore[arg-type]

    def steps(self, steps: Sequence[Step]) -> str:
        joiner = "; " if any(step[0] == "if" for step in steps) else ", "
        return joiner.join(map(self.step, steps)) or pgettext("no steps", "nothing")

    def step(self, step: Step) -> str:
        verb, *arguments = step
        if step == ["start", DEAD]:
            return pgettext("a step", "death")
        if verb in _TIMER_STEPS:
            return _(_TIMER_STEPS[verb]).format(condition=self._quoted(step[1]))
        if verb == "extend":
            key, sign, seconds = arguments
            said = (
                _("{condition} lasts {time} longer")
                if sign > 0
                else _("{condition} lasts {time} less")
            )
            return said.format(condition=self._quoted(key), time=self.time(seconds))
        if verb == "set":
            key, value = arguments
            if value in (["max", key], ["start", key]):
                return _("{counter} back to full").format(counter=self._counter(key))
            return f"{self._counter(key)} = {self.value(value)}"
        if verb in ("add", "share"):
            return self._change(step)
        if verb == "if":
            test, then, otherwise = arguments
            said = _("if {test}: {steps}").format(test=self.value(test), steps=self.steps(then))
            return said + (_("; otherwise ") + self.steps(otherwise) if otherwise else "")
        if verb == "do":
            return self.steps(self.rules.actions[step[1]].get("do", []))
        if verb == "draw":
            chance = self.rules.chances[step[1]]
            return _(_DRAWS[chance["kind"]]).format(chance=f"«{chance['label']}»")
        if verb == "show":
            return _(_DRAWS["die"]).format(chance=self.value(step[1]))
        if verb == "wound":
            return names.WOUND_STEPS[step[1]].label()
        return _("the character starts afresh")

    def _change(self, step: Step) -> str:
        verb, keys, sign, value, limit = step
        counters = (", " if verb == "share" else _(", then ")).join(map(self._counter, keys))
        said = f"{counters} {'+' if sign > 0 else '−'}{self._bracketed(value)}"
        if limit is not None:
            said += _(", but not past {limit}").format(limit=self.value(limit))
        return said + (_(", one to each in turn") if verb == "share" else "")

    def action(self, action: Action) -> str:
        """When it is offered, and what it does."""
        limits = []
        if "when" in action:
            limits.append(_("When {test}.").format(test=self.value(action["when"])))
        if action.get("by"):
            limits.append(_("Needs the help of: {role}.").format(role=action["by"]))
        elif "by" in action:
            limits.append(_("Needs another player."))
        if action.get("master"):
            limits.append(_("Only a master does this."))
        if once := action.get("once"):
            limits.append(_("Once in a life.") if once == "life" else _("Once in the game."))
        said = self.steps(action.get("do", []))
        limits.append(said[:1].upper() + said[1:] + ".")
        gift = self.rules.gifts.get(action["key"])
        if gift and "do" in gift:
            limits.append(_("For the helper: {steps}.").format(steps=self.steps(gift["do"])))
        return " ".join([*limits, action.get("text", "")]).strip()

    def life_of(self, key: str) -> str:
        """How a condition begins, how long it lasts and what follows."""
        condition, trigger = self.rules.conditions[key], self.rules.triggers.get(key)
        said = [condition.get("text", "")]
        if trigger:
            how = _("Holds while {test}.") if trigger["follows"] else _("Begins when {test}.")
            said.append(how.format(test=self.value(trigger["test"])))
        if "on_start" in condition:
            said.append(_("As it begins: {steps}.").format(steps=self.steps(condition["on_start"])))
        if "lasts" in condition:
            time, then = self.time(condition["lasts"]), self.steps(condition.get("then", []))
            if "repeats" in condition:
                said.append(_("Every {time}: {steps}.").format(time=time, steps=then))
            elif "then" in condition:
                said.append(_("After {time}: {steps}.").format(time=time, steps=then))
            else:
                said.append(_("Lasts {time}.").format(time=time))
        if "on_end" in condition:
            said.append(_("As it ends: {steps}.").format(steps=self.steps(condition["on_end"])))
        if condition.get("hidden"):
            said.append(_("The badge does not show it."))
        return " ".join(filter(None, said))
