"""A question for each rules command that works under every preset, for the help and after bad input."""

EXAMPLES = {
    "waits": "/waits hand:2223456p234789s",
    "riichi": "/riichi hand:123456p789s11223z",
    "kan": "/kan hand:1112444p111222z tile:1p riichi:true",
    "furiten": "/furiten hand:34p456789s11177z discards:9m2p",
    "win": "/win hand:34p456789s11777z tile:5p by:tsumo",
    "table": "/table events:east riichi 1z, south pons 1z",
    "points": "/points han:3 fu:30",
    "final": "/final scores:42300 31000 18700 8000 rules:tenhou",
}


def example_for(text: str) -> str:
    """The example of the command that this text tries to be, or else the simplest."""
    return next((EXAMPLES[name] for name in EXAMPLES if f"/{name}" in text), EXAMPLES["waits"])
