import pytest

from worksheet import limits
from worksheet.errors import InputError
from worksheet.reading.students.roster import Student, read_roster


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nBob Ray",
        "Name\nAnn Lee\n\nBob Ray\n",
        "1. Ann Lee\n2. Bob Ray",
        "Year 12 Maths 2024\nTeacher: Ms Cole\n\nAnn Lee\nBob Ray\nTotal: 2 students",
        "Students\nSurname,Forename,Reg Group\nLee,Ann,12A\nRay,Bob,12B",
        "Class list,,\n#,First name,Last name\n1,Ann,Lee\n#,First name,Last name\n2,Bob,Ray",
        "Teacher name\tStudent name\nMs Cole\tAnn Lee\nMs Cole\tBob Ray",
        "Name,Tutor\nClass: 12A\nAnn Lee,Cole\nClass: 12B\nBob Ray,Dunn",
        "Oakwood School\n\nAnn Lee\nBob Ray",
        "Nom;Prénom\nLee;Ann\nRay;Bob",
        "Name,Surname\nAnn,Lee\nBob,Ray",
        "Name,Subjects\nAnn Lee,Maths;Art;Law\nBob Ray,Maths;Art;Music",
        "1,Ann Lee,12A\n2,Bob Ray,12B",
        "Ann Lee, Bob Ray",
    ],
)
def test_lists_of_names(text: str) -> None:
    assert read_roster(text) == (Student("Ann Lee", ""), Student("Bob Ray", ""))


@pytest.mark.parametrize(
    ("text", "identifier"),
    [
        ("Email,Candidate No.,Name\nann@example.org,0042,Ann Lee", "0042"),
        ("First name,Surname,ID number,Email address\nAnn,Lee,,ann@example.org", "ann@example.org"),
        ("Student,ID,Section\n    Points Possible,,\nAnn Lee,77,A", "77"),
        ("Nimi,Email\nAnn Lee,ann@example.org", "ann@example.org"),
        ("S0042,Ann Lee,12A", "S0042"),
        ("Ann Lee <ann@example.org>", "ann@example.org"),
    ],
)
def test_identifiers(text: str, identifier: str) -> None:
    assert read_roster(text) == (Student("Ann Lee", identifier),)


@pytest.mark.parametrize(
    "names",
    [
        ["Lee, Ann", "de la Cruz, María José", "Bob Ray"],
        ["Lee, Ann", "Lee, Bob", "Lee, Cy"],
        ["Lee, Ann", "King, Martin, Jr.", "Ray, Bob"],
        ["Ann Lee", "Ann Lee"],
        ["李明", "محمد علي", "Иван Петров", "प्रिया"],
        ["Student 1", "Student 2"],
        ["Ann", "Child", "Max"],
        ["Ann Lee", "Nom", "Count Basie"],
        ["Grace Marie Form", "Ann Lee"],
        ["Ann Lee", "R2", "1234"],
    ],
)
def test_everyone_in_a_plain_list_is_kept_as_written(names: list[str]) -> None:
    assert [student.name for student in read_roster("\n".join(names).encode())] == names


def test_a_family_name_comes_first_where_the_script_puts_it_first() -> None:
    assert read_roster("First name,Last name\n明,李")[0].name == "李明"


def test_a_header_does_not_hide_names_with_commas() -> None:
    assert [student.name for student in read_roster("Name\nLee, Ann\nRay, Bob")] == ["Lee, Ann", "Ray, Bob"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,ID\nAnn Lee,1\n,2", "Row 3.*no name"),
        ("Name,ID\n#N/A,1", "Row 2.*no name"),
        ("Name,ID\nLee, Ann,1", "Row 2.*quotation marks"),
        ('Ann Lee\n"Bob Ray\nCy Fox', "Row 2.*quotation mark"),
        ("Name,ID", "no names"),
        ("Ann, Bob, Cy\nDi, Ed, Flo", "row 1.*one student on each row"),
        ("Ann Lee\n" + "B" * 500, "row 2.*120 characters"),
        ("Ann Lee\n" * (limits.VERSIONS + 1), "5,000"),
    ],
    ids=lambda text: text[:20],
)
def test_refusals(text: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        read_roster(text)
