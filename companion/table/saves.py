"""A match's state and books as bytes, and back."""

import zlib
from typing import Any

import msgspec

from companion.kit import Game, Refused, Rulebook
from companion.table.match import Books


class _Save(msgspec.Struct, forbid_unknown_fields=True):
    schema: int
    state: msgspec.Raw
    books: Books


def pack(rulebook: Rulebook[Any], game: Game, books: Books) -> bytes:
    save = _Save(rulebook.schema, msgspec.Raw(msgspec.json.encode(game)), books)
    # Compression spares the SD card, and its checksum turns silent damage into an error.
    return zlib.compress(msgspec.json.encode(save), level=1)


def unpack(rulebook: Rulebook[Any], packed: bytes) -> tuple[Game, Books]:
    try:
        save = msgspec.json.decode(zlib.decompress(packed), type=_Save)
        if save.schema > rulebook.schema:
            raise Refused("It was saved by a newer Table Companion. Upgrade to open it.")
        state = bytes(save.state)
        for upgrade in rulebook.upgrades[save.schema - 1 :]:
            state = msgspec.json.encode(upgrade(msgspec.json.decode(state)))
        return msgspec.json.decode(state, type=rulebook.state), save.books
    except (zlib.error, msgspec.DecodeError, LookupError, TypeError):
        # The decoder's own message can quote a secret.
        raise Refused("Its save cannot be read. It has been left as it is.") from None
