import pytest

from games.errors import InputError
from games.toml_file import TomlFile

TEXT = '''# A "café" [game]
title = "Café, at = last"
about = """
two = [lines]
"""
[dice]
"red die".faces = [
  1,  # one
  { sides = [2, -3], name = 'x' },
]
[[rule]]
check = "a"
[[rule]]
check = "b"
[rule.more]
deep = true
'''
VALUES = TomlFile.read(TEXT).values


@pytest.mark.parametrize(
    ("path", "line"),
    [
        (["title"], 2),
        (["dice"], 6),
        (["dice", "red die", "faces", 0], 8),
        (["dice", "red die", "faces", 1, "sides", 1], 9),
        (["rule", 1, "check"], 14),
        (["rule", 1, "left-out"], 13),
        (["rule", 1, "more", "deep"], 16),
    ],
)
def test_every_key_and_item_has_its_line(path, line):
    assert TomlFile.read(TEXT).line_of(path) == line


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, ending):
    assert TomlFile.read(TEXT.replace("\n", ending).encode(encoding)).values == VALUES


def test_a_word_processors_quotes_are_straightened_but_not_within_words():
    text = 'a\u00a0= “Say “hi”, don’t”\nb = [“x”, ‘y’, –2]\nc = "mixed”\nd = "a “kept” one"\ne = { f = “g”, h = “i” }'
    wanted = {"a": "Say “hi”, don’t", "b": ["x", "y", -2], "c": "mixed", "d": "a “kept” one", "e": {"f": "g", "h": "i"}}
    assert TomlFile.read(text).values == wanted


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a = 1\nb = word\n", "Line 2: .*quotes"),
        ('a = 1\nb = "word\nc = 1', "Line 2: .*closing quote"),
        ('a = 1\nb = """word\nc = 1\n', "Line 2: .*closing quote"),
        ("a = [1, 2\n\nb = 1", "Line 1: .*not closed"),
        ("a = 1\na = 2", "Line 2: .*twice"),
        ("[a]\n[a]\n", "Line 2: .*twice"),
        ("a = 1\nb: 2", "Line 2: .*name = value"),
        ("a = 1\nкубик = 6", "Line 2: .*`label`"),
        ("a = 1\n[field.étoiles]", "Line 2: .*`label`"),
        ("x\n" + ('""" x' * 300 + "\n") * 130, "Line 1: "),
        ("x\n" + '\\"""\n' * 39_000, "Line 1: "),
        ("x\n" + ('"\\' * 990 + "\n") * 100, "Line 1: "),
        ("a = " + "[\n" * 5000, "too deeply"),
        (b"\x89PNG\r\n\x1a\n\0\0", "plain text"),
        (b"#\n" * 200_000, "over 200 kB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_is_not_toml_is_told_the_line_and_the_fix(text, message):
    with pytest.raises(InputError, match=message):
        TomlFile.read(text)


def test_a_snippet_may_be_pasted_with_its_fences():
    assert TomlFile.read(f"```toml\n{TEXT}```\n").values == VALUES


def test_a_misspelt_setting_is_offered_the_right_spelling():
    with pytest.raises(InputError, match=r'Line 12: .*"check".*Did you mean "checks"\?'):
        TomlFile.read(TEXT).top["rule"].items(0, 9)[0].only("checks", "message")
