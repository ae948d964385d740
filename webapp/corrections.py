"""What a person changes on a stored sheet, and the sheet that follows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from games.errors import InputError
from games.reading import Json
from scorer.report import judge_reading
from webapp.sheet_store import StoredSheet


@dataclass(frozen=True)
class Correction:
    changes: Mapping[str, object] = field(default_factory=dict)
    """Setting a field answers its question, even if the value stays the same."""
    ask_again: Sequence[str] = ()
    """The fields whose questions come back, as when an answer is undone."""
    finish: bool = False
    """A draft is typed to its end."""

    def applied_to(self, sheet: StoredSheet, draws: Json | None) -> StoredSheet:
        before = sheet.report
        if printed := [name for name in self.changes if name in sheet.code.reading]:
            raise InputError(f"The {printed[0]} comes from the code printed on the sheet, and cannot be corrected.")
        report = judge_reading(before["source"], before["game"], {**before["reading"], **self.changes}, draws).to_json()
        still_open = {question["field"] for question in before["questions"]}.difference(self.changes)
        still_open.update(self.ask_again)
        report["questions"] = [question for question in sheet.first_questions if question["field"] in still_open]
        draft = sheet.draft and not self.finish
        if draft:
            # Half a sheet breaks many rules, and none of that is the player's doing.
            report |= {"verdict": "unproven", "findings": [], "notes": []}
        return replace(sheet, report=report, draft=draft)
