"""What is asked about a hand."""

from bot.parsing.plain.filling import apply, outcomes
from bot.parsing.plain.slots import Slots
from bot.parsing.plain.word import Word

# What a command's answer settles besides its own question.
_COVERS = {"win": "furiten waits", "riichi": "furiten waits", "kan": "waits", "furiten": "waits", "waits": ""}
_LIKELIEST = ("value", "kan", "furiten", "win", "waits", "riichi")


def commands_asked(slots: Slots, usual: str | None) -> tuple[list[str], int]:
    """The commands that may be meant, and how many of them, from the first, the words ask for.

    `usual` holds unless the words ask something else.
    """
    apply("winning_tile", slots)
    first = {word: topic for topic, word in reversed(list(outcomes("topic", slots)))}
    topics = [(first[word], word) for word in slots.words if first.get(word)]
    asked, questioned = _asked(topics, slots, usual)
    also = [it for it in questioned if it in ("value", "furiten")]
    told = [] if usual else [topic for topic, it in topics if it.fits("-not") or topic == "furiten"]
    found = [*asked, *also] if asked else sorted(questioned or told, key=_LIKELIEST.index)[:1]
    fitting = [] if asked or questioned or usual else [it for it, _ in outcomes("fitting", slots)]
    if not (found or usual):
        return list(dict.fromkeys([next(outcomes("implied", slots))[0], *fitting])), 0
    commands = ["win" if it == "value" else it for it in found or [usual or ""]]
    commands = [it for it in commands if not any(it in _COVERS[other] for other in commands)]
    if not (usual or "value" in found) and any(outcomes("means_furiten", slots)):
        commands = ["furiten" if it == "win" else it for it in commands]
    last = [topic for topic, _ in topics[-1:] if topic not in ("value", "riichi")]
    return list(dict.fromkeys([*commands, *last, *fitting])), len(set(commands))


def _asked(topics: list[tuple[str, Word]], slots: Slots, usual: str | None) -> tuple[list[str], list[str]]:
    """The topics of "may I?" and "why?", and those that stand in a question at all."""
    modal = [(topic, it) for topic, it in topics if it.fits("+can|ok|why") and topic != "waits"]
    # Of several, one that ends in a question mark is what is asked. The others only set the scene.
    pointed = [topic for topic, it in topics if it.fits("+pointed")]
    acts = set(pointed) - {"waits", "value"}
    asked = [topic for topic, it in modal if it.fits("+pointed|why") or not acts]
    asked = asked or [topic for topic, it in modal if acts == {"furiten"} and (it.tiles or topic == "riichi")]
    questioned = pointed or [topic for topic, it in topics if it.fits("+question")]
    if usual:  # "And if I riichi?" changes a fact, and not the question.
        questioned = [it for it in questioned if it in ("value", "furiten", "waits")]
    which = slots.find("ask.which") and "win" in questioned and not slots.find("VALUE")
    if ("waits" in questioned or which) and not slots.told("+winning"):
        asked, questioned = (
            [it for it in each if it not in ("win", "value")] for each in (asked, questioned)
        )
        questioned.append("waits")
    return asked, questioned
