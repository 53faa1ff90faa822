"""A playtest's report as text."""

from collections.abc import Iterator, Mapping
from typing import Any

from game import catalog

Data = Mapping[str, Any]
_CONTEST = {
    "half_time": ("the half-time leader wins", True),
    "lead_changes": ("lead changes in a game, mean", False),
    "runner_up": ("the runner-up against the winner, median", True),
    "alike": ("seeds that end alike in three plays", True),
}


def as_text(report: Data) -> str:
    rules = catalog.find(report["game"]).rules
    defaults = {option.name: option.default for option in rules.options}
    changed = [f"{name}={str(value).lower()}" for name, value in report["options"].items() if value != defaults[name]]
    lines = [
        f"{rules.title}, {report['seats']} seats, {', '.join(changed) or 'default options'}",
        f"{report['games']} games for each figure from seed {report['seed']}, with the 95% interval and the sample",
    ]
    for heading, rows in _sections(report):
        if rows:
            lines += ["", heading, *rows]
    return "\n".join(lines)


def _sections(report: Data) -> Iterator[tuple[str, list[str]]]:
    if "by_seat" in report:
        seats = [_row(f"seat {seat}", figure) for seat, figure in enumerate(report["by_seat"])]
        yield f"Score by seat, where {report['fair_share']:.0%} is fair", seats
        yield "Score by set-up", [_row(label, figure) for label, figure in report["by_set_up"].items()]
        contest = report["contest"]
        yield (
            "Contest",
            [_row(label, contest[key], share) for key, (label, share) in _CONTEST.items() if key in contest],
        )
        length = report["length"]
        yield "Length, median", [_row("rounds", length["stages"], False), _row("moves", length["moves"], False)]
        openings = report["openings"]
        yield "Openings", [_row(f"the commonest of {openings['different']}", openings["commonest"])]
        yield "This game's own figures", [_measure(label, figure) for label, figure in report["measures"].items()]
        heading = f"{'Use':<28}{'times a game':<24}{'in games':<24}by winners"
        yield heading, [_usage(kind, use) for kind, use in report["usage"].items()]
    yield "Levels", [_duel(f"{duel['player']} against {duel['rival']}", duel) for duel in report["ladder"]]
    yield "Simple plans against hard", [_duel(duel["player"], duel) for duel in report["plans"]]


def _figure(figure: Data, is_share: bool = True) -> str:
    value, low, high = (figure[key] for key in ("value", "low", "high"))
    if is_share:
        return f"{value:.1%} ({100 * low:.0f} to {100 * high:.0f})"
    return f"{round(value, 1):g} ({round(low, 1):g} to {round(high, 1):g})"


def _row(label: str, figure: Data, is_share: bool = True) -> str:
    return f"  {label:<48} {_figure(figure, is_share):<23}{figure['sample']:>5}"


def _measure(label: str, figure: Data) -> str:
    return _row(label, figure) if figure["kind"] == "share" else _row(f"{label}, median", figure, False)


def _usage(kind: str, use: Data) -> str:
    return f"  {kind:<25} {_figure(use['per_game'], False):<24}{_figure(use['games']):<24}{_figure(use['winners'])}"


def _duel(label: str, duel: Data) -> str:
    first, second = duel["first"]["value"], duel["second"]["value"]
    return f"{_row(label, duel['score'])}   {first:.0%} from seat 0, {second:.0%} from seat 1"
