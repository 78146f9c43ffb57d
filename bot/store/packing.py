"""Snapshots packed against an earlier one, so that a step costs little more than what it changed."""

import zlib

# zlib looks back 32 kB at most. So a snapshot is packed in slices, each against the same stretch of its base.
SLICE = 16_000
MARGIN = 8_000

LARGEST = 4_000_000
"""Bytes, unpacked. No game comes near it, so what passes it was made to fill the memory."""


def pack(snapshot: bytes, base: bytes = b"") -> bytes:
    if not base:
        return zlib.compress(snapshot)

    packed = []
    for start in range(0, len(snapshot), SLICE):
        packer = zlib.compressobj(zlib.Z_BEST_COMPRESSION, zdict=_stretch(base, start))
        packed += [packer.compress(snapshot[start : start + SLICE]), packer.flush()]

    return b"".join(packed)


def unpack(packed: bytes, base: bytes = b"") -> bytes:
    """Raises `zlib.error` if the bytes are damaged, were packed against another base, or swell past `LARGEST`."""
    most = SLICE if base else LARGEST
    snapshot = bytearray()

    while packed:
        unpacker = zlib.decompressobj(zdict=_stretch(base, len(snapshot)))
        piece = unpacker.decompress(packed, most + 1)
        snapshot += piece
        packed = unpacker.unused_data

        if not unpacker.eof or (packed and len(piece) != SLICE) or len(snapshot) > LARGEST:
            raise zlib.error("a stored step is damaged")

    return bytes(snapshot)


def _stretch(base: bytes, start: int) -> bytes:
    return base[: start + SLICE + MARGIN][-(SLICE + 2 * MARGIN) :]
