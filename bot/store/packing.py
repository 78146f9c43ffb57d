"""Snapshots packed against an earlier one, so that a step costs little more than what it changed."""

import zstandard

LEVEL = 6

LARGEST = 4_000_000
"""Bytes, unpacked. No game comes near it, so what passes it was made to fill the memory."""


class Damaged(ValueError):
    def __init__(self) -> None:
        super().__init__("a stored step is damaged")


def pack(snapshot: bytes, base: bytes = b"") -> bytes:
    return zstandard.ZstdCompressor(LEVEL, _dictionary(base), write_checksum=True).compress(snapshot)


def unpack(packed: bytes, base: bytes = b"") -> bytes:
    """Raises `Damaged` if the bytes are damaged, were packed against another base, or swell past `LARGEST`."""
    try:
        if not 0 <= zstandard.frame_content_size(packed) <= LARGEST:
            raise Damaged

        return zstandard.ZstdDecompressor(_dictionary(base)).decompress(packed, allow_extra_data=False)
    except zstandard.ZstdError:
        raise Damaged from None


def _dictionary(base: bytes) -> zstandard.ZstdCompressionDict:
    return zstandard.ZstdCompressionDict(base, zstandard.DICT_TYPE_RAWCONTENT)
