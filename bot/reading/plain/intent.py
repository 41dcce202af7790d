"""What a story asks."""

from bot.reading.plain import verbs
from bot.reading.plain.story import Story
from bot.reading.plain.verbs import Verb
from rules.errors import Ambiguous
from rules.events import Act
from rules.questions import Extra
from rules.tiles import COPIES, distinct


def commands_for(story: Story) -> list[str]:
    """The commands that the words ask for; more than one if they ask for several things."""
    commands = {str(Act.RIICHI): "riichi"} | dict.fromkeys(verbs.KANS, "kan")
    commands |= dict.fromkeys(verbs.WINS, _about_winning(story))
    asked = [fact for fact in story.questions if fact.asked]
    if other := next((fact for fact in asked if fact.verb not in commands), None):
        raise Ambiguous("read.plain.no_command", spot=other.word.text)
    return list(dict.fromkeys(commands[fact.verb] for fact in asked)) or [_likeliest(story)]


def _has_winning_tile(story: Story) -> bool:
    facts = (*story.moves, *story.questions)
    named = any(fact.tiles for fact in facts if fact.verb not in (Verb.WAITS, Verb.LETS_PASS))
    passed = bool(story.moves) and story.moves[-1].verb == Verb.LETS_PASS
    claimed = any(fact.tiles for fact in story.questions if fact.verb in verbs.WINS)
    return claimed or bool(story.loose) or not story.hand.is_resting or (named and not passed)


def _about_winning(story: Story) -> str:
    """With no tile to win on, "why can't I ron?" is about what is there: furiten, or the waits."""
    said = {fact.verb for fact in story.questions}
    if _has_winning_tile(story):
        return "win"
    if Verb.FURITEN in said or story.discards or story.moves:
        return "furiten"
    return "win" if said & {Act.RON, Act.TSUMO, Verb.VALUE} and Verb.WAITS not in said else "waits"


def _likeliest(story: Story) -> str:
    """Where no "may I" points at an act, the first topic of these that the words touch."""
    said = {fact.verb for fact in story.questions}
    told = {move.verb for move in story.moves}
    claims = _has_winning_tile(story) and said & {Act.RON, Act.TSUMO}
    last = story.moves[-1] if story.moves else None
    drawn = distinct(last.tiles) if last and last.verb == Act.DRAW else ()
    on_offer = story.waits & set(drawn) or (last and not last.is_mine)
    fourth = any(len(story.hand.copies(tile)) + story.hand.is_resting == COPIES for tile in drawn)
    topics = (
        (
            "win",
            Verb.VALUE in said or any(it.verb == Extra.IPPATSU and it.in_question for it in story.extras),
        ),
        ("kan", said & verbs.KANS),
        ("riichi", {Act.RIICHI, Verb.FURITEN} <= said and not (story.hand.is_resting or story.held.apart)),
        ("furiten", Verb.FURITEN in said),
        ("waits", said & {Verb.WAITS, Act.NOTEN} and not claims),
        (_about_winning(story), said & verbs.WINS or story.extras or story.dora or on_offer),
        ("kan", fourth and story.setting.options.get("riichi") == "true"),
        ("riichi", Act.RIICHI in said | told or "points" in story.setting.options),
        ("furiten", Verb.LETS_PASS in told),
    )
    return next((command for command, touched in topics if touched), "waits")
