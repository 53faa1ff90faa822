"""The buttons under the chart."""

from functools import partial

from game.core.moves import END
from game.core.words import count, percent, sentence
from game.tuc.components import Round, Turn, War, realm
from game.tuc.facts.chart import IDS, NAMES, NUMBER, members
from game.tuc.moves import Research
from game.tuc.systems.research import research_chance, research_dice
from scenes.kit.controls import Tip
from scenes.kit.dialog import confirm
from scenes.kit.icons import icon
from scenes.kit.theme import SEAT_COLOURS
from scenes.kit.widgets import Action
from scenes.tuc import tips
from scenes.tuc.art.tokens import BLAST, FLASK, rocket
from scenes.tuc.input.helm import ATTACK, MOVE, RESEARCH, Helm


def buttons(helm: Helm, refusal: str) -> list[Action]:
    """`refusal` is why the turn cannot be ended now, which also rules out every order."""
    if helm.is_fighting:
        return [Action("stop", "Stop fighting", helm.cancel, "Esc", BLAST, "After this battle", main=True)]
    if helm.to_place > 1 and helm.host.view.can_move:
        return _batches(helm)
    return [make(helm, refusal) for make in (_attack, _research, _move, _end)]


def _batches(helm: Helm) -> list[Action]:
    left, handful, ship = helm.to_place, helm.handful, rocket(SEAT_COLOURS[helm.mover])
    whole = Action("batch:all", "All at once", partial(helm.set_batch, left), "A", ship, count(left, "troop"))
    single = Action("batch:one", "One by one", partial(helm.set_batch, 1), "1", ship, "Or right-click a planet")
    fewer = Action("batch:fewer", "Fewer", partial(helm.set_batch, handful - 1), "-", icon("minus"))
    more = Action("batch:more", "More", partial(helm.set_batch, handful + 1), "+", icon("plus"), other_keys=("=",))
    whole.selected, single.selected = handful == left, handful == 1 < left
    fewer.refusal = "A click already places one troop." * (handful == 1)
    more.refusal = "A click already places them all." * (handful == left)
    fewer.detail = "" if fewer.refusal else f"{handful - 1} a click"
    more.detail = "" if more.refusal else f"{handful + 1} a click"
    return [whole, single, fewer, more]


def _tool(helm: Helm, refusal: str, tool: str, label: str, key: str) -> Action:
    action = Action(f"tool:{tool}", label, partial(helm.choose_tool, tool), key, refusal=refusal)
    action.selected = helm.tool == tool
    return action


def _attack(helm: Helm, refusal: str) -> Action:
    action = _tool(helm, refusal, ATTACK, "Attack", "A")
    targets = {planet for way in helm.attacks.values() for planet in members(way.targets)}
    action.icon, action.tip = BLAST, Tip("Attack", ["One target a turn, from as many planets as can reach it."])
    if targets:
        action.detail = f"{count(len(targets), 'planet')} in reach"
    elif not action.refusal:
        is_past = helm.step == "move" or helm.host.view.world.the(Turn).attack
        action.refusal, action.detail = helm.why_no_attack(), "Over for this turn" if is_past else "None in reach"
    return action


def _research(helm: Helm, refusal: str) -> Action:
    action, view = _tool(helm, refusal, RESEARCH, "Research", "R"), helm.host.view
    action.icon = FLASK
    if experiments := helm.experiments:
        only = NUMBER[experiments[0].planet] if len(experiments) == 1 else None
        if only is not None:
            action.label, action.press = f"Research on {NAMES[only]}", partial(helm.host.play, *experiments)
        chance = percent(research_chance(research_dice(view.world, helm.mover)))
        action.detail = f"{chance} chance of +1 tech"
        action.tip = tips.about_research(view.world, only, can_attack=bool(helm.attacks))
    elif not action.refusal:
        is_past = helm.step == "move" or view.world.the(Turn).attack
        own = members(realm(view.world, helm.mover))[0]
        action.refusal = sentence(str(view.match.why_not(Research(IDS[own]))))
        action.detail = "Over for this turn" if is_past else "Nothing left to learn"
    return action


def _move(helm: Helm, refusal: str) -> Action:
    action = _tool(helm, refusal, MOVE, "Move troops", "M")
    action.icon = rocket(SEAT_COLOURS[helm.mover])
    action.tip = Tip("Move troops", ["Between your own planets, as the last part of a turn."])
    if helm.travels:
        action.detail = f"From {count(len(helm.travels), 'planet')}"
    elif not action.refusal:
        action.refusal = "A move needs troops or the character at tech 4 or more, and a planet of yours in reach."
        action.detail = "Nowhere to go"
    return action


def _wins_would_lapse(helm: Helm) -> bool:
    return bool(helm.attacks and helm.host.view.world.the(Turn).native_wins)


def _end_turn(helm: Helm) -> None:
    end = partial(helm.host.play, END)
    if helm.can_research:
        text = "You have neither researched nor attacked, and research risks nothing."
        confirm(helm.host.stack, "End the turn unused?", text, "End the turn", end)
    elif _wins_would_lapse(helm):
        text = "Wins against natives count only in this turn, and you can still fight on."
        confirm(helm.host.stack, "Give up your wins?", text, "End the turn", end)
    else:
        end()


def _end(helm: Helm, refusal: str) -> Action:
    view = helm.host.view
    action = Action("end", "End turn", partial(_end_turn, helm), refusal=refusal)
    action.main = helm.draft is None and not helm.can_research
    action.key, action.other_keys = ("Enter", ("E",)) if action.main else ("E", ())
    if not action.refusal:
        is_last = view.world.the(Round).number == view.world.the(War).rounds
        action.detail = "Your last turn" if is_last else "Pass to the next seat"
        if helm.can_research:
            action.detail = "Without research or attack"
        elif _wins_would_lapse(helm):
            action.detail = "Your wins will lapse"
    return action
