import io
import re
from html import unescape
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from PIL import Image

from worksheet.api.checking import check_question
from worksheet.model.text import plain


def groups(folder):
    with ZipFile(folder / "qti.zip") as package:
        return ElementTree.fromstring(package.read("quiz.xml")).findall("{*}assessment/{*}section/{*}section")


def kind(item):
    return item.findtext(".//{*}fieldentry")


def words(item, element):
    return unescape(re.sub("<[^>]*>", "", item.findtext(f"{{*}}{element}//{{*}}mattext")))


def points(group):
    return int(group.findtext(".//{*}points_per_item"))


@pytest.fixture(scope="module")
def bank_groups(whole_bank, exported):
    return groups(exported(whole_bank, "qti"))


def test_each_group_draws_one_of_its_versions(pair_folder):
    found = groups(pair_folder)
    kinds = [[kind(item) for item in group.findall("{*}item")] for group in found]
    number, essay = ["numerical_question"] * 2, ["essay_question"] * 2
    assert kinds == [number, number, essay, essay, number, number, essay, essay, essay]
    assert {group.findtext(".//{*}selection_number") for group in found} == {"1"}
    idents = [each.get("ident") for group in found for each in (group, *group.findall("{*}item"))]
    assert len(set(idents)) == len(idents)


def test_no_mark_is_dropped(whole_bank, bank_groups):
    assert sum(map(points, bank_groups)) == whole_bank.papers[0].marks


def test_every_range_is_right_since_canvas_counts_them_all_so(whole_bank, bank_groups):
    questions = whole_bank.papers[0].questions
    asked = [(each, answer) for each in questions for answer in each.answers if not answer.given]
    asked = [(question, answer) for question, answer in asked if len(answer.quantities) == 1]
    items = [item for group in bank_groups for item in group.findall("{*}item") if kind(item) == "numerical_question"]
    for (question, answer), item in zip(asked, items, strict=True):
        ends = [each.text for name in ("vargte", "varlte") for each in item.findall(f".//{{*}}{name}")]
        verdicts = {check_question(question, whole_bank.cover.course, {answer.name: end})[answer.name] for end in ends}
        # An end is written without final zeros, which the checker may ask for and Canvas cannot.
        assert "correct" in {each.verdict for each in verdicts} <= {"correct", "imprecise"}, (question.id, answer.name)


def test_an_item_carries_its_own_data_and_the_earlier_parts(pair, pair_folder):
    for paper, item in zip(pair.papers, groups(pair_folder)[-1].findall("{*}item"), strict=True):
        question, text = paper.questions[1], words(item, "presentation")
        assert "".join(question.solution.y) in text and "has its own data" in text
        assert text.count("Earlier part") == len(question.parts) - 1
        assert plain(question.parts[0].result) not in text
        assert plain(question.parts[0].result) in words(item, "itemfeedback")


def test_one_paper_is_a_quiz_of_its_own_on_one_dataset(pair, pair_folder, exported):
    alone = groups(exported(pair, "qti", version="2"))
    assert alone[0].get("ident") != groups(pair_folder)[0].get("ident")
    assert "has its own data" not in words(alone[-1].find("{*}item"), "presentation")


def test_teachers_text_stays_text(pair_folder, awkward):
    item, (asked, answered) = groups(pair_folder)[3].find("{*}item"), awkward
    assert all(each in words(item, "presentation") for each in asked)
    assert answered in words(item, "itemfeedback") and answered not in words(item, "presentation")


def test_the_manifest_lists_every_file_and_every_plot_is_there(pair_folder):
    with ZipFile(pair_folder / "qti.zip") as package:
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        listed = {each.get("href") for each in manifest.findall(".//{*}file")}
        assert listed == set(package.namelist()) - {"imsmanifest.xml"}
        plots = set(re.findall('src="([^"]+)"', unescape(package.read("quiz.xml").decode())))
        assert plots == listed - {"quiz.xml"} != set()
        assert {Image.open(io.BytesIO(package.read(name))).format for name in plots} == {"PNG"}
