"""The conditions of each row of the benchmark. A photo draws its own share of each, up to the worst given here."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Row:
    pens: tuple[str, ...]
    marks_off_mm: float
    size_spread: float
    substitutes: bool
    grey_printer_share: float
    page_px_per_mm: float = 11.0
    tilt_deg: float = 0.0
    any_way_up: bool = False
    fold_or_curl: bool = False
    night: bool = False
    shake_mm: float = 0.0
    thumb: bool = False
    messenger: bool = False
    scanned: bool = False


DAYLIGHT = Row(
    pens=("ballpoint", "fineliner"),
    marks_off_mm=0.3,
    size_spread=0.06,
    substitutes=False,
    grey_printer_share=0.0,
    tilt_deg=12,
)
GAME_NIGHT = Row(
    pens=("ballpoint", "fineliner", "gel", "felt"),
    marks_off_mm=0.5,
    size_spread=0.1,
    substitutes=True,
    grey_printer_share=0.8,
    tilt_deg=30,
    any_way_up=True,
    fold_or_curl=True,
    night=True,
    shake_mm=0.6,
)
# A messenger leaves about 5 px/mm, so a finer page would only be averaged away.
ROUGH = replace(GAME_NIGHT, pens=("pencil",), page_px_per_mm=7.0, tilt_deg=35, thumb=True, messenger=True)
SCANNED = Row(
    pens=GAME_NIGHT.pens,
    marks_off_mm=0.4,
    size_spread=0.08,
    substitutes=True,
    grey_printer_share=0.5,
    scanned=True,
)

ROWS = {"daylight": DAYLIGHT, "game-night": GAME_NIGHT, "rough": ROUGH, "photocopy": SCANNED, "scan-1bit": SCANNED}
