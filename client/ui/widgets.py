"""Controls. Each draws itself and notes its spot, so it works by mouse, keys and pad alike."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from client.input.intents import Intent
from client.sprites.furniture import button_face, caption, focus_ring, heading, panel, plain, well
from client.sprites.geometry import Rect
from client.sprites.glyphs import Glyph, paint_glyph
from client.sprites.pen import Pen
from client.sprites.text import ending, fitting_size, measure, shorten
from client.sprites.theme import CREAM, GOLD, INK, LINE, MIST, NIGHT, WHITE, lighter
from client.ui.canvas import Canvas, Field, Spot

T = TypeVar("T")

PAGE = Rect(32, 96, 1216, 564)  # what is left under a page's title


def ring(ui: Canvas, rect: Rect) -> None:
    ui.put(focus_ring, rect.centred(), ui.ring_colour, at=rect.centre)


def card(ui: Canvas, rect: Rect, title: str = "") -> None:
    ui.put(panel, rect.rounded(rect.r or 16).centred(), at=rect.centre)
    if title:
        ui.put(caption, title, at=(rect.x + 24, rect.y + 28))


def paragraph(
    ui: Canvas, string: str, rect: Rect, size: float = 16, ink: str = MIST, align: float = 0
) -> None:
    ui.put(
        Pen.paragraph,
        string,
        0,
        0,
        rect.w,
        size,
        ink,
        align,
        at=(rect.x + rect.w * align, rect.y + size * 0.7),
    )


def page(ui: Canvas, title: str, back: Callable[[], object]) -> None:
    """The title of a whole-screen page, and the way back from it."""
    arrow = Rect(32, 26, 48, 48, 24)
    lit = ui.spot(Spot("back", arrow, back, "Back", pointer_only=True, sound="back"))
    ui.put(_pill, arrow.centred(), "arrow_left", "", "", at=arrow.centre)
    if lit:
        ring(ui, arrow)
    ui.put(heading, title, 36, 760, at=(100, 50))
    ui.command("back", "Back", back)


def button(
    ui: Canvas,
    key: Hashable,
    rect: Rect,
    label: str,
    press: Callable[[], object],
    *,
    gold: bool = False,
    icon: str = "",
    shortcut: Intent | None = None,
    pointer_only: bool = False,
) -> None:
    lit = ui.spot(Spot(key, rect, press, label, pointer_only=pointer_only))
    draw_button(ui, rect, label, gold, icon, shortcut, lit)


def draw_button(
    ui: Canvas, rect: Rect, label: str, gold: bool, icon: str, shortcut: Intent | None, lit: bool
) -> None:
    rect = rect.rounded(14)
    shown = ui.glyph(shortcut) if shortcut and ui.device != "mouse" else None
    ui.put(_button, rect.centred(), label, gold, icon, shown, at=rect.centre)
    if lit:
        ring(ui, rect)


def draw_idle_button(ui: Canvas, rect: Rect, label: str) -> None:
    """One that cannot be pressed just now."""
    ui.put(_button, rect.rounded(14).centred(), label, False, "", None, at=rect.centre, alpha=0.35)


def _button(pen: Pen, rect: Rect, label: str, gold: bool, icon: str, shortcut: Glyph | None) -> None:
    button_face(pen, rect, gold)
    lead = shortcut.width + 10 if shortcut else 32 * bool(icon)
    size, ink = fitting_size(label, rect.w - lead - 28, 24 if rect.h > 48 else 19), INK if gold else CREAM
    left = -(measure(label, size, "display") + lead) / 2
    if shortcut:
        with pen.at(left, -2.5):
            paint_glyph(pen, shortcut)
    elif icon:
        pen.icon(icon, left + 12, -2.5, 25, ink)
    pen.text(label, left + lead, -2.5, size, ink, "display")


def pill_width(label: str) -> float:
    return measure(label, 16) + 60 if label else 44


def pill(
    ui: Canvas,
    key: Hashable,
    rect: Rect,
    icon: str,
    label: str,
    press: Callable[[], object],
    colour: str = "",
    hint: str = "",
) -> None:
    """A quiet button. With a colour, it is switched on."""
    rect = rect.rounded(rect.h / 2)
    ui.put(_pill, rect.centred(), icon, label, colour, at=rect.centre)
    if ui.spot(Spot(key, rect, press, hint or label)):
        ring(ui, rect)


def _pill(pen: Pen, rect: Rect, icon: str, label: str, colour: str) -> None:
    panel(pen, rect, lighter(colour, 0.15) if colour else "#2b3568")
    left = -(measure(label, 16) + 28) / 2 if label else -10
    pen.icon(icon, left + 10, 0, 22, INK if colour else GOLD)
    pen.text(label, left + 28, 0, 16, INK if colour else CREAM)


def row(ui: Canvas, spot: Spot) -> None:
    """The ground of one line in a list."""
    rect = spot.rect.rounded(12)
    lit = ui.spot(spot)
    ui.put(plain, rect.centred(), WHITE, 0.12 if lit else 0.05, at=rect.centre)
    if lit:
        ring(ui, rect)


def stepper(
    ui: Canvas,
    key: Hashable,
    rect: Rect,
    label: str,
    choices: Sequence[tuple[T, str]],
    value: T,
    change: Callable[[T], object],
    *,
    note: str = "",
    indent: float = 0,
    browse: Callable[[], object] | None = None,
) -> None:
    """One line that cycles through values, each given with its wording. A press may `browse` them instead."""
    values = [choice for choice, _ in choices]
    place = values.index(value) if value in values else 0

    def step(way: int) -> None:
        change(values[(place + way) % len(values)])

    row(ui, Spot(key, rect, browse or _bound(step, 1), "See them all" if browse else "Change", adjust=step))
    slot = Rect(rect.right - min(260, rect.w * 0.52) - 6, rect.cy - 17, min(260, rect.w * 0.52), 34, 17)
    left, room = rect.x + 16 + indent, slot.x - rect.x - indent - 24
    large, small, above, below = (21, 15, 13, 15) if rect.h > 80 else (17, 13, 9, 12)
    ui.text(shorten(label, room, large), (left, rect.cy - above * bool(note)), large)
    if note:
        ui.text(shorten(note, room, small, "text"), (left, rect.cy + below), small, MIST, "text")
    ui.put(well, slot.centred(), at=slot.centre)
    ui.text(shorten(choices[place][1], slot.w - 72, 16), slot.centre, 16, align=0.5)
    for way, icon, x in ((-1, "chevron_left", slot.x + 20), (1, "chevron_right", slot.right - 20)):
        arrow = Spot(
            (key, way), Rect.around((x, rect.cy), 48, rect.h), _bound(step, way), "Change", pointer_only=True
        )
        lit = ui.spot(arrow) or ui.pointed == key
        ui.put(Pen.icon, icon, 0, 0, 28, GOLD if lit else MIST, at=(x, rect.cy))


def _bound(step: Callable[[int], None], way: int) -> Callable[[], None]:
    return lambda: step(way)


ON_OFF = ((False, "Off"), (True, "On"))


def text_box(
    ui: Canvas,
    rect: Rect,
    field: Field,
    submit: Callable[[], object],
    icon: str = "pencil",
    hint: str = "Done",
) -> None:
    """Typing goes to it while it has the focus. A gamepad opens the on-screen keyboard."""
    rect, active = rect.rounded(12), ui.focus == field.label
    lit = ui.spot(Spot(field.label, rect, submit, "Type" if ui.device != "keyboard" else hint, field=field))
    ui.put(well, rect.centred(), NIGHT, at=rect.centre)
    ui.put(Pen.icon, icon, 0, 0, 20, GOLD if active else MIST, at=(rect.x + 24, rect.cy))
    shown = ending("•" * len(field.text) if field.secret else field.text, rect.w - 64, 17, "text")
    # High contrast whitens a grey, which would make the label of an empty box look typed.
    faint = "#6ea4ff" if ui.style.high_contrast else lighter(LINE, 0.36)
    ui.text(shown or field.label, (rect.x + 46, rect.cy), 17, CREAM if shown else faint, "text")
    if active:
        ui.tint(GOLD, Rect(rect.x + 47 + measure(shown, 17, "text") - 4 * (not shown), rect.cy - 11, 2, 22))
    if lit:
        ring(ui, rect)


class Pager:
    """Shows a long list a page at a time."""

    def __init__(self, name: str = "page") -> None:
        self.name = name  # tells its buttons from another pager's on the same screen
        self.page = 0
        self.pages = 1

    def take(self, items: Sequence[T], per_page: int) -> Sequence[T]:
        self.pages = max(1, -(-len(items) // per_page))
        self.page = min(self.page, self.pages - 1)
        return items[self.page * per_page : (self.page + 1) * per_page]

    def turn(self, way: int) -> None:
        self.page = max(0, min(self.pages - 1, self.page + way))

    def draw(self, ui: Canvas, right: float, y: float) -> None:
        if self.pages == 1:
            return
        ui.text(f"{self.page + 1} / {self.pages}", (right - 88, y), 15, MIST, align=0.5)
        for way, icon, x in ((-1, "chevron_left", right - 176), (1, "chevron_right", right - 44)):
            hint = "Next page" if way > 0 else "Page before"
            pill(ui, (self.name, way), Rect(x, y - 22, 44, 44), icon, "", _bound(self.turn, way), hint=hint)
