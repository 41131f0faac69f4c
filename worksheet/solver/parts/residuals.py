"""One residual, a table of them, and a missing one."""

from collections.abc import Sequence
from fractions import Fraction

from worksheet.errors import InputError
from worksheet.maths.evaluation import value_of
from worksheet.maths.expression import read
from worksheet.maths.models import LINE
from worksheet.maths.rounding import exact_places, fits_places, in_full, near_tie, places_for, round_places, to_places
from worksheet.maths.typeset import numeral
from worksheet.model.document import Table
from worksheet.model.spec import PartSpec
from worksheet.model.text import Text, math, var
from worksheet.solver.equations import curve, need_equation
from worksheet.solver.kinds import kind
from worksheet.solver.script import Script
from worksheet.solver.tables import LONGEST, cell, cells, listed, shortened, table

WRITTEN_OUT = 14
"""The most terms that a sum is written out for."""


def residual_names(q: Script) -> list[str]:
    return [f"e{k + 1}" for k in range(len(q.data))]


def _define(q: Script, name: str, position: int) -> Fraction:
    formula = f"y - ({curve(q.w, q.model)})"
    return q.w.define(name, formula, "residual", "residual", x=q.data.x[position], y=q.data.y[position])


def _rounding(q: Script, residuals: Sequence[Fraction]) -> int | None:
    """The decimal places for a table of residuals, or None if they are short enough to be exact."""
    y_places = exact_places(Fraction(1, q.data.units[1][1])) or 0
    if all(fits_places(e, max(4, y_places)) for e in residuals):
        return None
    places = max(y_places + 1, places_for(max(map(abs, residuals)), 3))
    # On a tie, the rounded prediction and the rounded residual would not add up to the observation.
    while any(exact_places(e) == places + 1 and near_tie(e, places) for e in residuals):
        places += 1
    return places


def _written(value: Fraction, places: int | None) -> str:
    return in_full(value) if places is None else to_places(value, places)


@kind(
    "residual",
    5,
    "Residual",
    "A residual is the observed value minus the value that the model predicts.",
    keys={"at": ()},
    models=(),
)
def residual(q: Script, part: PartSpec) -> None:
    need_equation(q)
    q.claim("the residuals")
    name = "residual" if not q.w.has("residual") else f"residual{len(q.parts) + 1}"
    used = [entry.constants.get("x") for entry in q.ledger.entries.values() if entry.role == "residual"]
    free = [
        k for k, x in enumerate(q.data.x) if (part.at.holds(x) if part.at else x not in used and q.fit.residuals[k])
    ]
    q.require(bool(free), "no point is free for a residual")
    if not free:
        raise InputError("no point is left to find a residual for. Set 'at' to one of the x values.")
    position = q.chance.choice(free)
    x, y = q.data.x[position], q.data.y[position]
    value = _define(q, name, position)
    q.part.title = f"Residual at {q.x.equals(x)}"
    if q.shows_table and q.data.x.count(x) == 1:
        q.ask(f"Find the residual for the observation with {q.x.equals(x)}.")
    else:
        q.ask(f"One observation has {q.x.equals(x)} and {q.y.equals(y)}. Find its residual.")
    places = _rounding(q, [value])
    if places is not None:  # a small difference of large numbers cannot fairly be asked for to 3 figures
        places = max(1, places - 1) if q.generated else places
        q.ask(f"{q.part.task[:-1]}, to {_places(places)}.")
        q.require(bool(round_places(value, places)), "a residual rounds to zero")
    q.find(name, "M1 A1ft", places=places)
    if value:
        tool = "line" if q.model is LINE else "model"
        q.comment(
            f"The point is {'above' if value > 0 else 'below'} the {tool.replace('model', 'curve')}, so the {tool} {'under' if value > 0 else 'over'}estimates {q.y.the} there."
        )


def _places(places: int) -> str:
    return f"{places} decimal place{'s' * (places != 1)}"


