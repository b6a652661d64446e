"""No text gets past the catalogues: by what the running app says, and by its source."""

import ast
import json
import re

import pytest

from tests.browser.scenes import GAMES, LONG, SAMPLE
from tests.helpers import NAMES, ROOT
from tests.words import made_up
from tests.words.tour import tour
from tools.words import checks, sources
from web.screens.puzzles.sources import NAMES as PUZZLERS
from web.screens.setup.seating import BOT_NAMES
from web.ui.opponents import OPPONENTS

# Names, which are the same in every language.
BRANDS = ["Lucky Seven", "Flip 7", "FLIP 7", "BG Stats", "The Op"]
BOTS = [*BOT_NAMES, *(opponent.name for opponent in OPPONENTS.values())]
TYPED = r'‹"[^"]*"›'  # a refusal quotes what was typed


def english_in(text, names):
    """The words with a plain vowel, other than names and what is left of a shortened one."""
    for brand in BRANDS:
        text = text.replace(brand, "")
    words = re.findall(r"(?<![\w#/])[A-Za-z]{2,}(?![\w…])", text)
    return [word for word in words if word not in names and set(word) & set(made_up.VOWELS)]


def test_in_the_made_up_language_no_screen_says_anything_in_english():
    sampled = re.findall(r'"name": ?("[^"]*")', SAMPLE.read_text())
    people = " ".join([*NAMES, *PUZZLERS, *BOTS, LONG, "Office", *map(json.loads, sampled)])
    names = set(re.findall(r"\w+", people)) - {"You", "Player"}
    notes = [game().header.note.text for game in GAMES.values()]
    missed, marked = {}, set()
    for place, texts, _page in tour(made_up.CODE):
        for text in texts:
            marked.update(re.findall("‹[^‹›\\d]+›", text))
            if text not in notes and (words := english_in(re.sub(TYPED, "", text), names)):
                missed.setdefault(" ".join(words), f"{place}: {text}")
    assert not missed, "\n".join(missed.values())
    assert len(marked) > 450, "The tour no longer gets far"


def test_you_stands_alone_or_in_a_label_and_never_in_another_s_sentence():
    you = made_up.stretched("You")
    among_words = re.compile(rf"[^\W\d](?<!ánd) {you}|{you}(’s| (?!ánd)[^\W\d])")
    texts = [text for stop in tour(made_up.CODE) for text in stop.texts if you in text]
    assert len(texts) > 5
    assert [text for text in texts if among_words.search(text)] == []


# For programs and programmers: the commands, the API and its own checks, and the spreadsheet.
IN_ENGLISH = (
    "lucky7/__init__.py",
    "lucky7/bots/__init__.py",
    "lucky7/cli/",
    "lucky7/engine/start.py",
    "lucky7/formats/bg_stats.py",
    "lucky7/formats/spreadsheet.py",
    "lucky7/game.py",
    "lucky7/people/players.py",  # the stored names, which web.ui.voice translates
    "lucky7/simulate.py",
)
PROSE = re.compile(r"(?<![\w.\-/\\])[A-Z][a-z]+\b(?![-(])|\b[a-z]+ [a-z]+[.!?…](\s|$)")


def faults_in(source):
    """Prose outside a marker, and markers that cannot work."""
    yield from _faults(ast.parse(source), at_import=True)


def _faults(node, at_import):
    if _is_for_programmers(node):
        return
    annotations = getattr(node, "returns", None), getattr(node, "annotation", None)
    children = [child for child in ast.iter_child_nodes(node) if child not in annotations]
    if (text := sources.literal(node)) and PROSE.search(re.sub("|".join(BRANDS + BOTS), "", text)):
        yield node.lineno, f"not marked: {text}"
    elif marker := sources.marker(node):
        yield from ((node.lineno, why) for why in _misuses(node, marker, at_import))
        children = [child for child in children if sources.literal(child) is None]
    called_later = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
    for child in children:
        yield from _faults(child, at_import and not called_later)


def _is_for_programmers(node):
    if isinstance(node, ast.Raise) and isinstance(node.exc, ast.Call):
        return getattr(node.exc.func, "id", "").endswith("Error")
    docstring = isinstance(node, ast.Expr) and sources.literal(node.value)
    return docstring or isinstance(node, ast.Assert) or getattr(node, "name", "") == "__repr__"


def _misuses(call, marker, at_import):
    if at_import and marker in ("_", "ngettext", "pgettext"):
        yield "translated at import, before the language is known"
    templates = {"ngettext": call.args[:2], "counted": call.args[:2]}.get(marker, call.args[-1:])
    given = {keyword.arg for keyword in call.keywords}
    if marker in ("ngettext", "counted"):
        given.add("count")
    for template in templates:
        if (text := sources.literal(template)) is None:
            if isinstance(template, ast.JoinedStr | ast.BinOp):
                yield "put together before it is looked up"
        elif (lacking := checks.blanks(text) - given) and marker != "N_" and None not in given:
            yield f"no value for {sorted(lacking)}"


def test_no_sentence_in_the_source_gets_past_gettext():
    found = [
        f"{name}:{line}: {why}"
        for path in sources.files(sources.PYTHON)
        if not (name := path.relative_to(ROOT).as_posix()).startswith(IN_ENGLISH)
        for lines in [path.read_text(encoding="utf-8").split("\n")]
        for line, why in faults_in("\n".join(lines))
        if "# not translated" not in "".join(lines[max(line - 2, 0) : line])
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ('def f(): return h.p["Back up"]', "not marked: Back up"),
        ('def f(): return f"{name} stays here."', "not marked:  stays here."),
        ('def f(): return _("Ann {verb}", verb="Stays")', "not marked: Stays"),
        ('def f(): raise BadSave("It is empty.")', "not marked: It is empty."),
        ('TITLE = _("Rules")', "translated at import, before the language is known"),
        ('def f(): return _(f"{n}")', "put together before it is looked up"),
        ('def f(): return ngettext("{a}", "{count} {b}", n, a=1)', "no value for ['b']"),
    ],
)
def test_the_check_of_the_source_finds(source, why):
    assert [found for _line, found in faults_in(source)] == [why]


def test_no_stylesheet_holds_a_word():
    sheets = {path.name: path.read_text(encoding="utf-8") for path in ROOT.glob("web/**/*.css")}
    assert not re.findall(
        r"""content:[^;}]*["'][^"'\\;}]*[A-Za-z]{2}.*""", "".join(sheets.values())
    )
