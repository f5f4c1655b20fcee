"""Drawing the park."""

from ...dice.pieces import draw_die
from ...engine import Seat
from ...games.go_nuts.odds import Advice, next_roll
from ...games.go_nuts.rules import SIDES, Face, State
from ...i18n import N_, _
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import columns, part, rows, square
from ...ui.theme import Box
from ..frames.people import Mood, draw_portrait
from . import layout

_LEGEND: tuple[tuple[Face, str], ...] = (
    ("acorn", N_("One point each.")),
    ("car", N_("Set aside. All cars: you lose the turn.")),
    ("squirrel", N_("Safe. All squirrels: a race!")),
)
_HEAP = [(tier, place) for tier in range(4) for place in range(6 - tier)]


def draw_park(canvas: Canvas, target: int) -> None:
    canvas.backdrop("park")
    whole = canvas.whole
    road = Box(whole.x - 10, layout.ROAD.y, whole.w + 20, layout.ROAD.h)
    canvas.panel(road, theme.ROAD, 0)
    for x in range(round(road.x), round(road.right), 84):
        canvas.fill(Box(x, road.centery - 3, 44, 5), theme.ROAD.edge, 2)
    canvas.picture("props/oak", layout.OAK)
    for fifth in range(1, 5):
        y = layout.climb(0, 1, fifth / 5).y
        canvas.fill(Box(layout.OAK.centerx - 52, y - 1, 104, 3), theme.PALE_WOOD.bottom, 1)
        if target >= 5:
            tag = Box(10, y - 17, 58, 34)
            canvas.panel(tag, theme.PAPER, 10)
            canvas.text(str(round(target * fifth / 5)), tag.inflate(-6, -2), theme.SMALL)
    goal = Box(layout.OAK.centerx - 66, 64, 132, 58)
    canvas.panel(goal, theme.BRIGHT)
    canvas.picture("faces/acorn", part(goal, 6, 8, 38, 40))
    canvas.text(str(target), part(goal, 44, 2, -6, -4), theme.ACTION)
    canvas.panel(layout.TRAY, theme.PALE_WOOD, 34)
    canvas.panel(layout.TRAY.inflate(-28, -30), theme.MOSS, 22)


def draw_tally(canvas: Canvas, box: Box, points: int, racing: bool) -> None:
    basket = layout.BASKET
    canvas.panel(box)
    for number, (tier, place) in reversed(list(enumerate(_HEAP[:points]))):
        at = (basket.x + 24 + place * 20 + tier * 10, basket.y + 6 - tier * 10)
        canvas.picture("faces/acorn", square(at, 32), lean=(number * 47) % 70 - 35)
    canvas.picture("props/basket", basket)
    canvas.text(_("This race") if racing else _("This turn"), part(box, 164, 8, -8, 48), theme.LABEL)
    canvas.text(str(points), part(box, 164, 50, -8, -8), theme.Style(72, True))


def draw_seat(canvas: Canvas, box: Box, seat: Seat, score: int, lit: bool, mood: Mood | None) -> None:
    canvas.panel(box, theme.PAPER if lit else theme.DULL_PAPER)
    if lit:
        canvas.outline(box.inflate(8, 8), theme.GOLD, 20, 6)
    draw_portrait(canvas, seat, (box.x + 40, box.y + 40), 58, mood)
    canvas.text(seat.name, part(box, 76, 4, -6, 34), theme.LABEL, align="left")
    canvas.picture("faces/acorn", part(box, 74, 42, 28, 28))
    canvas.text(str(score), part(box, 104, 34, -38, 44), theme.HEADING, align="left")
    if not seat.human:
        canvas.icon("robot", part(box, -34, 44, 24, 24), theme.SOFT_INK)
    canvas.picture("props/kennel", kennel(box))
    canvas.panel(layout.pen(box), theme.MOSS, 12)


def kennel(seat_box: Box) -> Box:
    return part(seat_box, 3, 94, 74, 74)


def draw_key(canvas: Canvas, centre: tuple[float, float], key: str, held: bool) -> None:
    cap = Box(0, 0, 46 if len(key) < 3 else 110, 44).move_to(center=centre)
    material = theme.CHOSEN if held else theme.BRIGHT
    canvas.panel(cap, material, 10)
    canvas.text(key.upper(), cap.inflate(-8, -4), theme.LABEL, material.ink)


def draw_legend(canvas: Canvas, box: Box) -> None:
    canvas.panel(box)
    for (face, meaning), line in zip(_LEGEND, rows(box.inflate(-24, -16), 3, 4)):
        draw_die(canvas, layout.NUT, SIDES.index(face), (line.x + 32, line.centery), 58)
        canvas.text(_(meaning), part(line, 74, 0, 0, 0), theme.BODY, align="left")


def _percent(chance: float) -> str:
    shown = "<1" if 0 < chance < 0.005 else ">99" if 0.995 <= chance < 1 else round(chance * 100)
    return _("{n}%").format(n=shown)


def draw_coach(canvas: Canvas, box: Box, state: State, advice: Advice) -> None:
    odds = next_roll(state.dice)
    canvas.panel(box, theme.NOTE)
    canvas.text(_("Next roll"), part(box, 10, 2, -10, 30), theme.SMALL)
    outcomes = (("faces/acorn", odds.acorns), ("faces/car", odds.run_over), ("faces/dog", odds.go_nuts))
    for (sprite, chance), cell in zip(outcomes, columns(part(box, 8, 32, -8, 42), 3, 2)):
        canvas.picture(sprite, part(cell, 0, 2, 38, 38))
        canvas.text(_percent(chance), part(cell, 39, 0, 0, 0), theme.BODY, align="left")
    title = _("Chance to win") if advice.exact else _("Chance to win (estimated)")
    canvas.text(title, part(box, 10, 78, -10, 30), theme.SMALL)
    choices = [("roll", _("Roll"), advice.roll), ("bank", _("Bank"), advice.bank)][: 1 + state.can_bank]
    for (choice, label, chance), line in zip(choices, rows(part(box, 12, 108, -12, 76), 2, 2)):
        bar = part(line, 98, 9, -66, -9)
        canvas.text(label, part(line, 0, 0, 94, 0), theme.BODY, align="left")
        canvas.fill(bar, theme.CREAM, 6)
        canvas.fill(
            Box(bar.topleft, (max(4, round(bar.w * chance)), bar.h)),
            theme.GREEN if choice == advice.best else theme.AMBER,
            6,
        )
        canvas.text(_percent(chance), part(line, -64, 0, 0, 0), theme.BODY, align="right")
    if not state.can_bank:
        sentence = _("Every turn starts with a roll.")
    elif advice.best == "roll":
        sentence = _("Roll: it is worth the risk.")
    else:
        sentence = _("Bank: there is too much to lose.")
    canvas.text(sentence, part(box, 12, 188, -12, -8), theme.LABEL)


def draw_takeover(canvas: Canvas, band: Box, words: str) -> None:
    canvas.panel(band, theme.BANNER, 0)
    canvas.picture("faces/squirrel", square((1110, 340), 230))
    canvas.picture("faces/dog", square((170, 340), 220))
    canvas.text("GO NUTS!", Box(300, 194, 680, 136), theme.SHOUT, theme.GOLD, shadow=True)
    canvas.text(words, Box(120, 468, 1040, 88), theme.ACTION, theme.CREAM)


def draw_count(canvas: Canvas, count: int, swell: float) -> None:
    canvas.disc((640, 396), 124 + 4 * round(5 * swell), theme.CREAM)
    canvas.text(str(count), square((640, 396), 116), theme.Style(92, True), theme.RED)
