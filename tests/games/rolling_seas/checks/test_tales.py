import pytest

COAST = "B2 B3 B4 B5 B6 B7 B8"
MONSTERS = {f"{column}{row}": "monster" for column in "CD" for row in range(4, 9)}
HUNT = "B4 C4 D4 D5 C5 C6 D6 D7 C7 C8 D8"


@pytest.fixture
def told(sheet):
    """Three ports, and ten monsters, which fill the test edition's story track of 20."""

    def told(*tales, crossed="A2 A5 A8", **fields):
        return sheet(COAST, HUNT, crossed=crossed, symbols=MONSTERS, tales=tales, fields={"story": 20} | fields)

    return told


def test_each_tale_is_greater_than_the_last(told):
    assert told(4, 5, 15).broken == []
    played = told(4, 4, 15)
    assert played.broken == ["tales-grow"]
    assert played.findings[0].message == "Tale 2 is 4, but you already had 5 stories."
    assert played.findings[0].fields == ("tale.1", "tale.2")


def test_tales_stop_growing_when_the_story_track_is_full(told):
    assert told(19, 20, 20).broken == []
    assert told(4, 20, 19).broken == ["tales-grow"]


def test_no_tale_is_greater_than_a_full_track(told):
    assert told(4, 9, 21).broken == ["tale-above-story"]


def test_the_story_track_ends_above_the_last_tale(sheet):
    assert sheet(crossed="A2", tales=[0], fields={"story": 1}).broken == []
    assert sheet(crossed="A2", tales=[1], fields={"story": 1}).finding("tale-above-story").fields == ("tale.1", "story")


def test_no_tale_box_is_skipped(told):
    assert told(4, None, 9, 15).broken == ["tales-in-order"]


def test_a_tale_needs_its_port(told):
    played = told(4, 9, 15, crossed="A2 A8")
    assert played.broken == ["tales-match-ports"]
    assert played.findings[0].fields == ("tale.3", "crossed.A5")


def test_a_crossed_port_needs_its_tale(told):
    played = told(4, 9)
    assert played.broken == ["tales-match-ports"]
    assert played.findings[0].fields[0] == "tale.3"


def ticks(*stories):
    return {f"told.{story}": True for story in stories}


@pytest.mark.parametrize("ticked", [(), (4,), (4, 9, 17), (4, 9, 12, 17)])
def test_ticks_may_be_forgotten_or_spare(told, ticked):
    played = told(4, 9, 17, **ticks(*ticked))
    assert (played.broken, played.noted, played.score) == ([], [], told(4, 9, 17).score)


def test_a_tick_that_disagrees_with_its_tale_is_a_note(told):
    played = told(4, 9, 17, **ticks(4, 9, 11))
    assert (played.broken, played.noted, played.score.parts["tales"]) == ([], ["tale-tick"], 30)
    assert played.notes[0].message == "Tale 3 is 17, but the story that you ticked is 11."
    assert played.notes[0].fields == ("tale.3", "told.11")


def test_tales_and_stray_ticks_are_paired_in_order(told):
    assert [note.fields for note in told(4, 9, 17, **ticks(11, 9, 1)).notes] == [
        ("tale.1", "told.1"),
        ("tale.3", "told.11"),
    ]


def test_a_tale_of_nothing_is_doubted_only_for_a_tick_that_no_other_tale_lacks(told):
    assert [note.fields for note in told(0, 9, 17, **ticks(9, 11)).notes] == [("tale.3", "told.11")]
    assert [note.fields for note in told(0, 9, 17, **ticks(6, 9, 17)).notes] == [("tale.1", "told.6")]
