"""From the bytes of a log to its review, under the right rules."""

from dataclasses import dataclass

from bot.parsing.asked import Asked
from bot.text.phrasebook import Phrasebook
from config.presets import PRESETS, HouseRules
from rules.core.errors import Impossible, InputError
from rules.core.tiles import Seat, seats
from rules.logs.files import read_log
from rules.logs.ledger import Ledger
from rules.logs.model import Game, Position, Stop, seat_of
from rules.logs.moments import Moment, RuledWin
from rules.logs.review import review


@dataclass(frozen=True, slots=True)
class Review:
    """The game was `played` by these rules, and is compared with those of the `house`.

    `hidden` are the first seats of the players whose tiles the log hides in some hand.
    """

    names: tuple[str, ...]
    played: HouseRules
    house: HouseRules
    rules_from_log: bool
    moments: list[Moment]
    wins: list[RuledWin]
    ledger: Ledger
    hidden: tuple[Seat, ...]
    stops: Stop | None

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

    def rules_for(self, moment: Moment) -> HouseRules:
        return self.here if moment.topic.is_comparison else self.played

    def asked(self, moment: Moment) -> Asked | None:
        return Asked(moment.question, self.rules_for(moment)) if moment.question else None


def review_log(data: bytes, house: HouseRules, say: Phrasebook) -> list[Review]:
    """One for each game in the file. It may take a second, so keep it off the event loop."""
    try:
        return [review_game(game, house) for game in read_log(data)]
    except InputError as error:
        _put_into_words(error.details, say)
        raise


def review_game(game: Game, house: HouseRules) -> Review:
    players = len(game.names)
    here = _seated(house, players)
    played = _rules_of(game, here)
    found, ledger = review(game, played.rules, here.rules)
    hidden = tuple(
        seat
        for seat in seats(players)
        if any(seat_of(seat - 1, hand.dealer, players) not in hand.dealt for hand in game.hands)
    )
    from_log = bool(game.preset)
    return Review(game.names, played, house, from_log, found.moments, found.wins, ledger, hidden, game.stops)


def _seated(house: HouseRules, players: int) -> HouseRules:
    return house.changed({"players": players})


def _rules_of(game: Game, here: HouseRules) -> HouseRules:
    if not game.preset:
        return here.changed(game.options)
    preset = PRESETS.get(f"{game.preset}{len(game.names)}", PRESETS[game.preset])
    return HouseRules(preset).changed(game.options)


def hand_name(say: Phrasebook, place: Position) -> str:
    name = say(f"final.hand.{place.wind}", number=place.number)
    return say("replay.repeat", hand=name, honba=place.honba) if place.honba else name


def _put_into_words(details: dict[str, object], say: Phrasebook) -> None:
    if isinstance(place := details.get("place"), Position):
        details.update(hand=hand_name(say, place), turn=place.turn)
    if isinstance(cause := details.get("cause"), InputError):
        details["cause"] = say.error(cause)
