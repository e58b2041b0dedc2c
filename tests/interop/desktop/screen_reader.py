"""A running program as a screen reader meets it: by roles and names, through AT-SPI alone."""

import contextlib
import os
import re
import warnings
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import gi

from desktop_session import session, wait_for

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib

T = TypeVar("T")
Element = Any


def has_state(element: Element, state: str) -> bool:
    return bool(element.get_state_set().contains(getattr(Atspi.StateType, state.upper())))


def children(element: Element) -> list[Element]:
    found = (element.get_child_at_index(index) for index in range(element.get_child_count()))
    return [child for child in found if child is not None]


def shown_in(element: Element, depth: int = 0) -> Iterator[tuple[int, Element]]:
    for child in children(element):
        if has_state(child, "visible"):
            yield depth, child
            yield from shown_in(child, depth + 1)


def act(element: Element, name: str) -> None:
    # The bindings call it deprecated, and lack its successor.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        names = [element.get_action_name(index) for index in range(element.get_n_actions())]
    if name not in names:
        raise AssertionError(f"{element.get_name()!r} offers {names}, and not {name}.")
    element.do_action(names.index(name))


class ScreenReader:
    def __init__(self, group: int, diagnose: Callable[[], str]) -> None:
        session()
        Atspi.init()
        Atspi.set_timeout(30_000, 30_000)
        self.diagnose = diagnose
        self.application: Element = None
        # The names of what took the focus, which is what a screen reader speaks unasked.
        self.spoken: list[str] = []
        self.listener = Atspi.EventListener.new(self.hear)
        self.listener.register("object:state-changed:focused")
        self.application = self.wait_for("the program to join the accessibility bus", lambda: self.program(group))

    def close(self) -> None:
        self.listener.deregister("object:state-changed:focused")

    @staticmethod
    def program(group: int) -> Element:
        for each in children(Atspi.get_desktop(0)):
            with contextlib.suppress(ProcessLookupError, GLib.Error):
                if os.getpgid(each.get_process_id()) == group:
                    return each
        return None

    def hear(self, event: Any) -> None:
        try:
            if event.detail1:
                self.spoken.append(event.source.get_name())
        except GLib.Error:
            pass  # It has gone since.

    def wait_for(self, what: str, probe: Callable[[], T | None]) -> T:
        def attempt() -> T | None:
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                return probe()
            except GLib.Error:
                return None  # An element went away while it was being read.

        try:
            return wait_for(what, attempt)
        except AssertionError as error:
            tree = attempt_outline(self.application)
            raise AssertionError(f"{error}\nSpoken: {self.spoken}\nOn screen:\n{tree}\n{self.diagnose()}") from None

    def look(self, role: str, name: str, within: Element = None) -> Element:
        """The first element that is shown, is enabled, has this role, and whose name starts with this pattern."""
        for _, each in shown_in(within or self.application):
            if each.get_role_name() == role and re.match(name, each.get_name(), re.S) and has_state(each, "enabled"):
                return each
        return None

    def find(self, role: str, name: str, within: Element = None) -> Element:
        return self.wait_for(f"a {role} named {name!r}", lambda: self.look(role, name, within))

    def press(self, name: str, within: Element = None) -> None:
        act(self.find("push button", name, within), "Press")

    def focus(self, element: Element) -> None:
        def has_focus() -> bool:
            act(element, "SetFocus")
            return has_state(element, "focused")

        self.wait_for(f"the focus on {element.get_name()!r}", has_focus)

    def items(self, element: Element) -> list[Element]:
        return [each for each in children(element) if each.get_role_name() == "list item"]

    def hear_after(self, key: str, name: str) -> None:
        """Presses a key, and waits to be told of the focus on something of this name."""
        self.spoken.clear()
        self.keys(key)
        self.wait_for(f"{name!r} to be spoken after {key}", lambda: name in self.spoken)

    @staticmethod
    def type(text: str) -> None:
        session().output_of("xdotool", "type", text)

    @staticmethod
    def keys(*keys: str) -> None:
        session().output_of("xdotool", "key", *keys)


def attempt_outline(application: Element) -> str:
    try:
        return "\n".join(
            f"{'  ' * depth}{each.get_role_name()} {each.get_name()!r} {each.get_description()!r}"
            for depth, each in (shown_in(application) if application else ())
        )
    except GLib.Error as error:
        return str(error)
