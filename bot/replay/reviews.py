"""From the bytes of a log to its review, under the right rules."""

from dataclasses import dataclass

from bot.parsing.asked import Asked
from bot.text.phrasebook import Phrasebook
from config.presets import PRESETS, HouseRules
from rules.core.errors import Impossible, InputError
from rules.core.tiles import Seat
from rules.logs.files import read_log
from rules.logs.model import Game, Position
from rules.logs.moments import Moment, RuledWin
from rules.logs.review import review


@dataclass(frozen=True, slots=True)
class Review:
    """The game was `played` by these rules, and is compared with those of the `house`."""

    names: tuple[str, ...]
    hands: int
    played: HouseRules
    house: HouseRules
    rules_from_log: bool
    moments: list[Moment]
    wins: list[RuledWin]

    @property
    def here(self) -> HouseRules:
        return _seated(self.house, len(self.names))

    def first_seat(self, place: Position, seat: Seat) -> Seat:
        """Seats move on with the deal, so a player is known by their seat in East 1."""
        return seat.after(len(self.names), place.number - 1)

    def name(self, first_seat: Seat) -> str:
        return self.names[first_seat - 1]

    def moments_of(self, first_seat: Seat | None) -> dict[int, Moment]:
        """One player's moments or everybody's, by their number in the whole list."""
        if first_seat and first_seat > len(self.names):
            raise Impossible("north_with_three")
        return {
            number: moment
            for number, moment in enumerate(self.moments, 1)
            if first_seat in (None, *(self.first_seat(moment.place, seat) for seat in moment.seats))
        }

    def asked(self, moment: Moment) -> Asked | None:
        house = self.here if moment.topic.is_comparison else self.played
        return Asked(moment.question, house) if moment.question else None


def review_log(data: bytes, house: HouseRules, say: Phrasebook) -> Review:
    """It may take a second, so keep it off the event loop."""
    try:
        return review_game(read_log(data), house)
    except InputError as error:
        _put_into_words(error.details, say)
        raise


def review_game(game: Game, house: HouseRules) -> Review:
    here = _seated(house, len(game.names))
    played = _rules_of(game, here)
    found = review(game, played.rules, here.rules)
    return Review(game.names, len(game.hands), played, house, bool(game.preset), found.moments, found.wins)


def _seated(house: HouseRules, players: int) -> HouseRules:
    return house.changed({"players": players})


def _rules_of(game: Game, here: HouseRules) -> HouseRules:
    if not game.preset:
        return here.changed(game.options)
    preset = PRESETS.get(f"{game.preset}{len(game.names)}", PRESETS[game.preset])
    return HouseRules(preset).changed(game.options)


def hand_name(say: Phrasebook, place: Position) -> str:
    name = say(f"replay.hand.{place.wind}", number=place.number)
    return say("replay.repeat", hand=name, honba=place.honba) if place.honba else name


def _put_into_words(details: dict[str, object], say: Phrasebook) -> None:
    if isinstance(place := details.get("place"), Position):
        details.update(hand=hand_name(say, place), turn=place.turn)
    if isinstance(cause := details.get("cause"), InputError):
        details["cause"] = say.error(cause)
