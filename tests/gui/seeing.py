"""What a player sees of a widget."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel


def words_in(widget):
    return " ".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def box_of(widget):
    """Return where it lies in its window."""
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def is_whole(widget):
    """Say whether it shows, with nothing cut off and nothing squashed."""
    uncut = widget.visibleRegion().boundingRect() == widget.rect()
    return widget.isVisible() and uncut and widget.height() >= widget.sizeHint().height()


def contrast(one, other):
    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))
