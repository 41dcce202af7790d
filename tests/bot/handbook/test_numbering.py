import pytest

from bot.handbook.numbering import Numbering


def test_names_have_their_places_and_no_other_name_has_one():
    names = [f"立直 {number}" for number in range(2000)]
    numbers = Numbering(names[:1000])
    assert [numbers[name] for name in names[:1000]] == list(range(1000))
    assert not any(name in numbers for name in names[1000:])
    with pytest.raises(KeyError):
        numbers["kan"]
