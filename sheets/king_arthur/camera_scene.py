"""The names in a reading of the table, and what each can hold."""

from games.king_arthur.looking import FACES, LISTED_DICE, SYMBOLS, knight_field, symbol_name
from games.king_arthur.pieces import LANCE_FACE, Card, Livery
from games.king_arthur.realm import PLACES
from games.reading import Value
from sheets.scene import Scene, Thing


def table_scene() -> Scene:
    places: dict[Value, str] = {key: PLACES[key].name for key in sorted(PLACES)}
    faces: dict[Value, str] = {face: f"{face} (lance)" if face == LANCE_FACE else str(face) for face in FACES}
    return Scene(
        "table",
        (
            *(Thing(knight_field(livery), f"{livery.title()} knight", places) for livery in Livery),
            Thing("card", "Card laid down", {card.value: card.title() for card in Card}),
            Thing("symbol", "Symbol covered", {symbol: symbol_name(symbol) for symbol in SYMBOLS}),
            Thing("dice", "Dice", faces, most=LISTED_DICE, spelled=_face),
        ),
    )


def _face(text: str) -> Value:
    return {"lance": LANCE_FACE, **{str(face): face for face in FACES}}.get(text.strip().lower(), text)
