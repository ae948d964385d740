"""A legal voyage as a picture to share, in the upright shape that suits a phone."""

from collections.abc import Sequence

from games.reading import Json
from games.rolling_seas.closing import score
from games.rolling_seas.highlights import SHOWN, Highlight, highlights
from games.rolling_seas.narration import CAVEAT
from games.rolling_seas.retelling import chapters_of
from sheets.canvas import Align, Canvas
from sheets.geometry import Box
from sheets.lettering import Font, Type
from sheets.names import printable
from sheets.palette import INK, Colour
from sheets.paths import circle, line, rectangle, rounded
from sheets.rolling_seas.colours import PARCHMENT
from sheets.rolling_seas.compass import towards
from sheets.rolling_seas.sea_chart import draw_chart, port_names
from sheets.rolling_seas.voyage_chart import framed
from sheets.rolling_seas.voyage_route import BRASS, NIGHT, draw_badge, draw_sign, draw_voyage

PAGE = Box(0, 0, 200, 250)
HEADING = Box(10, 8, 142, 32)
MEDAL = Box.around((174, 24.5), 31)
PANEL = Box(8, 44, 184, 167)
KEY_MM = 7
BOASTS = Box(10, 216, 180, 17)
FOOT = Box(10, 237, 180, 4)

FOAM = Colour(0xBCD9E2)
RHUMB = Colour(0x16384F)
RHUMBS = 32
KEY = {
    "monster": "Monster",
    "peril": "Peril",
    "current-e": "Current",
    "rocks": "Rocks",
    "ambush": "Ambush",
    "crossed": "Been there",
}
CREDIT = "Made with Rollwright, unofficially. Rolling Seas is by George Jaros. Icons: game-icons.net, CC BY 3.0."


def picture_pdf(report: Json, name: str | None, seat: int | None) -> bytes:
    chapters = chapters_of(report["voyage"])
    last = chapters[-1][-1].after
    chart, canvas = last.sea.waters.chart, Canvas(PAGE)
    assert last.sea.home is not None
    _night(canvas)
    story = f"{last.rounds} rounds out of {port_names(chart)[last.sea.home]}, ending in a {last.board.ship.name}"
    _heading(canvas, chart.number, _title(name, seat), story)
    _medal(canvas, score(last).total)
    canvas.draw(rounded(PANEL, 3), PARCHMENT, BRASS, 0.5)
    page, grid = framed(chart)
    scale = min(PANEL.width / page.width, (PANEL.height - KEY_MM) / page.height)
    with canvas.moved(page.at(0.5, 0), PANEL.at(0.5, 0.004), scale):
        draw_chart(canvas, chart, grid)
        draw_voyage(canvas, chapters, grid)
    _key(canvas, [sign for sign in KEY if sign != "ambush" or last.sea.ambushes])
    _boasts(canvas, highlights(chapters))
    canvas.label(CAVEAT, FOOT, Type(10.5, Font.FLOURISH, FOAM))
    canvas.label(CREDIT, FOOT.part(0, 5, FOOT.width, FOOT.height), Type(7.5, colour=FOAM))
    return canvas.finish()


def _title(name: str | None, seat: int | None) -> tuple[str, Font]:
    """Vollkorn's 1 looks like an I, so a name with a digit is set in the other family."""
    fonts = [Font.BOLD] if any(map(str.isdigit, name or "")) else [Font.TITLE, Font.BOLD]
    if name and (lettering := printable(name, fonts)):
        return f"{lettering[0]}’s voyage", lettering[1]
    return (f"Player {seat}’s voyage", Font.BOLD) if seat else ("A voyage to remember", Font.TITLE)


def _night(canvas: Canvas) -> None:
    """With rhumb lines from the medal, as from the rose of an old chart."""
    canvas.draw(rectangle(PAGE.inset(-1)), NIGHT)
    rhumbs = (line(MEDAL.centre, towards(MEDAL.centre, 8 * n / RHUMBS, 2 * PAGE.height)) for n in range(RHUMBS))
    canvas.draw("".join(rhumbs), stroke=RHUMB, weight=0.25)


def _heading(canvas: Canvas, map_number: int, title: tuple[str, Font], story: str) -> None:
    rows = [HEADING.part(0, top, HEADING.width, height) for top, height in ((1, 5), (8, 15), (25, 6))]
    canvas.label(f"ROLLING SEAS · MAP {map_number}", rows[0], Type(12, Font.BOLD, BRASS, 0.14), Align.LEFT)
    canvas.label(title[0], rows[1], Type(42, title[1], PARCHMENT), Align.LEFT)
    canvas.label(story, rows[2], Type(14, Font.ITALIC, FOAM), Align.LEFT)


def _medal(canvas: Canvas, points: int) -> None:
    canvas.draw(circle(MEDAL.centre, MEDAL.width / 2), BRASS)
    canvas.draw(circle(MEDAL.centre, MEDAL.width / 2 - 1.3), stroke=NIGHT, weight=0.3)
    canvas.label(str(points).replace("-", "−"), Box.around(MEDAL.at(0.5, 0.45), 23, 10), Type(38, Font.BOLD, NIGHT))
    unit = "POINT" if abs(points) == 1 else "POINTS"
    canvas.label(unit, Box.around(MEDAL.at(0.5, 0.72), 20, 4), Type(9, Font.BOLD, NIGHT, 0.14))


def _key(canvas: Canvas, signs: Sequence[str]) -> None:
    style, gap = Type(9, colour=INK), 5
    entries = {sign: KEY[sign] for sign in signs} | {"": "Round of arrival"}
    widths = [KEY_MM + style.width_mm(words) + gap for words in entries.values()]
    x, y = PANEL.centre[0] - (sum(widths) - gap) / 2, PANEL.bottom - KEY_MM + 1
    for (sign, words), width in zip(entries.items(), widths, strict=True):
        cell = Box.around((x + KEY_MM * 0.4, y), KEY_MM * 0.8)
        if sign:
            draw_sign(canvas, sign, cell)
        else:
            draw_badge(canvas, "7", cell.centre)
        canvas.label(words, Box(x + KEY_MM, cell.y, width, cell.height), style, Align.LEFT)
        x += width


def _boasts(canvas: Canvas, boasts: Sequence[Highlight]) -> None:
    width = BOASTS.width / SHOWN
    first = Box(BOASTS.centre[0] - width * len(boasts) / 2, BOASTS.y, width, BOASTS.height)
    for boast, box in zip(boasts, first.repeated(len(boasts)), strict=True):
        canvas.icon(boast.subject, box.part(0.5, 2, 12.5, 12.5), BRASS)
        canvas.label(str(boast.number), box.part(15, 1.5, 29, 8), Type(26, Font.BOLD, PARCHMENT), Align.LEFT)
        canvas.label(boast.words, box.part(15, 10.5, 28, 4.5), Type(10.5, colour=FOAM), Align.LEFT)
