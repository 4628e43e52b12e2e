"""Working out a table's layout and columns, and taking the user's corrections."""

from __future__ import annotations

import re
from difflib import SequenceMatcher

from glosso.errors import FileError
from glosso.formats.cells import is_wrapped
from glosso.formats.columns import COLUMNS
from glosso.formats.grids import Row
from glosso.formats.headers import is_ours, share
from glosso.formats.headings import guess, is_stage
from glosso.formats.parts_of_speech import is_part_of_speech
from glosso.formats.records import LAYOUTS, ROLES, Column, Options, ambiguous, chosen

_IPA = re.compile(r"[\u0250-\u02ff\u1d00-\u1dbfθβχŋð]|^[/\[].*[/\]]$|^\*")
_OTHER_SCRIPT = re.compile(r"[\u0400-\u1cff\u2c80-\uffff\U00010000-\U0010ffff]")
# The roles that more than one column may have.
SEVERAL = ("field", "language", "skip", "notes")


class Mapping:
    """A role for each column, and the layout that they make."""

    def __init__(self, headings: list[str], body: list[Row], options: Options, source: str) -> None:
        width = max([len(headings), *(len(cells) for _, cells in body)])
        self.headings = headings + [""] * (width - len(headings))
        self.name = ""
        self._source, self._corrected = source, bool(options.columns)
        sample = body[:200]
        self._cells = [[c[n] if n < len(c) else "" for _, c in sample] for n in range(width)]
        self._kinds = [guess(heading) for heading in self.headings]
        self.roles = [""] * width
        self.layout = (
            chosen(options.layout, list(LAYOUTS), "layout", source) if options.layout else ""
        )
        for which, role in (options.columns or {}).items():
            self.roles[self.index(which)] = self._role(role)
        if options.gloss_language and not self.having("gloss"):
            self.roles[self.index(options.gloss_language, "gloss_language")] = "gloss"
        if is_ours(headings):
            for n, heading in enumerate(self.headings):
                if heading.casefold() in (*COLUMNS, "check"):
                    self._give(heading.casefold(), [n])
        elif headings:
            self._by_headings()
        else:
            self._by_content()
        self._settle()

    def columns(self) -> list[Column]:
        return [
            Column(n + 1, heading, role, tuple(filter(None, self._cells[n]))[:4])
            for n, (heading, role) in enumerate(zip(self.headings, self.roles, strict=True))
        ]

    def having(self, role: str) -> list[int]:
        return [n for n, each in enumerate(self.roles) if each == role]

    def index(self, which: str | int, option: str = "columns") -> int:
        names = [heading.casefold() for heading in self.headings]
        text = str(which).strip().casefold()
        if isinstance(which, str) and text in names:
            return names.index(text)
        number = text.removeprefix("column ")
        if number.isdecimal() and 0 < int(number) <= len(names):
            return int(number) - 1
        known = [heading or str(n) for n, heading in enumerate(self.headings, 1)]
        raise ambiguous(f"There is no column “{which}”.", self._source, option, known)

    def _role(self, role: str) -> str:
        name = role.strip().casefold().replace("-", "_").replace(" ", "_")
        if name not in ROLES:
            hint = f"The roles are {', '.join(ROLES)}."
            raise FileError(f"A column cannot be “{role}”.", self._source, hint)
        return name

    def _free(self, *kinds: str) -> list[int]:
        """The columns of these kinds that have no role yet, likeliest first."""
        free = [n for n, role in enumerate(self.roles) if not role]
        found = [n for n in free if self._kinds[n].kind in kinds]
        return sorted(found, key=lambda n: (kinds.index(self._kinds[n].kind), self._kinds[n].rank))

    def _give(self, role: str, candidates: list[int]) -> None:
        free = [n for n in candidates if not self.roles[n]]
        if free and not self.having(role):
            self.roles[free[0]] = role

    def _filled(self, columns: list[int]) -> list[int]:
        return [n for n in columns if any(self._cells[n])]

    def _is_ipa(self, column: int) -> bool:
        return share(self._cells[column], _IPA.search) > 0.3

    def _could_be_words(self, column: int) -> bool:
        """Not a handful of labels, nor numbers, nor sentences."""
        cells = [cell for cell in self._cells[column] if cell]
        prose = share(cells, lambda x: x.isdecimal() or (x.count(" ") > 3 and not is_wrapped(x)))
        return prose < 0.6 and (len(cells) < 6 or len(set(cells)) > 0.4 * len(cells))

    def _by_headings(self) -> None:
        tongues = [n for n in self._free("tongue") if not self._is_ipa(n)]
        glosses = self._free("gloss") + tongues
        if not glosses and not self._free("form", "sound", "headword", "spelling", "definition"):
            # The corner of a comparative table is often blank.
            glosses = [0] if len(self.headings) > 2 and not self.headings[0] else []
            glosses = [n for n in self._filled(glosses) if not share(self._cells[n], str.isdecimal)]
        self._give("gloss", self._filled(glosses) or glosses or self._free("definition"))
        for role in ("definition", "part_of_speech", "tags", "notes", "doculect"):
            self._give(role, self._free(role))
        for n, heading in enumerate(self.headings):
            if (
                heading.casefold() == "id"
                and share(self._cells[n], re.compile(r"w\d+$").match) > 0.8
            ):
                self._give("id", [n])
        own = [n for n in self._filled(self._free("")) if self.headings[n]]
        own = [n for n in own if self._could_be_words(n)] or own
        first = ("sound", "form") if self.having("doculect") else ("form", "sound")
        named = self._free(*first, "headword", "spelling")
        named.sort(key=lambda n: self.headings[n].casefold() in ("tokens", "segments"))
        if self.layout in ("meanings", "stages") or not (named or self.having("form")):
            self._languages(own, named)
            return
        has_headword = bool(self._free("form", "headword", "spelling"))
        self._give("form", self._filled(named) or named)
        if self.having("form") and self._kinds[self.having("form")[0]].kind == "sound":
            written = self._free("form", "headword")
            minor = [n for n in written if self.headings[n].casefold() in ("root", "stem", "value")]
            self._give("spelling", self._filled([n for n in written if n not in minor]))
            if own and not has_headword and own[0] < self.having("form")[0]:
                self._give("spelling", own)
                self.name = self.headings[own[0]]
        self._give("spelling", self._free("spelling"))
        for said, spelt in zip(self.having("form"), self.having("spelling"), strict=False):
            # A romanization tells more of the sounds than another script does.
            scripts = [share(self._cells[n], _OTHER_SCRIPT.search) > 0.8 for n in (said, spelt)]
            if scripts == [True, False] and not self._corrected:
                self.roles[said], self.roles[spelt] = "spelling", "form"
        if len(own) == 1 and not self.having("definition"):
            self._give("gloss", [n for n in own if len(self.headings) == 2])

    def _languages(self, own: list[int], named: list[int]) -> None:
        """No heading says “word”, so the words are under their languages' names."""
        gloss, tongues = self.having("gloss"), self._filled(self._free("tongue"))
        if not gloss and len(own) > 1 and not self.layout and not self._are_stages(own):
            self._give("gloss", own[1:])
            gloss, own = own[1:2], own[:1]
        # Glosses in further languages stand together, beside the first.
        glossing = bool(own and gloss) and self._kinds[gloss[0]].kind == "tongue"
        others = [n for n in tongues if self._is_ipa(n) or not glossing or gloss[0] < own[0] < n]
        transcribed = sum(map(self._is_ipa, own)) > 1
        is_dictionary = own and gloss and (own[0] < gloss[0] or self.having("part_of_speech"))
        if is_dictionary and not (transcribed or self._are_stages(own)):
            own, others = own if self.layout in ("meanings", "stages") else own[:1], []
        columns = sorted(own + others + named) or self._filled(self._free(""))
        if self.having("language"):
            columns = []
        elif self.layout in ("words", "long") or (len(columns) == 1 and not self.layout):
            self._give("form", columns)
            self.name = self.headings[columns[0]] if columns else ""
            return
        for n in columns:
            self.roles[n] = "language"
        if not self.layout and columns:
            staged = all(is_stage(self.headings[n]) for n in columns[:-1])
            self.layout = "stages" if staged or not gloss else "meanings"

    def _are_stages(self, columns: list[int]) -> bool:
        return len(columns) > 1 and (
            (is_stage(self.headings[columns[0]]) and is_stage(self.headings[columns[1]]))
            or self._alike(*columns[:2])
            or all(map(self._is_ipa, columns))
        )

    def _alike(self, one: int, other: int) -> bool:
        pairs = [
            (a, b) for a, b in zip(self._cells[one], self._cells[other], strict=True) if a and b
        ]
        ratios = [SequenceMatcher(None, a[:40].lower(), b[:40].lower()).ratio() for a, b in pairs]
        return len(ratios) > 2 and sum(ratios) / len(ratios) > 0.55

    def _by_content(self) -> None:
        free = self._filled(self._free(""))
        if len(free) > 2 and share(self._cells[free[0]], str.isdecimal) == 1:
            free = free[1:]
        if self.layout == "meanings":
            self._give("gloss", free)
        elif self.layout == "stages":
            pass
        elif len(free) > 1 and not any(self.roles):
            one, other = free[:2]
            if self._is_ipa(other) and not self._is_ipa(one):
                spelt = len(free) > 2 or self._alike(one, other)
                self.roles[one], self.roles[other] = "spelling" if spelt else "gloss", "form"
            elif not self.layout and self._are_stages([one, other]):
                self.layout = "stages"
                if len(free) > 2 and not self._are_stages(free[-2:]):
                    self.roles[free[-1]] = "gloss"
        if self.layout in ("meanings", "stages"):
            for n in free:
                self.roles[n] = self.roles[n] or "language"
        elif not self.having("language"):
            self._give("form", free)
            self._give(
                "part_of_speech",
                [n for n in free if share(self._cells[n], is_part_of_speech) > 0.7],
            )
            self._give("gloss", free)

    def _settle(self) -> None:
        self.roles = [role or "field" for role in self.roles]
        for role in ROLES.keys() - SEVERAL:
            if len(self.having(role)) > 1:
                hint = "Give the others another role with the option `columns`."
                raise FileError(f"Only one column can be the {role}.", self._source, hint)
        if self.having("language") and self.layout not in ("meanings", "stages"):
            self.layout = "meanings"
        if self.layout in ("meanings", "stages"):
            self.roles = ["language" if role == "form" else role for role in self.roles]
        self.layout = self.layout or ("long" if self.having("doculect") else "words")
        if not {"form", "spelling", "root", "language"} & set(self.roles):
            names = [f"{heading or n}=form" for n, heading in enumerate(self.headings, 1)]
            raise ambiguous("No column seems to hold the words.", self._source, "columns", names)
