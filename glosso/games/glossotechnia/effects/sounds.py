"""Cards that add to the sounds and syllables, and leave the words alone."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache

from glosso.errors import GlossoError
from glosso.games.glossotechnia.board import Board, Laid, Phoneme, inventory_of
from glosso.games.glossotechnia.effects.form import Effect, Form
from glosso.games.glossotechnia.effects.tendencies import COMMON
from glosso.games.glossotechnia.events import Arranged
from glosso.games.glossotechnia.faces import shape_in_words, sound_hints
from glosso.games.glossotechnia.state import Card
from glosso.games.glossotechnia.words import read_sound
from glosso.games.kit.refusals import IllegalMove
from glosso.phonology import Sound, sound
from glosso.wording import listed


def need_room(board: Board, ipa: str = "") -> None:
    """Room for any sound, or for one like this."""
    if board.room is not None and board.room <= 0:
        raise IllegalMove(f"The table already has its limit of {board.limit} sounds.")
    if ipa and not _has_room(board, ipa):
        lacking = "consonant" if sound(ipa).is_vowel else "vowel"
        raise IllegalMove(f"The last place is kept for a {lacking}, as the table has none.")


def _has_room(board: Board, ipa: str) -> bool:
    room = board.room_for(sound(ipa).is_vowel)
    return room is None or room > 0


def _any_sound(typed: str) -> str:
    """A sound in IPA, or as a keyboard spells it: `sh` is ʃ."""
    try:
        return read_sound(typed)
    except IllegalMove:
        with suppress(GlossoError):
            unkeyed = inventory_of(tuple(ipa for ipa in sound_hints() if not ipa.isascii()))
            if 2 <= len(typed.strip()) <= 3 and len(found := unkeyed.read(typed)) == 1:
                return found[0].ipa
        raise


def new_sound(board: Board, typed: str) -> str:
    ipa = _any_sound(typed)
    if ipa in board.sounds:
        raise IllegalMove(f"{ipa} is already on the table.")
    return ipa


def phoneme(board: Board, card: Card, form: Form) -> Effect:
    return _lay(board, card, new_sound(board, card.value))


def wildcard(board: Board, card: Card, form: Form) -> Effect:
    need_room(board)
    known = dict.fromkeys([*COMMON, *sound_hints()])
    absent = [ipa for ipa in known if ipa not in board.sounds and _has_room(board, ipa)]
    typed = form.write("sound", "Which sound?", absent, "or any IPA symbol")
    return _lay(board, card, new_sound(board, typed))


def fill_gap(board: Board, card: Card, form: Form) -> Effect:
    need_room(board)
    gaps = _gaps(board.sounds)
    if not gaps:
        raise IllegalMove("The sounds on the table leave no gap to fill.")
    need_room(board, gaps[0])
    return _lay(board, card, form.pick("sound", "Which gap do you fill?", gaps))


@lru_cache(maxsize=256)
def _gaps(sounds: tuple[str, ...]) -> list[str]:
    return [gap.ipa for gap in inventory_of(sounds).gaps()]


def _lay(board: Board, card: Card, ipa: str) -> Effect:
    need_room(board, ipa)
    phonemes = (*board.phonemes, Phoneme(ipa, card.id))
    return Effect((Arranged(phonemes=phonemes),), f"the language gains the sound {ipa}")


def syllable(board: Board, card: Card, form: Form) -> Effect:
    if card.value in board.shapes:
        raise IllegalMove(f"{card.value} is already on the table.")
    laid = sorted(
        (*board.syllables, Laid(card.value, card.id)), key=lambda laid: complexity(laid.value)
    )
    story = f"a syllable can now be {shape_in_words(card.value)}"
    return Effect((Arranged(syllables=tuple(laid)),), story)


def complexity(shape: str) -> tuple[int, int, int, str]:
    """Shorter first; then open before closed, and a nasal before any consonant."""
    slots = shape.replace("(", "").replace(")", "")
    return len(slots), len(slots) - slots.rindex("V"), slots.count("C"), shape


def raise_limit(board: Board, card: Card, form: Form) -> Effect:
    if board.limit is None:
        raise IllegalMove("This game has no limit on sounds.")
    limit = board.limit + int(card.value)
    return Effect((Arranged(limit=limit),), f"there is now room for {limit} sounds")


def contrast(board: Board, card: Card, form: Form) -> Effect:
    if any(laid.value == card.value for laid in board.contrasts):
        raise IllegalMove(f"{card.title} is already on the table.")
    need_room(board)
    twins = _twins(board.sounds, card.value)
    if not twins:
        raise IllegalMove("No sound on the table would get a new twin.")
    chosen = list(twins)
    need_room(board, chosen[0])
    room = board.room_for(sound(chosen[0]).is_vowel)
    if room is not None and len(twins) > room:
        question = f"There is room for {room} more. Which twins join?"
        chosen = form.pick_some("sounds", question, twins, room)
    added = [Phoneme(ipa, contrast=card.id, plain=twins[ipa]) for ipa in chosen]
    event = Arranged(
        phonemes=(*board.phonemes, *added), contrasts=(*board.contrasts, Laid(card.value, card.id))
    )
    return Effect((event,), f"the language gains {listed(chosen)}")


@lru_cache(maxsize=1024)
def _twins(sounds: tuple[str, ...], contrast: str) -> dict[str, str]:
    """Each new sound that a contrast would bring, with the sound whose twin it is."""
    twins: dict[str, str] = {}
    for ipa in sounds:
        twin = twin_of(sound(ipa), contrast)
        if twin is not None and twin.ipa not in sounds:
            twins.setdefault(twin.ipa, ipa)
    return twins


def twin_of(plain: Sound, contrast: str) -> Sound | None:
    group, feature = contrast.split("-")
    if plain.is_vowel != (group == "vowel"):
        return None
    if feature == "palatalization":
        already = plain.place == "palatal" or "ʲ" in plain.ipa or plain.ipa in ("w", "ɥ")
        return None if already else plain.with_diacritic("ʲ")
    if feature == "labialization":
        return None if plain.features["round"] > 0 else plain.with_diacritic("ʷ")
    name = {"rounding": "round", "nasalization": "nas", "voicing": "voi"}[feature]
    return plain.changed({name: -1 if plain.features[name] > 0 else 1})
