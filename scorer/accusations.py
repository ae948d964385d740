"""No sheet is accused for what the photo does not show."""

from scorer.advice import Advice, PhotoError
from scorer.flatten import FlatPage
from scorer.hidden import may_explain
from scorer.obscured import is_glaring
from scorer.report import SheetReport
from sheets.geometry import Box

IN_GLARE = 0.25


def check_accusations(report: SheetReport, hidden: frozenset[Box], page: FlatPage) -> None:
    """Raises `PhotoError` if hidden squares may explain a finding."""
    if may_explain(report.doubts.hidden, report.judgement.findings, report.reading, page.layout):
        glaring = page.at_boxes(is_glaring(page), 1)[[box in hidden for box in page.layout.marked_boxes]]
        raise PhotoError(Advice.GLARE if glaring.mean() > IN_GLARE else Advice.HIDDEN)
