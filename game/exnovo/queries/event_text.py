"""What an event's action tells the players to do, put together from whole clauses in the infinitive."""

from game.core.text import Text, either, msg, sentence
from game.exnovo.systems.choosing import Change, changes_in_words
from game.exnovo.systems.event_actions import Node, branches, events
from game.exnovo.systems.power import WHO

_STEPS = {
    "skipGrowth": msg("the city does not grow this turn"),
    "rename": msg("it takes a new name"),
    "nothing": msg("nothing changes on the map"),
    "rollTwo": msg("roll two more events and play both"),
}


def event_rolls() -> list[int]:
    return sorted(events())


def action_of(event: int) -> Text:
    """`Remove a district, then you may add a faction from outside.`"""
    return sentence(_clause(events()[event]))


def _clause(node: Node) -> Text:
    match node.op:
        case "all":
            clause = _clause(node.of[0])
            for part in node.of[1:]:
                # Translators: {first}, {second}, {task} and {choices} are whole clauses, such as "add a landmark".
                clause = msg("{first}, then {second}", first=clause, second=_clause(part))
            return clause
        case "one":
            return _shared(node.of) or either(map(_clause, node.of))
        case "some":
            return msg("{choices}, or both", choices=either(map(_clause, node.of)))
        case "opt":
            return msg("you may {task}", task=_clause(node.body))
        case "times":
            return msg("{task}, twice", task=_clause(node.body))
        case "atLeast":
            return msg("{task}, at least twice", task=_clause(node.body))
    if change := _change(node):
        return changes_in_words([change])
    return _STEPS.get(node.op) or branches(node)[0].act.words


def _change(node: Node) -> tuple[str, Text] | None:
    if node.what == "any":
        return node.op, msg("anything with great drama") if node.dramatic else msg("anything")
    act = branches(node)[0].act if node.what else None
    return (act.verb, act.thing) if isinstance(act, Change) else None


def _shared(choices: tuple[Node, ...]) -> Text:
    """Two choices share their words where they can: `add or remove a resource`, `add a landmark or a resource`."""
    if len(choices) != 2:
        return ""
    first, second = choices
    if (first.op, second.op) == ("gain", "lose") and first.who == second.who:
        return msg("let {faction} gain or lose power", faction=WHO[first.who])
    changes = [change for change in map(_change, choices) if change]
    return changes_in_words(changes) if len(changes) == 2 else ""
