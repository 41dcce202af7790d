"""A player who gets ready fast, and then riichis, calls, kans and passes wins far more than is wise."""

from riichienv import calculate_shanten

from rules.core.events import Act
from rules.core.tiles import COPIES


class Agent:
    """Plays every seat of one hand, each with its own liking for each move."""

    def __init__(self, rng, players):
        self.rng = rng
        wins, riichi = rng.choice((0.03, 0.15, 0.3, 0.6, 0.95)), rng.choice((0.03, 0.3, 0.9))
        self.likings = [self._liking(wins, riichi) for _ in range(players)]
        self.after_kan = False

    def _liking(self, wins, riichi):
        calls, kans = self.rng.choice((0, 0.3, 0.9, 0.9)), self.rng.choice((0.3, 0.9))
        return {
            Act.TSUMO: wins * 0.7,
            Act.RON: wins,
            Act.KITA: 0.6,
            Act.CLOSED_KAN: kans,
            Act.ADDED_KAN: kans,
            Act.OPEN_KAN: calls / 4,
            Act.RIICHI: riichi,
            Act.PON: calls,
            Act.CHI: calls / 3,
            Act.PASS: 1,
        }

    def choose(self, player, menu, concealed, wall):
        """`concealed` has the index of each tile's kind, and `wall` is the number of live tiles."""
        chosen = self._choose(player, menu, concealed, rare=self.after_kan or wall == 0)
        if chosen.act not in (Act.PASS, Act.RON):
            self.after_kan = chosen.act in (Act.CLOSED_KAN, Act.ADDED_KAN, Act.OPEN_KAN, Act.KITA)
        return chosen

    def _choose(self, player, menu, concealed, rare):
        """A `rare` win, on a kan or a last tile, is taken more readily, so that it gets valued."""
        for act, liking in self.likings[player].items():
            choices = [choice for choice in menu if choice.act is act]
            if rare and act in (Act.RON, Act.TSUMO):
                liking = max(liking, 0.5)
            if choices and self.rng.random() < liking:
                return self.rng.choice(choices)
        discards = [choice for choice in menu if choice.act is Act.DISCARD]
        self.rng.shuffle(discards)
        return min(discards, key=lambda choice: _shanten_without(concealed, choice.tile))


def _shanten_without(concealed, tile):
    tiles = [index * COPIES for index in concealed]
    tiles.remove(tile.index * COPIES)
    return calculate_shanten(tiles)
