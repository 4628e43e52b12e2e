"""The Sounds tab."""

from __future__ import annotations

from contextlib import suppress

from glosso import phonology
from glosso.errors import GlossoError
from glosso.language.stress import STRESS_RULES
from glosso.phonology import Inventory, Templates
from glosso.table.device import Json
from glosso.widgets import keyboard as keys
from glosso.widgets.workbench.answers import fault
from glosso.widgets.workbench.desk import Desk


def chart(desk: Desk) -> phonology.IpaChart:
    return phonology.ipa_chart()


def xsampa(desk: Desk) -> dict[str, str]:
    return keys.xsampa()


def keyboard(desk: Desk) -> dict[str, list[object]]:
    return keys.key_groups(desk.language.inventory)


def settings(desk: Desk) -> Json:
    language = desk.language
    classes, symbols = language.templates.classes, language.symbols
    return {
        "inventory": [each.ipa for each in language.inventory],
        "charted": [_charted(each.ipa) for each in language.inventory],
        "typed": " ".join(
            f"{each}={symbols[each.text]}" if symbols.get(each.text) else each.text
            for each in language.inventory
        ),
        "templates": " ".join(language.templates.shapes),
        "classes": "\n".join(f"{name} = {_members(of)}" for name, of in classes.items()),
        "banned": " ".join(language.banned.patterns),
        "stress": language.stress,
        "stresses": STRESS_RULES,
        "spelling": language.spelling.text,
        "romanized": language._romanized,
        "alphabet": language.alphabet.text,
    }


def _charted(ipa: str) -> str:
    """The chart ties its affricates, and a language may write tʃ for t͡ʃ."""
    return ipa.replace("\u0361", "").replace("\u035c", "")


def _members(members: object) -> str:
    return " ".join(map(str, members)) if isinstance(members, tuple | list) else str(members)


def compare(desk: Desk) -> phonology.Typology | None:
    inventory = desk.language.inventory
    return phonology.typology(inventory) if len(inventory) else None


def about(desk: Desk, sound: str) -> Json:
    found = phonology.sound(sound, desk.language.symbols)
    common = phonology.commonness(found)
    variants = []
    for each in phonology.ipa_chart().diacritics:
        if each.on in ("any", "vowel" if found.is_vowel else "consonant"):
            with suppress(GlossoError):
                variant = found.with_diacritic(each.mark)
                if variant != found and (share := phonology.commonness(variant).share):
                    variants.append({"ipa": variant.ipa, "name": each.name, "share": share})
    return {
        "ipa": sound,
        "description": found.description,
        "label": common.label.capitalize(),
        "share": common.share,
        "variants": sorted(variants, key=lambda variant: variant["share"], reverse=True),
    }


def flip(desk: Desk, sound: str) -> None:
    """Adds a sound to the inventory, or takes it out."""
    language = desk.language
    had = list(language.inventory)
    kept = [each for each in had if _charted(each.ipa) != _charted(sound)]
    adding = len(kept) == len(had)
    with language.transaction(f"{'Add' if adding else 'Remove'} the sound {sound}"):
        language.inventory = Inventory([*kept, sound] if adding else kept, language.symbols)


def put(desk: Desk, burst: str | None = None, **setting: str) -> None:
    ((name, text),) = setting.items()
    language = desk.language
    old = language.templates
    with language.transaction(f"Set the {name}", merge=burst):
        if name == "templates":
            language.templates = Templates(text, old.classes, old.onsets, language.symbols)
        elif name == "classes":
            language.templates = Templates(old.shapes, _classes(text), old.onsets, language.symbols)
        elif name == "inventory":
            symbols = [item for item in text.replace(",", " ").split() if "=" in item]
            sounds = [item.partition("=")[0] for item in text.replace(",", " ").split()]
            symbols += [item for item in sounds if _is_diphthong(item)]
            declared = phonology.cutter(" ".join(symbols)).symbols
            language.inventory = Inventory(sounds, declared | language.symbols)
        else:
            setattr(language, name, text if text or name == "banned" else None)


def _is_diphthong(text: str) -> bool:
    sounds = phonology.segments(text)
    return len(sounds) > 1 and all(each.is_vowel for each in sounds)


def _classes(text: str) -> dict[str, str]:
    lines = [line.partition("=") for line in text.splitlines() if line.strip()]
    for name, equals, _ in lines:
        if not equals:
            raise GlossoError(f"“{name.strip()}” has no “=”.", hint="Write, say, L = l r.")
    return {name.strip(): members.strip() for name, _, members in lines}


def respell(desk: Desk, text: str, burst: str) -> Json:
    try:
        with desk.language.transaction("Edit the spelling", merge=burst):
            desk.language.spelling = text if text.strip() else None
    except GlossoError as error:
        return {"problem": fault(error)}
    return {}
