"""A question that works for each rules command, shown after bad input and in the help."""

EXAMPLES = {
    "waits": "/waits hand:2223456m234p789s",
    "riichi": "/riichi hand:123m456p789s11223z",
    "kan": "/kan hand:1112444p111222z tile:1p riichi:true",
    "furiten": "/furiten hand:34m456p789s11177z discards:9p2m",
    "win": "/win hand:34m456p789s11777z tile:5m by:tsumo",
    "table": "/table events:east riichi 1z, south pons 1z",
}
