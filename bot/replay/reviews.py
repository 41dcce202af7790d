"""From the bytes of a log to its review, under the right rules."""

from dataclasses import dataclass

from bot.asked import Asked
from bot.words import Words
from config.presets import PRESETS, HouseRules
from rules.errors import Impossible, InputError
from rules.logs.files import read_log
from rules.logs.model import Game, Place, seat_of
from rules.logs.moments import Moment, RuledWin
from rules.logs.review import review
from rules.tiles import Seat


@dataclass(frozen=True, slots=True)
class Review:
    """The game was `played` by these rules, and is compared with those `here`."""

    names: tuple[str, ...]
    hands: int
    played: HouseRules
    here: HouseRules
    rules_from_log: bool
    moments: list[Moment]
    wins: list[RuledWin]

    def player_at(self, place: Place, seat: Seat) -> int:
        """Players are known by their place in the log, which is their seat in East 1."""
        return (place.number - 1 + seat - 1) % len(self.names)

    def moments_of(self, first_seat: Seat | None) -> dict[int, Moment]:
        """One player's moments or everybody's, by their index."""
        if first_seat is None:
            return dict(enumerate(self.moments))
        if first_seat > len(self.names):
            raise Impossible("log_no_north")
        return {
            index: moment
            for index, moment in enumerate(self.moments)
            if seat_of(first_seat - 1, moment.place.number - 1, len(self.names)) in moment.seats
        }

    def asked(self, moment: Moment) -> Asked | None:
        house = self.here if moment.topic.is_comparison else self.played
        return Asked(moment.question, house) if moment.question else None


def review_log(data: bytes, house: HouseRules, say: Words) -> Review:
    """It may take a second, so keep it off the event loop."""
    try:
        game = read_log(data)
        here = house.changed({"players": len(game.names)})
        played = _rules_of(game, here)
        found = review(game, played.rules, here.rules)
    except InputError as error:
        _put_into_words(error.details, say)
        raise
    return Review(game.names, len(game.hands), played, here, bool(game.preset), found.moments, found.wins)


def _rules_of(game: Game, here: HouseRules) -> HouseRules:
    if not game.preset:
        return here.changed(game.options)
    return HouseRules(PRESETS.get(f"{game.preset}{len(game.names)}", PRESETS[game.preset])).changed(
        game.options
    )


def hand_name(say: Words, place: Place) -> str:
    name = say(f"replay.hand.{place.wind}", number=place.number)
    return say("replay.repeat", hand=name, honba=place.honba) if place.honba else name


def _put_into_words(details: dict[str, object], say: Words) -> None:
    if isinstance(place := details.get("place"), Place):
        details.update(hand=hand_name(say, place), turn=place.turn)
    if isinstance(cause := details.get("cause"), InputError):
        details["cause"] = say.error(cause)
