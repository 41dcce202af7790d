"""Numbers for tens of thousands of names, in a tenth of the memory that a dict of them takes."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable


class Numbering:
    """Each name's place in the order given. It keeps only their 64-bit hashes, so it cannot list them."""

    def __init__(self, names: Iterable[str]) -> None:
        hashes = array("q", map(hash, names))
        self._numbers = array("i", sorted(range(len(hashes)), key=hashes.__getitem__))
        self._hashes = array("q", map(hashes.__getitem__, self._numbers))

    def __contains__(self, name: str) -> bool:
        return hash(name) == self._hashes[self._place(name)]

    def __getitem__(self, name: str) -> int:
        if name not in self:
            raise KeyError(name)
        return self._numbers[self._place(name)]

    def _place(self, name: str) -> int:
        return bisect_left(self._hashes, hash(name), hi=len(self._hashes) - 1)
