"""Before the first word: the options, everyone's native language, and the deal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from unicodedata import normalize

from glosso.errors import did_you_mean
from glosso.games.kit.options import Choice, File, Option, Text, read_options
from glosso.games.kit.refusals import IllegalMove, SetupError
from glosso.games.kit.seats import Seat, need_players, people, present
from glosso.games.miu import moves
from glosso.games.miu.cards import make_deck
from glosso.games.miu.editions import Edition, load_edition
from glosso.games.miu.events import Began, Event, Opened, Readied, Seated, Unboxed, fold
from glosso.games.miu.placing import need_language
from glosso.games.miu.rules.referee import Referee
from glosso.games.miu.state import Opening, Settings, State
from glosso.games.miu.tongue import ENGLISH, Tongue
from glosso.wording import listed

SEAT_COUNTS = range(2, 11)
BOTH = "hebrew+arabic"


class _Natives(Text):
    def read(self, text: str) -> str:
        return normalize("NFC", " ".join(text.split()))


OPTIONS: tuple[Option, ...] = (
    File("edition", "English, and", {"hebrew": "Hebrew", "arabic": "Arabic", BOTH: "Both"}),
    Choice("strength", "Computer players", {"gentle": "Gentle", "keen": "Keen", "mixed": "Mixed"}),
    Choice("cards", "Cards", {"usual": "A full game", "short": "A short game"}, range(30, 601)),
    Choice("opening", "Seconds for the opening", {"60": "60", "none": "No clock"}, range(5, 601)),
    File("mix", "Mix in another edition", {"none": "None", "hebrew": "Hebrew", "arabic": "Arabic"}),
    _Natives("natives", "Native languages, seat by seat", ""),
)


def hand_size(players: int) -> int:
    return 14 if players < 5 else 8


def deck_size(cards: str, players: int, editions: int) -> int:
    dealt = players * hand_size(players)
    if cards == "usual":
        return max(120, 24 * players) + 40 * (editions - 1)
    return dealt + 8 * players if cards == "short" else max(dealt, int(cards))


def begin(seats: Sequence[Seat], given: Mapping[str, object], chance: Random) -> list[Event]:
    options = read_options(OPTIONS, given)
    need_players("Mi&u", SEAT_COUNTS, seats)
    dealt = len(seats) * hand_size(len(seats))
    if options["cards"].isdigit() and int(options["cards"]) < dealt:
        raise SetupError(f"{len(seats)} players need {dealt} cards at least.", "option cards")
    editions = _editions(options)
    settings = Settings(
        options["cards"],
        options["strength"],
        0 if options["opening"] == "none" else int(options["opening"]),
        tuple(note for edition in editions for note in edition.notes),
    )
    began = Began(tuple(edition.tongue for edition in editions), settings)
    referee = Referee(fold(None, began), chance)
    natives = _natives(options["natives"], began.tongues, len(seats))
    for number, seat in enumerate(seats):
        native = natives[number] if number < len(natives) else usual_native(referee.state, seat)
        referee.emit(Seated(number, seat, native))
    deal_when_ready(referee)
    return [began, *referee.events]


def _editions(options: Mapping[str, str]) -> list[Edition]:
    sources = BOTH.split("+") if options["edition"] == BOTH else [options["edition"]]
    sources += [options["mix"]] * (options["mix"] != "none")
    editions = [load_edition(source) for source in ["english", *sources]]
    names = [edition.tongue.name.casefold() for edition in editions]
    for edition, name in zip(editions, names, strict=True):
        if names.count(name) > 1:
            hint = "English is on every card. The editions need other languages, each once."
            raise SetupError(f"{edition.tongue.name} is in this game twice.", hint=hint)
    return editions


def _natives(text: str, tongues: Sequence[Tongue], seats: int) -> list[int]:
    names = [tongue.name.casefold() for tongue in tongues]
    wanted = [name.strip() for name in text.split(",")] if text else []
    for name in wanted:
        if name.casefold() not in names:
            hint = did_you_mean(name.casefold(), names) or f"Use {listed(names, 'or')}."
            raise SetupError(f"“{name}” is no language of this game.", "option natives", hint)
    if len(wanted) > seats:
        raise SetupError(f"There are {len(wanted)} languages for {seats} seats.", "option natives")
    return [names.index(name.casefold()) for name in wanted]


def usual_native(state: State, seat: Seat) -> int:
    """People start as English speakers. A computer takes the language that is least spoken."""
    spoken = [state.natives[number] for number in present(state.seats)]
    return min(range(len(state.tongues)), key=spoken.count) if seat.computer else ENGLISH


def speak(referee: Referee, seat: int, move: moves.Speak) -> None:
    state = referee.state
    need_language(state.tongues, move.language)
    offers = state.opening.offers if state.opening else ()
    asking = (state.poll.play,) if state.poll else ()
    if any(play.seat == seat for play in (*state.plays, *offers, *asking)):
        raise IllegalMove("Your language is settled once you have made a word.")
    referee.emit(Seated(seat, state.seats[seat], move.language))


def ready(referee: Referee, seat: int, move: moves.Ready) -> None:
    if referee.state.phase != "meeting":
        raise IllegalMove("The cards have been dealt.")
    referee.emit(Readied(seat, move.curtained))


def deal_when_ready(referee: Referee) -> None:
    state = referee.state
    if state.phase != "meeting" or state.waiting:
        return
    seats = present(state.seats)
    size = deck_size(state.settings.cards, len(seats), len(state.tongues) - 1)
    cards = make_deck(state.tongues, size, referee.chance)
    referee.emit(Unboxed(tuple(cards), hand_size(len(seats))))
    referee.shuffle()
    for seat in seats:
        referee.draw(seat, hand_size(len(seats)))
    sharing = [seat for seat in people(state.seats) if seat in state.curtained]
    timed = [seat for seat in seats if seat not in sharing or len(sharing) == 1]
    referee.emit(Opened(Opening(tuple(seats), tuple(timed))))
    referee.tell("The cards are dealt. The best word begins the game.")
