"""From the bytes of a sheet or a hand history to text.

Such a file has only a handful of letters outside ASCII, too few for charset-normalizer's statistics. So the usual code
pages are tried first and judged by how the words look, and the library is asked when none of them convinces.
"""

import codecs
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from tdapp.common import limits

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN = ("àâæçéèêëîïôœùûü", "äöüßé", "áéíóúñüç", "áâãàçéêíóôõú", "àèéìòù", "åæøäöéü", "áðéíóúýþæö", "šžäöõü")
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ")
# The alphabets written in each code page. The likelier page comes first and wins a tie.
_PAGES: dict[str, tuple[str, ...]] = {
    "Windows-1252": _WESTERN,
    "GB18030": (),
    "Windows-1250": _CENTRAL,
    "Windows-1251": (),
    "CP950": (),
    "CP932": (),
    "CP949": (),
    "Windows-1254": ("çğıöşüâ",),
    "Windows-1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
    "Windows-1253": (),
    "Windows-1255": (),
    "Macintosh": _WESTERN,
    "CP850": _WESTERN,
}
# Where each national standard keeps its everyday characters.
_EVERYDAY = {
    "GB18030": ("gb2312", b"\xb0\xa1", b"\xd7\xf9"),
    "CP950": ("cp950", b"\xa4\x40", b"\xc6\x7e"),
    "CP932": ("cp932", b"\x82\x9f", b"\x98\x72"),
    "CP949": ("euc_kr", b"\xb0\xa1", b"\xc8\xfe"),
}
_SURNAMES = frozenset(
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马朱胡郭何林高罗郑鄭梁谢謝김이박최정강조윤장임한오서신권"
)
_PUNCTUATION = frozenset("–—‘’“”„…•·€£¥°º«»×\u00a0\u3000，。、：；（）－／！")
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_LINE_END = re.compile(rb"(?<=[\r\n])")
_SAMPLE = 20_000


class Decoded(NamedTuple):
    text: str
    guess: str = ""  # The encoding, when it had to be guessed.


def decode(data: bytes) -> Decoded | None:
    """None when the bytes are not text."""
    try:
        if wide := _wide(data):
            decoded: Decoded | None = Decoded(data.decode(wide))
        else:
            decoded = None if _binary(data[:_SAMPLE].decode("latin-1")) else _narrow(data)
    except UnicodeError:
        return None
    return None if decoded is None or _binary(decoded.text[:_SAMPLE]) else decoded


def _binary(sample: str) -> bool:
    # One stray control character is better refused later, with its row.
    return len(_CONTROL.findall(sample)) > 1 + len(sample) // 50


def _wide(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(1, len(sample) // 25, 3 * min(even, odd)):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _narrow(data: bytes) -> Decoded:
    data = data.removeprefix(codecs.BOM_UTF8)
    with suppress(UnicodeError):
        return Decoded(data.decode())
    # No file has this many rows, so the rest is judged in one piece.
    lines = _LINE_END.split(data, 2 * limits.IMPORT_ROWS)
    unusual = [line for line in lines if not line.isascii()]
    foreign = [line for line in unusual if not _is_utf8(line)]
    encoding = _guess(foreign)
    if 2 * len(foreign) > len(unusual) or encoding in _EVERYDAY:
        return Decoded(data.decode(encoding), encoding)
    # A UTF-8 file to which an older program added rows.
    return Decoded("".join(line.decode("utf-8" if _is_utf8(line) else encoding) for line in lines), encoding)


def _is_utf8(line: bytes) -> bool:
    return "\ufffd" not in line.decode(errors="replace")


def _guess(lines: list[bytes]) -> str:
    data = b"".join(lines)
    scores: dict[str, float] = {}
    for rank, encoding in enumerate(_PAGES):
        with suppress(UnicodeError):
            scores[encoding] = _plausibility(data.decode(encoding)[:_SAMPLE], encoding) - rank / 200
    best = max(scores, key=scores.__getitem__)
    if scores[best] > 0.5:
        return best
    from charset_normalizer import from_bytes

    match = from_bytes(data[:_SAMPLE].rpartition(b"\n")[0] or data[:_SAMPLE]).best()
    return match.encoding if match and not match.encoding.startswith("utf") else best


def _plausibility(text: str, encoding: str) -> float:
    """About 1 when every word could be a word, and 0 when none could."""
    words = [word for word in _WORD.findall(text) if not word.isascii()][:300]
    return sum(_word(word, encoding) for word in words) / max(1, len(words))


def _word(word: str, encoding: str) -> float:
    letters = "".join(letter for letter in word if letter not in _PUNCTUATION)
    foreign = [letter for letter in letters if not letter.isascii()]
    if re.search(r"[£¥°][A-Za-z]", word):
        return 0.1
    if not foreign:
        inside = word[1:-1].replace("’", "").replace("\u00a0", "")
        return 1 if inside.isascii() and len(word) - len(letters) <= 2 else 0.4
    if not all(map(str.isalpha, foreign)):
        return 0
    mixed = len(foreign) < len(letters)
    if encoding == "GB18030" and all("À" <= letter <= "ž" for letter in foreign):
        return 0.95  # It holds all of Unicode.
    if encoding in _EVERYDAY:
        everyday = sum(_everyday(letter, encoding) for letter in foreign) / len(foreign)
        return everyday * (0.4 if mixed else 0.7 if len(foreign) == 1 else 1) + 0.1 * (letters[0] in _SURNAMES)
    # Capitals come in the middle of McCoy, but not at random.
    tidy = letters.isupper() or not any(letter.isupper() for letter in letters[1:] if not letter.isascii())
    if alphabets := _PAGES[encoding]:
        if not tidy or (len(letters) > 1 and not mixed):
            return 0.1
        used = set("".join(foreign).replace("İ", "ı").lower())
        return 1 if any(used <= set(alphabet) for alphabet in alphabets) else 0.5
    if mixed or not tidy:
        return 0
    if encoding == "Windows-1255":
        return 0.9 * (not set(letters[:-1]) & set("ךםןףץ") and letters[-1] not in "כמנצ")
    return _cyrillic_or_greek(letters)


def _cyrillic_or_greek(word: str) -> float:
    plain = unicodedata.normalize("NFD", word.lower())
    if "ς" in word[:-1] or word[0] in "ЪЬЫъьы" or not set(plain) & set("аеиоуыэюяіαεηιουω"):
        return 0.2
    if not word.istitle():
        return 0.85
    # Greek marks the stress in every longer word, which Russian bytes read as Greek do only by chance.
    return 1.1 if "α" <= plain[0] <= "ω" and plain.count("\u0301") == 1 else 1.02


def _everyday(letter: str, encoding: str) -> float:
    standard, first, last = _EVERYDAY[encoding]
    code = letter.encode(standard, errors="ignore")
    if len(code) != 2:
        return 0.3 * (encoding == "GB18030")
    return 1 if first <= code <= last else 0.6 if code > last else 0.2
