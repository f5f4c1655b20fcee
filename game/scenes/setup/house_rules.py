"""Each game's house rules as the set-up needs them: read, checked against what was chosen, and explained."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from ...files import BadFile
from ...i18n import N_, _
from ...store.documents import HouseRules
from ..catalogue import presentations
from ..frames.presentation import HouseRule

# By the key of a switch or a helper that does not explain itself.
_EXPLANATIONS = {
    "equal_turns": N_("When someone reaches the target, the round is played to its end."),
    "coach": N_("Gives advice on your turn. The game is marked as played with hints."),
    "auto_race": N_("Rolls your race dice for you, so there is no need to tap fast."),
    "remind": N_("Speaks up once if you could have placed more dice."),
}
_TITLES = {"board": N_("Board"), "deck": N_("Deck")}  # of the rules that have no label


def title_of(rule: HouseRule) -> str:
    return _(rule.label or _TITLES.get(rule.key, rule.key))


def explanation(key: str) -> str:
    return _(_EXPLANATIONS[key]) if key in _EXPLANATIONS else ""


def read_rules(report: Callable[[BadFile], None]) -> Mapping[str, Sequence[HouseRule]]:
    """By game. It reads the level files."""
    return {
        name: [rule for rule in presentation.house_rules(report) if not rule.by_seat]
        for name, presentation in presentations().items()
    }


def options_from(game: str, rules: Sequence[HouseRule], chosen: HouseRules) -> Struct:
    """Without handicaps, which are added last."""
    presentation = presentations()[game]
    values = {rule.key: () if rule.by_seat else rule.value(chosen) for rule in rules}
    return presentation.options(values) if presentation.options else presentation.game.options()


def forget_what_is_gone(rules: Sequence[HouseRule], chosen: HouseRules) -> str:
    """Drops choices that are no longer on offer, such as a deleted board, and returns words about them."""
    gone = [
        (rule, chosen.pop(rule.key))
        for rule in rules
        if chosen.get(rule.key, rule.values[0]) not in rule.values
    ]
    words = _("“{old}” is not here any more, so {new} is chosen instead.")
    return " ".join(words.format(old=old, new=(rule.show or str)(rule.value(chosen))) for rule, old in gone)
