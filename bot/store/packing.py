"""Snapshots packed against an earlier one, so that a step costs little more than what it changed."""

import zlib

# zlib looks back 32 kB at most. So a snapshot is packed in slices, each against the same stretch of its base.
SLICE = 16_000
MARGIN = 8_000


def pack(snapshot: bytes, base: bytes = b"") -> bytes:
    if not base:
        return zlib.compress(snapshot)

    packed = []
    for start in range(0, len(snapshot), SLICE):
        packer = zlib.compressobj(zlib.Z_BEST_COMPRESSION, zdict=_stretch(base, start))
        packed += [packer.compress(snapshot[start : start + SLICE]), packer.flush()]

    return b"".join(packed)


def unpack(packed: bytes, base: bytes = b"") -> bytes:
    """Raises `zlib.error` if the bytes are damaged, or were packed against another base."""
    if not base:
        return zlib.decompress(packed)

    snapshot = b""
    while packed:
        unpacker = zlib.decompressobj(zdict=_stretch(base, len(snapshot)))
        snapshot += unpacker.decompress(packed)
        packed = unpacker.unused_data

    return snapshot


def _stretch(base: bytes, start: int) -> bytes:
    return base[: start + SLICE + MARGIN][-(SLICE + 2 * MARGIN) :]
