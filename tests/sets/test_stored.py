"""Files that users stored with a released format. They are never regenerated: a later release must open them."""

import json
from pathlib import Path

from pages import page_texts

from worksheet import SetRequest, deal, mark, open_record, reprint
from worksheet.sets.formats import FORMATS
from worksheet.sets.record import recorded

STORED = Path(__file__).parents[1] / "stored"
RECORD = STORED / "record-1.json"


def holds(new, old):
    """Everything stored is still there, though a later release may add keys."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return all(holds(*pair) for pair in zip(new, old, strict=True))
    return new == old


def test_a_format_1_record_opens_whole(tmp_path):
    record = open_record(RECORD)
    list(recorded(record.cover, record.papers, tmp_path / "again.json"))
    assert holds(*(json.loads(path.read_bytes()) for path in (tmp_path / "again.json", RECORD)))


def test_a_format_1_record_reprints_in_every_format(tmp_path):
    made = reprint(RECORD, version="Bo Chen", formats=list(FORMATS), out=tmp_path)
    assert {path.suffix for path in made.files} == {".pdf", ".docx", ".html", ".xml", ".zip", ".json"}
    assert all(text in "".join(page_texts(tmp_path / "answers.pdf")) for text in ("SetUF8PUM", "p=14.8+1.4w", "55.4"))


def test_a_format_1_record_is_marked(tmp_path):
    sheet = tmp_path / "responses.csv"
    sheet.write_text("ID,Q1(a) line,Q1(b) estimate\n7,p = 8.8 + 1.6w,56.8\n9,p = 8.8 + 1.6w,1\n")
    marks = mark(RECORD, sheet, out=tmp_path / "marks", slips=False)
    assert [script.earned for script in marks.scripts] == [7, 0]


def test_a_format_1_question_file_opens():
    (question,) = deal(SetRequest([STORED / "kites-1.toml"])).papers[0].questions
    assert [part.kind for part in question.parts] == ["line", "estimate", "residual-plot", "text"]
