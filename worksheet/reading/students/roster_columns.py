"""Which columns of a class list hold names and identifiers, by the headings that school systems use."""

import re
import unicodedata
from dataclasses import dataclass

from worksheet.reading.tables.rows import Row

_WHO = "(?:student|pupil|candidate|learner|participant|child)s?"
_OWN = f"(?:{_WHO})?(?:legal|preferred)?"
_NUMBER = "(?:id|number|no|num|code|ref)"
# Where several columns fit, the earliest pattern wins.
_HEADINGS = {
    "given": (
        f"{_OWN}(?:(?:first|given|fore|christian)names?|first|fname)",
        "vorname|prenom|nombres?|nome|voornaam|fornamn|imie|имя|名",
    ),
    "family": (
        f"{_OWN}(?:(?:last|family|sur|second)names?|last|lname|namelast)",
        "nachname|familienname|nomdefamille|apellidos?|cognome|sobrenome|achternaam|efternamn|nazwisko|фамилия|姓",
    ),
    "full": (
        f"{_OWN}(?:full|display)?names?|name(?:of)?{_WHO}|{_OWN}name(?:lastfirst|firstlast)",
        "(?:sur|last|family)name(?:and)?(?:fore|first|given)names?|(?:fore|first|given)name(?:and)?(?:sur|last|family)name",
        "nom|nomcomplet|nomprenom|nombrecompleto|naam|namn|фио|姓名|氏名|名前|이름|성명|الاسم|नाम|שם|ονομα",
        f"{_WHO}|eleves?|schuler(?:in)?|alumnos?|estudiantes?|ученик|学生",
    ),
    "id": (
        f"(?:{_WHO}|exam|admission|adm|roll|reg|registration|matric|matriculation|sis|sisuser|user|school){_NUMBER}",
        "id|idnumber|idno|identifier|upn|uln|uci|adno|matrikelnummer|matricule|学号|学籍番号|학번",
        f"(?:{_WHO}|school)?(?:e?mail(?:address)?|courriel|correo)",
        "username|login|loginid|sisloginid",
    ),
}
_OTHER = re.compile(
    "class|form|group|reg(?:group)?|set|year(?:group)?|gender|sex|dob|dateofbirth|teacher|tutor|house|section|notes?"
)


@dataclass(frozen=True, slots=True)
class RosterColumns:
    """Indexes from 0. `names` is a full name, or a given name and a family name; `ids` has the best first."""

    names: tuple[int, ...]
    ids: tuple[int, ...]


def read_header(row: Row) -> RosterColumns | None:
    """The columns that a row announces, or None if it is not a header."""
    keys = [_key(cell) for cell in row.cells[:200]]
    given, family, full, ids = (
        [index for pattern in patterns for index, key in enumerate(keys) if re.fullmatch(pattern, key)]
        for patterns in _HEADINGS.values()
    )
    # Beside "Surname", "Name" is the given name; beside "Prénom" or "Vorname", "Nom" or "Name" is the family name.
    short = [index for index in full if keys[index] in ("name", "nom", "naam")]
    if given and family:
        names = [given[0], family[0]]
    elif short and (family or (given and not re.match(_OWN + "(?:first|given|fore)", keys[given[0]]))):
        names = [(given or short)[0], (family or short)[0]]
    else:
        names = (full or given or family or ids)[:1]
    if names and not (full or given or family) and any(key and not _is_known(key) for key in keys):
        return RosterColumns((), tuple(ids))
    return RosterColumns(tuple(names), tuple(ids)) if names else None


def _is_known(key: str) -> bool:
    return bool(_OTHER.fullmatch(key)) or any(re.fullmatch(pattern, key) for pattern in _HEADINGS["id"])


def _key(cell: str) -> str:
    """A heading without case, Latin accents, spaces or punctuation. "Student 1" keeps its digit, and is a name."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", cell[:80].casefold().replace("#", "no")))
    return "".join(sign for sign in unicodedata.normalize("NFC", plain) if unicodedata.category(sign)[0] in "LMN")
