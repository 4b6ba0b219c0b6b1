"""Messages on Linux, in the form that the running Orca speaks."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from PySide6.QtDBus import QDBus, QDBusArgument, QDBusConnection, QDBusMessage
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from demine.gui.access import roles

_REGISTRY = "org.a11y.atspi.Registry"
_TIMEOUT_MS = 500
_NOTES = 32  # Orca reads a notification some time after it is told of it


class Notifications(QWidget):
    """A hidden status bar, whose notifications take turns to carry a message.

    Orca 48 speaks announcements. It drops one that repeats another from the same source, or that
    closely follows another and is not from a notification. Orca 43 ignores them, but speaks a
    notification that appears, and in a status bar adds no word to it. Orca 48 would speak both.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__()
        roles.register(QAccessibleWidget(self, QAccessible.Role.StatusBar))
        self.setParent(window)
        self.hide()
        self._notes: deque[QWidget] = deque()
        self._announces = True

    def say(self, messages: Sequence[str]) -> None:
        if (events := _wanted_events()) is not None:
            self._announces = any(event.startswith("Object:Announcement") for event in events)
        for text in messages:
            note = self._note(text)
            QAccessible.updateAccessibility(
                QAccessibleAnnouncementEvent(note, text)
                if self._announces
                else QAccessibleEvent(note, QAccessible.Event.ObjectShow)
            )

    def _note(self, text: str) -> QWidget:
        if len(self._notes) < _NOTES:
            note = QWidget()
            roles.register(QAccessibleWidget(note, QAccessible.Role.Notification))
            note.setParent(self)
        else:
            note = self._notes.popleft()
        note.setAccessibleName(text)
        self._notes.append(note)
        return note


def _wanted_events() -> list[str] | None:
    """Ask the accessibility bus which events its programs listen for."""
    question = QDBusMessage.createMethodCall(
        _REGISTRY, "/org/a11y/atspi/registry", _REGISTRY, "GetRegisteredEvents"
    )
    bus = QDBusConnection("a11y")  # Qt's own connection
    reply = bus.call(question, QDBus.CallMode.Block, _TIMEOUT_MS)
    if reply.type() != QDBusMessage.MessageType.ReplyMessage:
        return None
    return [event for _program, event in map(_members, _members(reply.arguments()[0]))]


def _members(container: QDBusArgument) -> Iterator[Any]:
    # This enters a structure too. PySide's beginStructure and endArray are only for writing.
    container.beginArray()
    while not container.atEnd():
        yield container.asVariant()
