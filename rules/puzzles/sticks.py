"""Who takes the sticks?"""

from collections import Counter
from functools import partial

from rules.events import Act
from rules.puzzles.dealer import Dealer, need
from rules.puzzles.model import Choice, Level, choice
from rules.puzzles.story import Story
from rules.puzzles.trap import Trap
from rules.questions import TableQuestion
from rules.ruleset import Ruleset
from rules.table import rule_table
from rules.tiles import Seat

HOUSE_OPTIONS = ("sticks_go_to",)
FIRST_PLACE = ("first_place",)
MOST_CHOICES = 4


def solve(question: TableQuestion, rules: Ruleset) -> Choice:
    """A seat for each stick that it takes."""
    ruling = rule_table(question, rules)
    need(ruling.ending and not ruling.fouls)
    return FIRST_PLACE if (ruling.leftover,) == FIRST_PLACE else _shares(Counter(ruling.sticks_won))


def _shares(won: Counter[Seat]) -> Choice:
    return choice(sorted(won.elements()))


def offer(question: TableQuestion, right: Choice, dealer: Dealer) -> list[Choice]:
    """The ways in which people think that sticks are shared out."""
    declared = [event.seat for event in question.events if event.act is Act.RIICHI and event.seat]
    claimed = [event.seat for event in question.events if event.act in (Act.RON, Act.TSUMO) and event.seat]
    total = len(declared) + (question.sticks or 0)
    if not claimed:
        return [(), _shares(Counter(declared)), FIRST_PLACE]
    if len(claimed) == 1:
        lowest = max(0, len(right) - dealer.rng.randrange(MOST_CHOICES))
        return [choice(claimed * count) for count in range(lowest, lowest + MOST_CHOICES)]
    count = len(right) or total
    own = Counter(seat for seat in claimed if seat in declared)
    alone = {choice([seat] * count) for seat in claimed}
    shared = {_shares(own + Counter({seat: count - own.total()})) for seat in claimed}
    others = {choice([seat] * (count + dealer.pick((-1, 1)))) for seat in claimed} | {()}
    wrong = [it for ways in (alone | shared, others) for it in dealer.shuffled(sorted(ways)) if it != right]
    return sorted([right, *list(dict.fromkeys(wrong))[: MOST_CHOICES - 1]], key=lambda it: (len(it), it))


def _story(dealer: Dealer, riichi: int) -> Story:
    """So many players declare riichi, among quiet turns and the odd call."""
    story = Story(dealer)
    for seat in sorted(
        dealer.shuffled(story.seats)[:riichi], key=lambda it: (it - story.turn) % story.players
    ):
        story.until(seat)
        story.discard(act=Act.RIICHI)
    if riichi < story.players - 1 and dealer.chance(0.3):
        story.call()
        story.discard()
    story.play(dealer.rng.randrange(3))
    return story


def _ron(story: Story, claims: int, act: Act = Act.DISCARD) -> None:
    """On a tile that has not gone by, which would have left the winners furiten."""
    story.avoid.update(event.tile.plain for event in story.events if event.tile)
    claimants = story.dealer.shuffled(story.others())[:claims]
    story.discard(act=act)
    for seat in claimants:
        story.tell(Act.RON, seat)


def _ask(story: Story, least_carried: int = 0) -> TableQuestion:
    """Sticks are carried only over draws, each of which adds a honba."""
    rng = story.dealer.rng
    sticks = rng.randint(least_carried, 3)
    return TableQuestion(tuple(story.events), sticks=sticks, honba=rng.randint(bool(sticks), 3))


def _one_winner(dealer: Dealer) -> TableQuestion:
    story = _story(dealer, dealer.rng.randint(1, dealer.rules.players - 1))
    if dealer.chance(0.65):
        _ron(story, 1)
    else:
        story.tell(Act.TSUMO, story.turn)
    return _ask(story)


def _draw(dealer: Dealer, *, last_hand: bool = False) -> TableQuestion:
    story = _story(dealer, dealer.rng.randint(1, 2))
    # Every rule allows a riichi with a full go-around still to come.
    story.play(story.players)
    story.tell(Act.WALL_ENDS)
    if last_hand:
        story.tell(Act.GAME_ENDS)
    return _ask(story)


def _declaration(claims: int, dealer: Dealer) -> TableQuestion:
    """The declaration tile is won on, or only the tile after it."""
    story = _story(dealer, dealer.rng.randint(claims - 1, dealer.rules.players - 2))
    if dealer.chance(0.7):
        _ron(story, claims, Act.RIICHI)
    else:
        story.discard(act=Act.RIICHI)
        _ron(story, claims)
    return _ask(story)


def _declaration_called(dealer: Dealer) -> TableQuestion:
    story = _story(dealer, dealer.rng.randint(0, dealer.rules.players - 3))
    story.call(act=Act.RIICHI)
    _ron(story, 1)
    return _ask(story)


def _several_rons(claims: int, dealer: Dealer) -> TableQuestion:
    story = _story(dealer, dealer.rng.randint(1, dealer.rules.players - 1))
    _ron(story, claims)
    return _ask(story)


def _fourth_riichi(dealer: Dealer) -> TableQuestion:
    story = _story(dealer, 3)
    story.until(next(seat for seat in story.seats if seat not in story.in_riichi))
    if dealer.chance(0.7):
        _ron(story, dealer.pick((1, 1, 2)), Act.RIICHI)
    else:
        story.discard(act=Act.RIICHI)
        if dealer.rules.four_riichi_aborts:
            story.tell(Act.PASS)
        else:
            _ron(story, 1)
    return _ask(story)


def _four_players(rules: Ruleset) -> bool:
    return rules.players == 4


_SEVERAL = ("multiple_ron", "multiple_ron_sticks")
TRAPS = (
    Trap("one_winner", Level.EASY, _one_winner),
    Trap("exhaustive_draw", Level.EASY, _draw),
    Trap("declaration_ronned", Level.MEDIUM, partial(_declaration, 1), ("stick_paid",)),
    Trap("declaration_called", Level.MEDIUM, _declaration_called),
    Trap("double_ron", Level.MEDIUM, partial(_several_rons, 2), _SEVERAL),
    Trap("last_hand", Level.MEDIUM, partial(_draw, last_hand=True), ("leftover_sticks",)),
    Trap("double_ron_on_riichi", Level.HARD, partial(_declaration, 2), (*_SEVERAL, "stick_paid")),
    Trap("triple_ron", Level.HARD, partial(_several_rons, 3), _SEVERAL, _four_players),
    Trap(
        "fourth_riichi",
        Level.HARD,
        _fourth_riichi,
        (*_SEVERAL, "stick_paid", "four_riichi_aborts"),
        _four_players,
    ),
)
