import pytest

from demine.formats import read
from demine.formats.replays.names import read_name
from tests.formats import samples

WESTERN = [
    *["Müller", "José María", "Björn Åke", "François", "Ñandú", "Ñandu", "Søren", "Zoé Exemplé"],
    *["Åsa", "Per Ås", "Éléonore", "Ümüt", "müller", "MÜLLER", "JoséMaría", "xXMüllerXx"],
    *["René_99", "[FR]Hélène", "Jean-Frédéric", "O\xb4Brien"],
    *["Conceição", "CONCEIÇÃO", "Ibáñez", "Íñigo", "Þór", "Jääskeläinen", "Müßig", "Süß"],
]
CHINESE = [
    "测试员",
    "张",
    "王鑫",
    "李婷婷",
    "琦",
    "洋",
    "尚",
    "倪",
    "陳偉",
    "黃飛鴻",
    "朱镕基",
    "喆",
]


@pytest.mark.parametrize("name", WESTERN)
def test_a_western_name_is_latin_1_though_it_may_be_valid_gbk(name):
    assert read_name(name.encode("latin-1")) == name
    assert read_name(name.encode()) == name


@pytest.mark.parametrize("form", ["{}", "[MS]{}", "MS{}", "Tom{}", "{}tom", "Tom {}", "{}_99"])
def test_a_chinese_name_is_gbk_even_among_latin_letters(form):
    names = [form.format(name) for name in CHINESE]
    assert [read_name(name.encode("gbk")) for name in names] == names


@pytest.mark.parametrize("name", ["謝", "[MS]謝", "飛", "AB謝華"])
def test_a_rare_character_is_chinese_where_it_would_make_no_word(name):
    assert read_name(name.encode("gbk")) == name


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_a_name_that_is_cut_at_the_limit_keeps_its_encoding(encoding):
    assert set(read_name(("=" * 3 + "测" * 300).encode(encoding))) == {"=", "测"}


@pytest.mark.parametrize(
    ("encode", "options", "declared"),
    [
        (samples.rmv, {"version": 2}, True),
        (samples.rmv, {"utf8": 1}, True),
        (samples.rmv, {"utf8": 0}, False),
        (samples.rmv, {}, False),
        (samples.evf, {"converted": False}, True),
        (samples.evf, {"version": 3}, True),
        (samples.evf, {"converted": True}, False),
    ],
)
def test_a_file_that_declares_utf_8_is_never_taken_for_gbk(encode, options, declared):
    cut = "测试员".encode()[:-1]
    expected = "测试\ufffd" if declared else cut.decode("gbk")
    assert read(encode(name=cut, **options)).player == expected
