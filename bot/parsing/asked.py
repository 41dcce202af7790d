"""A question together with the rules that it is put under."""

from dataclasses import dataclass

from config.presets import HouseRules
from rules.rulings.questions import Question


@dataclass(frozen=True, slots=True)
class Asked:
    """`remarks` are catalogue keys for what the reader took for granted, which the answer must say."""

    question: Question
    house: HouseRules
    remarks: tuple[str, ...] = ()
