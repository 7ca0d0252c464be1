"""The folder in which compiled code outlives its process. Any failure here is only a miss."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import re
import secrets
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from attnc.runtime import versions

_FOLDER_VARIABLE, _SIZE_VARIABLE = "ATTNC_CACHE_DIR", "ATTNC_CACHE_MB"
_DEFAULT_MB = 1024
_OWN_FILE = re.compile(r"[0-9a-f]{64}(\.[0-9a-f]+\.part)?")
_DIGEST_BYTES = 32
_ALIGNMENT = 64  # Of each blob in its file, since arrays are used where they were read.
_WRITABLE_BY_OTHERS = 0o022


class Entry(NamedTuple):
    facts: Any  # Anything that JSON holds.
    blobs: Sequence[Any]  # Buffers of bytes.


def folder() -> Path:
    """It may not exist."""
    if chosen := os.environ.get(_FOLDER_VARIABLE):
        return Path(os.path.expanduser(chosen))
    base = os.environ.get("XDG_CACHE_HOME", "")
    if not os.path.isabs(base):
        base = os.path.expanduser("~/Library/Caches" if sys.platform == "darwin" else "~/.cache")
    return Path(os.devnull if base.startswith("~") else base, "attnc")  # A user may have no home.


def capacity_bytes() -> int:
    """Zero turns the cache off."""
    text = os.environ.get(_SIZE_VARIABLE, "").strip() or str(_DEFAULT_MB)
    if not re.fullmatch(r"[0-9]+(\.[0-9]+)?", text):
        raise ValueError(f"{_SIZE_VARIABLE} must be a number of megabytes, 0 or more; got {text!r}")
    return int(float(text) * 10**6)


def clear_cache() -> None:
    """Delete the compiled code that attnc keeps on disk. What is loaded stays in use."""
    with contextlib.suppress(FileNotFoundError, NotADirectoryError):
        for file in _files():
            Path(file.path).unlink(missing_ok=True)


class Slot:
    """The place of one entry. Its key is these parts and the versions of all that compiles."""

    def __init__(self, *parts: str | bytes) -> None:
        self._capacity = capacity_bytes()
        encoded = (x.encode(errors="surrogatepass") if isinstance(x, str) else x for x in parts)
        self._key = _digest([versions.at_import(), *(_digest([x]) for x in encoded)])
        self._path = _entries() / self._key.hex()

    def read(self) -> Entry | None:
        """An entry is code that will run, so one that another user could have written is not."""
        if not self._capacity:
            return None
        try:
            with open(self._path, "rb", opener=_open_without_waiting) as file:
                data = file.read() if _is_private(os.fstat(file.fileno())) else b""
        except OSError:
            return None
        if not data or data[:_DIGEST_BYTES] != _digest([self._key, _after_digest(data)]):
            return None
        with contextlib.suppress(OSError):
            os.utime(self._path)  # The least recently used go first.
        return _unpack(data)

    def can_hold(self, size_bytes: int = 1) -> bool:
        """One entry may not push out most of the others."""
        if size_bytes > self._capacity // 2:
            return False
        try:
            folder().mkdir(0o700, parents=True, exist_ok=True)
            _entries().mkdir(0o700, exist_ok=True)
            return _is_private(_entries().stat())
        except OSError:
            return False

    def write(self, entry: Entry) -> None:
        """Others see all of it or none, since it gets its name last."""
        pieces = _pack(entry)
        if not self.can_hold(sum(map(len, pieces))) or versions.have_changed():
            return
        unfinished = Path(f"{self._path}.{secrets.token_hex(8)}.part")
        try:
            with contextlib.suppress(OSError):
                with open(unfinished, "xb", opener=_open_privately) as file:
                    file.writelines([_digest([self._key, *pieces]), *pieces])
                unfinished.replace(self._path)
                _trim(self._capacity)
        finally:
            with contextlib.suppress(OSError):
                unfinished.unlink()


def _entries() -> Path:
    return folder() / "compiled"


def _files() -> list[os.DirEntry[str]]:
    with os.scandir(_entries()) as found:
        return [x for x in found if _OWN_FILE.fullmatch(x.name) and not x.is_dir()]


def _trim(capacity_bytes: int) -> None:
    listed = []
    for file in _files():
        with contextlib.suppress(OSError):  # Another process may be trimming too.
            listed.append((file.stat().st_mtime_ns, file.stat().st_size, file.path))
    for _, size, path in sorted(listed, reverse=True):
        if (capacity_bytes := capacity_bytes - size) < 0:
            Path(path).unlink(missing_ok=True)


def _is_private(status: os.stat_result) -> bool:
    return status.st_uid == os.geteuid() and not status.st_mode & _WRITABLE_BY_OTHERS


def _open_privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _open_without_waiting(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_NONBLOCK | os.O_NOFOLLOW)


# A file holds a digest of its key and of the rest, a line of JSON, and then the blobs.


def _digest(pieces: Sequence[Any]) -> bytes:
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(piece)
    return digest.digest()


def _after_digest(data: bytes) -> memoryview:
    return memoryview(data)[_DIGEST_BYTES:]


def _pack(entry: Entry) -> list[Any]:
    pieces: list[Any] = [json.dumps([entry.facts, list(map(len, entry.blobs))]).encode() + b"\n"]
    end = _DIGEST_BYTES + len(pieces[0])
    for blob in entry.blobs:
        pieces += [bytes(-end % _ALIGNMENT), blob]
        end += -end % _ALIGNMENT + len(blob)
    return pieces


def _unpack(data: bytes) -> Entry:
    end = data.index(b"\n", _DIGEST_BYTES) + 1
    (facts, sizes), blobs = json.loads(data[_DIGEST_BYTES:end]), []
    for size in sizes:
        end += -end % _ALIGNMENT + size
        blobs.append(memoryview(data)[end - size : end])
    return Entry(facts, blobs)
