"""X25: the events file, turned into tasks and steps."""

from functools import cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.core.assets import ASSETS
from game.core.pending import Step
from game.core.world import Pending, World
from game.exnovo.components import LETTER, Turn
from game.exnovo.systems import districts, factions, land, power, resources, terrain_and_landmarks
from game.exnovo.systems.choosing import Act, Branch, Task


class Node(Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    op: str
    of: tuple["Node", ...] = ()
    do: "Node | None" = None
    n: int = 1
    what: str = ""
    mode: str = ""
    who: str = ""
    dramatic: bool = False
    until_leading: bool = False

    @property
    def body(self) -> "Node":
        assert self.do is not None
        return self.do


class SkipGrowth(Step, frozen=True):
    def run(self, world: World) -> None:
        world.set(replace(world.the(Turn), may_grow=False))


_STEPS: dict[str, tuple[Step, ...]] = {
    "skipGrowth": (SkipGrowth(),),
    "rename": (factions.Rename(),),
    "nothing": (),
    "rollTwo": (),  # development rolls them, and a second one counts as nothing
}


@cache
def events() -> dict[int, Node]:
    return msgspec.json.decode((ASSETS / "exnovo" / "events.json").read_bytes(), type=dict[int, Node])


@cache
def program(event: int) -> tuple[Pending, ...]:
    return _compiled(events()[event])


def _compiled(node: Node) -> tuple[Pending, ...]:
    match node.op:
        case "all":
            return tuple(entry for part in node.of for entry in _compiled(part))
        case "times":
            return _compiled(node.body) * node.n
        case "atLeast":
            return (*_compiled(node.body) * node.n, Task(branches(node.body), optional=True, repeats=True))
        case "opt":
            return (Task(branches(node.body), optional=True),)
    return _STEPS[node.op] if node.op in _STEPS else (Task(branches(node), otherwise=ANYTHING),)


def branches(node: Node) -> tuple[Branch, ...]:
    """Every way in which the node can begin."""
    match node.op:
        case "one":
            return tuple(dict.fromkeys(branch for part in node.of for branch in branches(part)))
        case "all":
            return _followed(node.of[0], node.of[1:])
        case "some":
            rests = [tuple(Node("opt", do=part) for part in node.of[n + 1 :]) for n in range(len(node.of))]
            return tuple(
                branch for first, rest in zip(node.of, rests, strict=True) for branch in _followed(first, rest)
            )
    sorts = LETTER if node.what == "any" else [node.what]
    return tuple(Branch(act) for what in sorts for act in _acts(node, what))


def _followed(first: Node, rest: tuple[Node, ...]) -> tuple[Branch, ...]:
    then = _compiled(Node("all", rest))
    return tuple(Branch(branch.act, branch.then + then) for branch in branches(first))


def _acts(node: Node, what: str) -> tuple[Act, ...]:
    if node.op == "add":
        instead = [*([districts.Densify()] if what == "district" else []), terrain_and_landmarks.Transforming(what)]
        return _adding(what, node.mode), *(() if node.mode else instead)
    if node.op == "remove":
        special = {"resource": resources.RemoveResource(), "district": districts.RemoveDistrict()}
        return ({**special, "faction": factions.RemoveFaction()}.get(what) or terrain_and_landmarks.RemoveMark(what),)
    is_faction = what == "faction"
    acts = {
        "transform": terrain_and_landmarks.Transforming(what),
        "gain": power.GainPower(node.who, node.until_leading),
        "lose": power.LosePower(node.who),
        "densify": districts.Densify(node.n),
        "thin": districts.ThinDistrict(),
        "relocate": districts.MovePeople(),
        "split": factions.SplitFaction() if is_faction else districts.SplitDistrict(),
        "merge": factions.MergeFactions() if is_faction else districts.MergeDistricts(),
        "draw": terrain_and_landmarks.SpecialLandmark(what),
        "expandMap": land.ExpandMap(),
        "voidRegion": land.VoidRegion(),
    }
    return (acts[node.op],)


def _adding(what: str, mode: str) -> Act:
    match what:
        case "resource":
            return resources.NewResource(related=mode == "related")
        case "district":
            return districts.NewDistrict(mode)
        case "faction":
            return factions.NewFaction(external=mode == "external")
    return terrain_and_landmarks.NewMark(what)


ANYTHING = branches(Node("one", (Node("add", what="any"), Node("remove", what="any"))))
