"""What a story asks."""

from bot.parsing.plain import verbs
from bot.parsing.plain.story.story import Story
from bot.parsing.plain.verbs import Verb
from rules.core.errors import Ambiguous
from rules.core.events import Act
from rules.core.tiles import COPIES, distinct
from rules.rulings.questions import Extra

_TOPICS: dict[str, str] = {Verb.FURITEN: "furiten", Verb.VALUE: "win"}
_BESIDE_RIICHI = verbs.TOPICS | {Act.RIICHI}
# The topics that a command's answer covers too.
_COVERS = {"win": ("furiten",), "riichi": ("furiten",), "furiten": ("win",)}


def commands_for(story: Story) -> list[str]:
    """The commands that the words ask for: several if they ask several things, none if we cannot tell."""
    commands = {str(Act.RIICHI): "riichi"} | dict.fromkeys(verbs.KANS, "kan")
    commands |= dict.fromkeys(verbs.WINS, _about_winning(story))
    asked = [fact for fact in story.questions if fact.asked]
    if other := next((fact for fact in asked if fact.verb not in commands), None):
        raise Ambiguous("read.plain.no_command", spot=other.word.text)
    found = [commands[fact.verb] for fact in asked] or _likeliest(story)
    covered = {topic for command in found for topic in _COVERS.get(command, ())}
    also = [
        _TOPICS[it.verb] for it in story.questions if it.in_question and not it.denied and it.verb in _TOPICS
    ]
    return list(dict.fromkeys([*found, *(topic for topic in also if topic not in covered)]))


def commands_that_fit(story: Story) -> list[str]:
    """What may be asked about these tiles."""
    fits = {
        "waits": True,
        "riichi": not story.hand.is_resting or any(move.verb == Act.DRAW for move in story.moves),
        "kan": story.may_kan,
        "furiten": story.hand.is_resting,
        "win": _has_winning_tile(story),
    }
    return [command for command, it_fits in fits.items() if it_fits]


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
    if Verb.FURITEN in said or story.discards or any(it.tiles or it.is_mine for it in story.moves):
        return "furiten"
    return "win" if said & {Act.RON, Act.TSUMO, Verb.VALUE} and Verb.WAITS not in said else "waits"


def _likeliest(story: Story) -> list[str]:
    """Where no "may I" points at an act, the first topic of these that the words touch.

    A topic that is only mentioned or implied does not count if the question is in words that we do not know.
    """
    said = {fact.verb for fact in story.questions}
    heard = {it.verb for it in story.questions if it.in_question or not story.sentence.unknown_question}
    all_known = not story.sentence.unknown_words
    told = {move.verb for move in story.moves if all_known}
    in_question = {it.verb for it in story.questions if it.in_question}
    claims = _has_winning_tile(story) and (said & {Act.RON, Act.TSUMO} or in_question == {Verb.WINS})
    last = story.moves[-1] if story.moves else None
    drawn = distinct(last.tiles) if last and last.verb == Act.DRAW else ()
    on_offer = last and (story.waits & set(distinct(last.tiles)) if drawn or not last.is_mine else ())
    circumstances = not story.sentence.unknown_question and (story.extras or story.dora)
    fourth = any(len(story.hand.copies(tile)) + story.hand.is_resting == COPIES for tile in drawn)
    ippatsu = any(it.verb == Extra.IPPATSU and it.in_question for it in story.extras)
    # In "I am furiten; does a tsumo count?" the furiten is only what the asker knows already.
    furiten_known = Verb.FURITEN not in in_question and in_question & {*verbs.WINS, Act.RIICHI}
    topics = (
        ("riichi", Act.RIICHI in heard and said <= _BESIDE_RIICHI and story.must_discard),
        ("win", any(it.verb == Verb.VALUE and not it.denied for it in story.questions) or ippatsu),
        ("kan", said & verbs.KANS and (story.may_kan or not (Verb.WAITS in said or story.extras))),
        ("furiten", Verb.FURITEN in said and not furiten_known),
        ("waits", heard & {Verb.WAITS, Act.NOTEN} and not claims),
        (_about_winning(story), said & {*verbs.WINS, Verb.VALUE} or circumstances or on_offer),
        ("kan", fourth and story.setting.options.get("riichi") == "true"),
        ("riichi", Act.RIICHI in heard | told or (all_known and "points" in story.setting.options)),
        ("furiten", Verb.LETS_PASS in told),
        ("waits", all_known and (not last or last.is_mine)),
    )
    return [command for command, touched in topics if touched][:1]
