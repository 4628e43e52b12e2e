"""The options, and the deal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from random import Random

from msgspec.structs import replace

from glosso.games.glossotechnia.board import Laid, Phoneme
from glosso.games.glossotechnia.challenges import load_challenges
from glosso.games.glossotechnia.decks import load_deck
from glosso.games.glossotechnia.effects.sound_changes import LOWEST_LIMIT
from glosso.games.glossotechnia.effects.sounds import complexity
from glosso.games.glossotechnia.events import Arranged, Began, Event, Progressed, Seated, fold
from glosso.games.glossotechnia.faces import shape_in_words
from glosso.games.glossotechnia.naming import UNNAMED
from glosso.games.glossotechnia.rules.referee import Referee
from glosso.games.glossotechnia.rules.turns import begin_turn
from glosso.games.glossotechnia.state import (
    BOX,
    DECK,
    GROUP,
    TABLE,
    Card,
    Settings,
    Turn,
    challenge_of,
)
from glosso.games.glossotechnia.words import can_coin
from glosso.games.kit.options import Choice, Number, Text, read_options
from glosso.games.kit.piles import Moved, shuffle
from glosso.games.kit.refusals import SetupError
from glosso.games.kit.seats import Seat, need_players
from glosso.phonology import Sound, sound

SEAT_COUNTS = range(2, 9)
QUICK_CONSONANTS, QUICK_VOWELS = 3, 2
REAL_CARDS = {"start": "empty", "limit": "none"}

OPTIONS = (
    Text("language", "Name of the language", UNNAMED),
    Choice(
        "deck",
        "Deck",
        {"standard": "Standard", "children": "Children's", "advanced": "Advanced"},
        other="file",
    ),
    Choice(
        "challenges",
        "Challenges",
        {"short": "Short", "long": "Long", "halves": "Subject + Predicate"},
        other="file",
    ),
    Choice("start", "Start with", {"quick": "A few sounds", "empty": "An empty table"}),
    Choice("win", "The winner", {"first": "Translates first", "most": "Translates most"}),
    Number("rounds", "Rounds (0: until we stop)", 8, range(1000), only_if=("win", "most")),
    Choice(
        "limit",
        "Limit on sounds",
        {"roll": "Roll the dice", "none": "No limit"},
        other=range(LOWEST_LIMIT, 100),
    ),
    Choice("mode", "Cards", {"cards": "On the screen", "lexicographer": "We have real cards"}),
)


def hand_size(players: int) -> int:
    return {2: 6, 3: 5}.get(players, 4 if players < 7 else 3)


def begin(
    seats: Sequence[Seat], given: Mapping[str, object], chance: Random, alike: Random | None = None
) -> list[Event]:
    options = read_options(OPTIONS, given)
    lexicographer = options["mode"] == "lexicographer"
    if lexicographer:
        seats = [Seat("The group")]
        # A group with real cards has its own table and its own dice, unless it asks for ours.
        options |= {name: value for name, value in REAL_CARDS.items() if name not in given}
    else:
        need_players("Glossotechnia", SEAT_COUNTS, seats)

    deck = load_deck(options["deck"])
    main = [c for c in deck.cards if options["limit"] != "none" or not c.kind.endswith("-limit")]
    challenges = () if lexicographer else load_challenges(options["challenges"]).cards
    cards = tuple(replace(card, id=number) for number, card in enumerate([*main, *challenges]))
    challenge_piles = tuple(dict.fromkeys(card.kind for card in challenges))
    piles = {name: tuple(c.id for c in cards if c.kind == name) for name in challenge_piles}
    piles[DECK] = tuple(range(len(main)))
    if not lexicographer:
        _need_enough_cards(piles, len(seats), options)

    settings = Settings(
        language=options["language"],
        deck=deck.name,
        challenge_piles=challenge_piles,
        win="most" if options["win"] == "most" else "first",
        rounds=int(options["rounds"]) if options["win"] == "most" else 0,
        lexicographer=lexicographer,
    )
    began = Began(settings, cards, piles)
    referee = Referee(fold(None, began), chance)
    referee.emit(*(Seated(number, seat) for number, seat in enumerate(seats)))
    _set_limit(referee, options["limit"])
    if options["start"] == "quick":
        _lay_out_quick_start(referee)
    if lexicographer:
        referee.emit(Progressed(Turn(1, 1, 0, "speak")))
    else:
        _deal(referee, alike)
    return [began, *referee.events]


def _need_enough_cards(
    piles: Mapping[str, Sequence[int]], players: int, options: Mapping[str, str]
) -> None:
    for name, pile in piles.items():
        laid_out = QUICK_CONSONANTS + QUICK_VOWELS + 1
        needed = players * hand_size(players) + laid_out + 1 if name == DECK else players + 2
        if len(pile) < needed:
            cause = f"{players} players need {needed} {name} cards, and there are {len(pile)}."
            raise SetupError(cause, options["deck" if name == DECK else "challenges"])


def _set_limit(referee: Referee, choice: str) -> None:
    if choice == "roll":
        dice = referee.chance.randint(1, 6), referee.chance.randint(1, 6)
        referee.emit(Arranged(limit=sum(dice) + 8))
        referee.tell(f"The dice show {dice[0]} and {dice[1]}: room for {sum(dice) + 8} sounds.")
    elif choice != "none":
        referee.emit(Arranged(limit=int(choice)))


def _lay_out_quick_start(referee: Referee) -> None:
    """Sounds that the deck holds most often are the easiest, so those are laid out."""
    cards = referee.state.pile(DECK)
    copies = Counter(card.value for card in cards if card.kind == "phoneme")
    by_value = {card.value: card for card in cards if card.kind in ("phoneme", "syllable")}
    ranked = sorted(copies, key=lambda ipa: (-copies[ipa], referee.chance.random()))
    consonants = _varied(ranked, QUICK_CONSONANTS, vowels=False, kind=lambda s: s.sonority)
    vowels = _varied(ranked, QUICK_VOWELS, vowels=True, kind=lambda s: s.features["lo"])
    sounds = (*consonants, *vowels)
    # A deck of one's own may have no CV, or no consonant to put in it.
    shapes = sorted({card.value for card in cards if card.kind == "syllable"}, key=complexity)
    usable = [shape for shape in shapes if can_coin(sounds, (shape,))] or shapes
    shape = by_value["CV" if "CV" in usable else usable[0]]
    laid: list[Card] = [by_value[ipa] for ipa in sounds]
    referee.emit(*(Moved(card.id, DECK, TABLE) for card in (*laid, shape)))
    phonemes = tuple(Phoneme(card.value, card.id) for card in laid)
    referee.emit(Arranged(phonemes=phonemes, syllables=(Laid(shape.value, shape.id),)))
    story = f"The language starts with the sounds {' '.join(sounds)}."
    referee.tell(f"{story} A syllable is {shape_in_words(shape.value)}.", grew=True)
    _box_spares(referee, {card.value for card in (*laid, shape)})


def _box_spares(referee: Referee, laid: set[str]) -> None:
    """Another copy of what is laid out could not be played, and would clog a hand."""
    cards, players = referee.state.pile(DECK), len(referee.state.seats)
    spares = [card.id for card in cards if card.value in laid]
    if len(cards) - len(spares) > players * hand_size(players):
        referee.emit(*(Moved(card, DECK, BOX) for card in spares))


def _varied(ranked: list[str], count: int, vowels: bool, kind: Callable[[Sound], int]) -> list[str]:
    """The first of each kind go first, so that a newcomer can hear them apart."""
    pool = [ipa for ipa in ranked if sound(ipa).is_vowel == vowels]
    firsts = {kind(sound(ipa)): ipa for ipa in reversed(pool)}.values()
    return sorted(pool, key=lambda ipa: ipa not in firsts)[:count]


def _deal(referee: Referee, alike: Random | None) -> None:
    state = referee.state
    if alike:  # Languages compare best when they have all said the same thing.
        for pile in state.settings.challenge_piles:
            referee.emit(Moved(alike.choice(state.piles[pile]), pile, GROUP))
    for pile in (DECK, *state.settings.challenge_piles):
        referee.emit(shuffle(referee.state.piles, pile, referee.chance))
    for seat in range(len(state.seats)):
        referee.deal_challenge(challenge_of(seat))
        referee.draw(seat, hand_size(len(state.seats)))
    if not alike:
        referee.deal_challenge(GROUP)
    begin_turn(referee, seat=0, round_number=1)
