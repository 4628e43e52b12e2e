"""Reading users' text files, writing files whole, and finding the files that Glosso ships."""

from __future__ import annotations

import codecs
import contextlib
import os
import shutil
import time
from pathlib import Path

from glosso.errors import FileError, Place

PathLike = str | os.PathLike[str]
MEGABYTE = 1 << 20
WEB = Path(__file__).with_name("web")
# Windows will not replace a file that any program has open, even to read.
_LOCKS_OPEN_FILES = os.name == "nt"
_PAUSES = (0.02, 0.05, 0.15, 0.3)

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def shipped(*parts: str) -> Path:
    """A path under `data` or `notebooks`: inside the package in a wheel, beside it in a clone."""
    package = Path(__file__).parent
    root = package if (package / parts[0]).is_dir() else package.parent
    return root.joinpath(*parts)


def read_bytes(path: PathLike, limit: int = 256 * MEGABYTE) -> bytes:
    try:
        with Path(path).open("rb") as file:
            chunks, size = [], 0
            while size <= limit and (chunk := file.read(MEGABYTE)):
                chunks.append(chunk)
                size += len(chunk)
    except FileNotFoundError:
        raise FileError("There is no such file.", str(path)) from None
    except (OSError, ValueError) as error:
        raise FileError(f"The file cannot be read: {reason(error)}.", str(path)) from None
    if size > limit:
        raise FileError(f"The file is over the limit of {limit / MEGABYTE:g} MB.", str(path))
    return b"".join(chunks)


def read_text(path: PathLike, limit: int = 256 * MEGABYTE) -> str:
    return decode(read_bytes(path, limit), str(path))


def decode(data: bytes, source: str) -> str:
    """UTF-8, or whatever a byte-order mark declares, with every line ending made `\\n`."""
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), "utf-8")
    advice = "Save the file as UTF-8."
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = f"The byte 0x{data[error.start]:02X} is not {encoding.upper()} text."
        raise FileError(cause, Place(source, line), advice) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise FileError("This is not text: it holds a zero byte.", Place(source, line), advice)
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_whole(path: PathLike, content: str | bytes) -> None:
    """Replace a file in one step, so that a failure half-way leaves the old one whole."""
    draft = None
    try:
        data = content.encode("utf-8") if isinstance(content, str) else content
        if Path(path).is_char_device() or Path(path).is_fifo():
            # A pipe, or a device such as /dev/null, is there to be written to, not replaced.
            Path(path).write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".glosso-{os.urandom(6).hex()}.tmp")
        with draft.open("xb") as file:
            if target.is_file():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, target)
    except (OSError, ValueError) as error:
        cause = f"The file cannot be written: {reason(error)}."
        hint = "Nothing on disk was changed."
        if _LOCKS_OPEN_FILES and isinstance(error, PermissionError):
            hint += " If another program has it open, close it there."
        raise FileError(cause, str(path), hint) from None
    finally:
        if draft is not None:
            with contextlib.suppress(OSError):
                draft.chmod(0o600)  # Windows cannot remove a read-only file.
            with contextlib.suppress(OSError):
                draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    """A virus scanner or a syncing program may have the target open, but soon lets go."""
    for pause in _PAUSES if _LOCKS_OPEN_FILES else ():
        try:
            draft.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(target)


def make_folder_for(path: Path) -> None:
    """If it cannot be made, writing the file then says what is wrong."""
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)


def reason(error: Exception) -> str:
    """What the operating system said, fit for the middle of a sentence."""
    text = getattr(error, "strerror", None) or str(error)
    return text[:1].lower() + text[1:]
