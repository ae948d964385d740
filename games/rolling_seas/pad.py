"""The score pad for the published game. Its tracks and yellow boxes are not known here, so the limits are generous."""

from collections.abc import Mapping

from games.pad import Pad, PadField, PadSection
from games.reading import Score
from games.rolling_seas.scoring import BESIDE_A_PORT, BESIDE_HOME, PIRATE_MISSED

PORTS = 8
PIRATES = 3
MOST = 999
TALES = tuple(PadField(f"tale.{number}", f"Tale {number}", MOST) for number in range(1, PORTS + 1))
HARBOURS = {0: "At sea", BESIDE_A_PORT: "By a port", BESIDE_HOME: "By home"}


def _score(pad: Mapping[str, int]) -> Score:
    parts = {
        "tales": sum(pad[tale.name] for tale in TALES),
        "story": pad["story"],
        "pirates": PIRATE_MISSED * pad["pirates"],
        "harbour": pad["harbour"],
        "renown": pad["renown"],
    }
    return Score(parts, {"gold": pad["gold"], "provisions": pad["provisions"]})


PAD = Pad(
    (
        PadSection("Tales told in port", "Leave the unused ones empty.", TALES),
        PadSection(
            "At the end",
            "Renown is all the yellow boxes that you reached, added up.",
            (
                PadField("story", "Stories", MOST),
                PadField("renown", "Renown", MOST),
                PadField("pirates", "Pirates missed", PIRATES, {count: str(count) for count in range(PIRATES + 1)}),
                PadField("harbour", "Where your ship ended", BESIDE_HOME, HARBOURS),
            ),
        ),
        PadSection(
            "In case of a tie",
            "",
            (PadField("gold", "Gold left", MOST), PadField("provisions", "Provisions left", MOST)),
        ),
    ),
    _score,
)
