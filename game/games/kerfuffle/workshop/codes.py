"""A level as a code that can be sent in a chat: its file, packed, in letters and digits alone."""

import base64
import re
import zlib
from pathlib import Path

from ....files import MEGABYTE, BadFile, check_version
from ....i18n import _

VERSION = 1
_LONGEST_PASTE = 4 * MEGABYTE
# Words that most levels hold. Codes of version 1 cannot be unpacked with any others.
_COMMON = (
    b'choose = [{ label = "stunt = "instead = "{ effect = "only", values = [{ effect = "shape", shape = "'
    b'{ effect = "change", way = "effects = [{ effect = "extra", count = 1 }]\n\n[[cards]]\nname = "text = "'
    b'version = 1\nkind = "deck"\nname = "version = 1\nkind = "puzzle"\nname = "\ndice = [colours = """\n'
    b'version = 1\nkind = "board"\nname = "\nabout = "\npile = \ngrid = """\n...............\n"""\n'
)


def code_for(data: bytes) -> str:
    packer = zlib.compressobj(9, zdict=_COMMON)
    return f"DICENIGHT{VERSION}-" + base64.b32encode(packer.compress(data) + packer.flush()).decode().rstrip(
        "="
    )


def code_in(pasted: str) -> re.Match[str] | None:
    letters = re.sub(r"[^A-Za-z0-9-]", "", pasted[:_LONGEST_PASTE]).upper()
    return re.search(r"DICENIGHT(\d{1,3})-([A-Z2-7-]*)", letters)


def unpacked(pasted: str, source: Path) -> bytes:
    """The file in the first code of this text. `source` names it in messages.

    Line breaks, quoting marks and letter case do not count. The packing ends itself, so words may follow.
    """
    if not (found := code_in(pasted)):
        raise BadFile(source, _("there is no code here; copy all of one, from DICENIGHT on"))
    check_version(source, int(found[1]), VERSION)
    body = found[2].replace("-", "")
    unpacker, damaged = (
        zlib.decompressobj(zdict=_COMMON),
        _("the code is cut short or damaged; copy all of it"),
    )
    try:
        data = unpacker.decompress(base64.b32decode(body + "A" * (-len(body) % 8)), MEGABYTE + 1)
    except zlib.error:
        raise BadFile(source, damaged) from None
    if len(data) > MEGABYTE:
        raise BadFile(source, _("it is larger than {n} MB").format(n=1))
    if not unpacker.eof:
        raise BadFile(source, damaged)
    return data
