import pytest

EXAMPLE = {"story": 20, "monolith.marks": 2, "monolith.rank": 1}


@pytest.fixture
def example(sheet):
    """Worked example 9: tales of 4, 9 and 15, 20 stories, one pirate missed, ending at home, and 20 renown."""
    return lambda **sums: sheet(
        crossed="E3 E7", tales=[4, 9, 15], fields=EXAMPLE | {f"sum.{box}": points for box, points in sums.items()}
    )


def test_worked_example_scores_73(example):
    score = example().score
    assert list(score.parts.items()) == [("tales", 28), ("story", 20), ("pirates", -5), ("harbour", 10), ("renown", 20)]
    assert score.total == 73


def test_never_acting_scores_minus_five(sheet):
    assert sheet().score.total == -5


def test_a_story_held_before_eight_tales_scores_nine_times(sheet):
    without, held = (sheet(tales=range(first, first + 8), fields={"story": first + 8}) for first in (0, 1))
    assert held.score.total - without.score.total == 9


@pytest.mark.parametrize(("end", "points"), [("B2", 10), ("B5", 5), ("B3", 0), ("H3", 5), ("G3", 0)])
def test_the_harbour_bonus_needs_a_shared_side_but_no_visit(sheet, end, points):
    assert sheet(fields={"end": end}).score.parts["harbour"] == points


def test_yellow_boxes_count_once_reached_even_if_spent(sheet):
    fields = {"ship": 2, "cannons": 3, "gold.gained": 20, "gold.spent": 20, "provisions.gained": 29}
    assert sheet(fields=fields).score.parts["renown"] == 3 + 8 + 10 + 5


def test_ties_go_to_unspent_gold_and_then_provisions(sheet):
    score = sheet(fields={"gold.gained": 4, "gold.spent": 1, "provisions.spent": 1}).score
    assert list(score.tie_breaks.items()) == [("gold", 3), ("provisions", 2)]


@pytest.mark.parametrize("pirates", [5, -5])
def test_a_right_sum_gets_no_note_with_pirates_of_either_sign(example, pirates):
    assert example(story=20, pirates=pirates, harbour=10, renown=20, total=73).noted == []


def test_each_wrong_box_of_the_sum_gets_its_own_note(example):
    played = example(story=20, harbour=5, total=68)
    assert [note.fields[0] for note in played.notes] == ["sum.harbour", "sum.total"]
    assert played.notes[1].message == "You wrote 68 as your total, but it comes to 73."
    assert played.notes[1].fields[1:4] == ("tale.1", "tale.2", "tale.3")


def test_a_slip_in_the_sum_is_no_finding(sheet):
    played = sheet(fields={"sum.total": 0})
    assert (played.broken, played.noted) == ([], ["sum-slip"])
