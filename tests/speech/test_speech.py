import io
import sys
import tempfile
import wave
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from glosso import GlossoError, segments
from glosso.phonology import letters
from glosso.phonology.diacritics import DIACRITICS
from glosso.speech import SpeechError, approximations, speak
from glosso.speech.reading import clauses_of, words_of
from glosso.speech.synthesiser import Synthesiser, synthesiser
from glosso.speech.tables import CLICKS, CONSONANTS, NAMES, VOWELS

DECK = "i ɪ y e ɛ ø æ ɑ ɨ ə ɯ u ʌ ʊ o ɔ m n ɲ ŋ ɴ p b t d c k ɡ q ʔ ɸ β f v θ ð s z ʃ ʒ ʂ ç ʝ x h"
DECK += " l r ɹ j w ʘ ɻ ǁ"
LETTERS = [*letters.CONSONANTS, *letters.VOWELS, *letters.BORROWED]


def samples(text, **options):
    with wave.open(io.BytesIO(speak(text, **options).wav)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(float)


def spectrogram(signal, frames=70):
    """In decibels, over bands wide enough to hide the pitch."""
    signal = np.pad(signal, (0, 128 * frames))[: 128 * frames].reshape(frames, 128)
    power = np.abs(np.fft.rfft(signal * np.hanning(128)))[:, :48] ** 2
    return 10 * np.log10(power.reshape(-1, 2, 24, 2).mean(axis=(1, 3)) + 1e5)


def heard(text):
    said = [synthesiser.say(clause, 130) for clause in clauses_of(words_of(segments(text)))]
    sounds = {name: ipa for ipa, name in NAMES.items()}
    names = [name.lstrip("',") for each in said for name in each.phonemes]
    return [sounds[name] for name in names if name in sounds]


def test_espeak_reports_just_the_phonemes_that_it_was_given():
    for ipa in NAMES:
        assert heard(f"{ipa}a{ipa}ki{ipa}") == [ipa, "a", ipa, "k", "i", ipa]
    assert heard("anka ansa iara " * 30) == list("ankaansaiara" * 30)
    assert heard("ta" * 250) == list("ta" * 250)


def test_every_consonant_is_audible_and_unlike_the_others():
    pictures = {ipa: spectrogram(samples(f"aˈ{ipa}a")) for ipa in ["", *CONSONANTS, *CLICKS]}
    same = np.abs(pictures[""] - spectrogram(samples("aˈa"))).mean()
    apart = {
        pair: np.abs(pictures[pair[0]] - pictures[pair[1]]).mean()
        for pair in combinations(pictures, 2)
    }
    assert [pair for pair, gap in apart.items() if gap < max(0.5, same)] == []


@pytest.mark.parametrize("vowel", VOWELS)
def test_a_vowel_has_its_formants(vowel):
    signal = samples(vowel + "ː", slow=True)
    spectrum = np.abs(np.fft.rfft(signal[1000:7000] * np.hanning(6000), 22050))
    assert np.abs(signal).max() > 5000
    for formant in VOWELS[vowel][:2]:
        # The loudest harmonic around a formant is one of the two beside it, some 110 Hz apart.
        peak = formant - 150 + spectrum[formant - 150 : formant + 150].argmax()
        assert abs(peak - formant) < 115


def test_the_deck_is_exact_but_for_four_sounds():
    rough = {each.sound: each.heard_as for each in approximations(DECK)}
    click = "an imitation of the click"
    assert rough == {"ɴ": "ŋ", "ɻ": "ɹ", "ʘ": click, "ǁ": click}


def test_approximations_are_named():
    assert speak("ᵐbákʷa").note == (
        "Approximated: ᵐb is said as mb; kʷ is said as kw;"
        " every tone is said as the same plain pitch."
    )
    assert speak("ˈt͡ʃãːga").note == ""
    assert speak("thai", symbols="th=θ ai").note == ""


def test_length_stress_and_speed_can_be_heard():
    assert speak("taːta").seconds > speak("tata").seconds < speak("tata", slow=True).seconds
    assert speak("tatːa").seconds > speak("tata").seconds
    first, last = (np.abs(samples(text)) for text in ("ˈmamama", "mamaˈma"))
    assert len(first) != len(last) or np.abs(first - last).mean() > 100


@settings(max_examples=60, deadline=None)
@given(st.lists(st.sampled_from([*LETTERS, *DIACRITICS, *"ˈˌ. -ː\u0361˥[]'%<\0"]), max_size=40))
def test_no_text_stops_the_synthesiser(pieces):
    speak("a")
    process = synthesiser._process
    try:
        assert speak("".join(pieces)).wav.startswith(b"RIFF")
    except GlossoError as error:
        assert not isinstance(error, SpeechError)
    assert synthesiser._process is process


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no sound"),
        ("ˈ.", "no sound"),
        ("a?", "no known sound"),
        ("a" * 501, "limit"),
        (3, "text"),
    ],
)
def test_what_cannot_be_said_is_refused(text, cause):
    with pytest.raises(GlossoError, match=cause):
        speak(text)


def test_threads_each_get_their_own_word():
    words = ["ta", "mamama", "sisisisisi"] * 10
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(heard, words)) == list(map(list, words))


def test_it_speaks_again_after_its_process_dies_and_from_a_long_path(tmp_path, monkeypatch):
    folder = tmp_path / ("long" * 30) / ("er" * 20)
    folder.mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    own = Synthesiser()
    assert own.say(f"[[{NAMES['a']}]]", 130).samples.strip(b"\0")
    own._process.kill()
    own._process.wait()
    assert own.say(f"[[{NAMES['a']}]]", 130).samples.strip(b"\0")
    own.close()
    assert list(folder.iterdir()) == []


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "espeakng_loader", None)
    with pytest.raises(SpeechError, match="espeakng-loader"):
        Synthesiser().say("", 130)


def test_speech_draws_a_player():
    assert '<audio src="data:audio/wav;base64,UklGR' in speak("t")._repr_html_()
