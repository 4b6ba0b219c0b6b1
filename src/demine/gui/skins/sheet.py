"""The style sheet for Qt's own widgets: menus, fields, lists and scroll bars."""

from functools import cache

from demine.app.skins.look import Look, mixed


@cache
def style_sheet(look: Look) -> str:
    handle = mixed(look.quiet, look.card, 0.5)
    return f"""
    QMenu {{ background: {look.card}; border: 1px solid {look.hairline}; padding: 6px; }}
    QMenu::item {{ padding: 7px 24px 7px 12px; border-radius: 6px; color: {look.text}; }}
    QMenu::item:selected {{ background: {look.accent}; color: {look.on_accent}; }}
    QMenu::item:disabled {{ background: transparent; color: {look.faded}; }}
    QMenu::separator {{ height: 1px; margin: 6px 8px; background: {look.hairline}; }}
    QMenu::indicator {{ width: 6px; height: 6px; left: 8px; border-radius: 3px; }}
    QMenu::indicator:checked {{ background: {look.accent}; }}
    QMenu::indicator:checked:selected {{ background: {look.on_accent}; }}

    QLineEdit, QAbstractSpinBox, QComboBox {{
        min-height: 34px; padding: 0 10px; color: {look.text}; background: {look.card};
        border: 1px solid {look.hairline}; border-radius: 9px;
    }}
    QLineEdit:focus, QAbstractSpinBox:focus, QComboBox:focus {{ border-color: {look.accent}; }}
    QLineEdit:disabled, QComboBox:disabled {{ color: {look.faded}; }}
    QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {{ width: 0; border: none; }}
    QComboBox {{ combobox-popup: 0; padding-right: 28px; }}
    QComboBox::drop-down {{ width: 0; border: none; }}
    QComboBox QAbstractItemView {{
        padding: 4px; outline: none; background: {look.card}; border: 1px solid {look.hairline};
    }}
    QComboBox QAbstractItemView::item {{ min-height: 30px; padding: 0 6px; border-radius: 6px; }}
    QComboBox QAbstractItemView::item:selected {{
        background: {look.accent}; color: {look.on_accent};
    }}

    QScrollBar {{ background: transparent; border: none; }}
    QScrollBar:vertical {{ width: 10px; }}
    QScrollBar:horizontal {{ height: 10px; }}
    QScrollBar::handle {{ margin: 2px; border-radius: 3px; background: {handle}; }}
    QScrollBar::handle:hover {{ background: {look.quiet}; }}
    QScrollBar::handle:vertical {{ min-height: 28px; }}
    QScrollBar::handle:horizontal {{ min-width: 28px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}

    QToolTip {{
        padding: 6px; color: {look.text}; background: {look.card};
        border: 1px solid {look.hairline};
    }}
    """