def work_residuals(q: Script, *, squares: bool = False) -> int | None:
    """The table of predictions and residuals. Returns the places that it is rounded to."""
    data, shown, names = q.data, listed(len(q.data)), residual_names(q)
    residuals = [_define(q, names[k], k) for k in shown]
    places = _rounding(q, residuals)
    q.line(f"Residual = observed − predicted. At {q.x.equals(data.x[0])}:")
    q.w.work(names[0], marks={names[0]: "M1"}, places=places)
    for k in shown:
        q.ledger.entries[names[k]].printed = True

    observed = [data.y[k] for k in shown]
    predicted = [value_of("y - e", y=y, e=e) for y, e in zip(observed, residuals, strict=True)]
    series = [
        (q.x.symbol, cells([data.x[k] for k in shown])),
        ("Observed", cells(observed)),
        ("Predicted", [numeral(_written(value, places)) for value in predicted]),
        ("Residual", [numeral(_written(e, places)) for e in residuals]),
    ]
    if squares:
        series.append(("Squared", [cell(value_of("e^2", e=e), 4) for e in residuals]))
    q.write(table(series, len(data)))
    for block in shortened(len(data)):
        q.write(block)

    check: list[Text] = (
        [] if places is None else [f"Rounded to {_places(places)}; later working uses unrounded values."]
    )
    least_squares = all(q.w.value(name) == value for name, value in q.fit.coefficients.items())
    if least_squares and not sum(q.fit.residual_units[0]):
        if places is None and len(data) <= WRITTEN_OUT:
            q.w.define("sum_e", " + ".join(names), "Check: their sum")
            q.w.work("sum_e", marks={"sum_e": "A1 A1"}, bare=True)
        else:
            check.append(f"Check: {'unrounded, ' * (places is not None)}the residuals sum to 0.")
    if not q.w.has("sum_e"):
        q.line(
            " ".join(check)
            or "The last row holds the residuals." * (not squares)
            or "The residuals and their squares.",
            "A1 A1",
        )
    if len(data) <= LONGEST:
        q.add_answer("residuals", "Residuals", names, ", ".join(_written(e, places) for e in residuals), places=places)
    return places


@kind(
    "residuals",
    5,
    "Residuals",
    "For each point, work out the predicted value and take it away from the observed one.",
    models=(),
    needs_table=True,
)
def residuals(q: Script, part: PartSpec) -> None:
    need_equation(q)
    q.claim("the residuals")
    places = work_residuals(q)
    q.ask(f"Complete the table of predicted values and residuals{'' if places is None else f', to {_places(places)}'}.")
    room = ["\u2007" * 4] * len(q.data)
    q.part.canvas.append(table([(q.x.symbol, cells(q.data.x)), ("Predicted", room), ("Residual", room)]))
    q.part.lines = 3


def _supply_residuals(q: Script, hidden: int | None = None) -> tuple[Table, str]:
    """Give the student the residuals, all but a hidden one. Returns their table, and words for their accuracy."""
    q.reveal("the residuals")
    places = _rounding(q, q.fit.residuals)
    row = []
    for k, (name, e) in enumerate(zip(residual_names(q), q.fit.residuals, strict=True)):
        row.append(math(var("k")) if k == hidden else numeral(_written(e, places)))
        if k != hidden:
            q.w.give(name, read(_written(e, places)), basis=False)
    return table(
        [(q.x.symbol, cells(q.data.x)), ("Residual", row)]
    ), "" if places is None else f", to {_places(places)}"


def _source(q: Script) -> Text:
    return f"the regression line of {q.y.symbol} on {q.x.symbol}" if q.model is LINE else f"the {q.model.title}"


def need_residuals(q: Script) -> list[Fraction]:
    """The residuals as the student has them, supplied now if no earlier part found them."""
    if not q.w.has("e1"):
        shown, accuracy = _supply_residuals(q)
        q.tell(f"The table shows the residuals from {_source(q)}{accuracy}.")
        q.tell(shown)
    return [q.w.value(name) for name in residual_names(q)]


@kind("missing-residual", 5, "The missing residual", "What do the residuals from a least squares line add up to?")
def missing_residual(q: Script, part: PartSpec) -> None:
    true, names = q.fit.residuals, residual_names(q)
    hidden = q.chance.choice([k for k, e in enumerate(true) if e] or [0])
    shown, accuracy = _supply_residuals(q, hidden)
    q.tell(f"The table shows the residuals from {_source(q)}{accuracy}.")
    q.tell(shown)
    q.ask(f"Find the value of {math(var('k'))}.")
    q.line("The residuals from a least squares line sum to zero.", "M1")
    others = " + ".join(name for name in names if name != names[hidden])
    value = q.w.define("missing_residual", f"-({others})", var("k"))
    q.require(value == read(_written(true[hidden], _rounding(q, true))), "the rounded residuals do not sum to zero")
    q.find("missing_residual", "A1", bare=True)
    q.w.link(names[hidden], q.w, "missing_residual")
