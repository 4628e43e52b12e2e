"""Other tools' files, in and out. Names load on first use."""

from typing import TYPE_CHECKING

from glosso.lazy import on_first_use

if TYPE_CHECKING:
    from glosso.formats.handouts import to_latex, to_markdown
    from glosso.formats.merging import Plan as Plan, load, plan_import
    from glosso.formats.reading import READABLE as READABLE, read, read_pasted
    from glosso.formats.records import (
        LAYOUTS as LAYOUTS,
        ROLES as ROLES,
        Ambiguous,
        Reading as Reading,
    )
    from glosso.formats.writing import FORMATS as FORMATS, export, to_bytes

__all__ = [
    "Ambiguous",
    "export",
    "load",
    "plan_import",
    "read",
    "read_pasted",
    "to_bytes",
    "to_latex",
    "to_markdown",
]

__getattr__, __dir__ = on_first_use(
    __name__,
    {
        "formats.handouts": "to_latex to_markdown",
        "formats.merging": "Plan load plan_import",
        "formats.reading": "READABLE read read_pasted",
        "formats.records": "LAYOUTS ROLES Ambiguous Reading",
        "formats.writing": "FORMATS export to_bytes",
    },
)
