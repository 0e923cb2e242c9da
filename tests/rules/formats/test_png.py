import struct
import zlib

import pytest
from PIL import Image

import rules
from rules.formats.png import KEYWORD

HEAD = KEYWORD.encode() + b"\0"
RECORD = b"game = phasic\nenter king Cc3 red\n"


@pytest.mark.parametrize("chunk", [b"tEXt" + HEAD + RECORD, b"iTXt" + HEAD + b"\0" * 4 + RECORD])
def test_a_record_may_come_after_the_pixels(tmp_path, chunk):
    Image.new("RGB", (4, 4)).save(path := tmp_path / "moved.png")
    whole = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    data = path.read_bytes()
    path.write_bytes(data[:-12] + whole + data[-12:])
    assert rules.load(path).step == 1
