"""Why a finished game went as it did, where counting actions says it."""

from game.core.match import Match
from game.core.text import Text, msg
from game.uz.components import FARMERS, GOD, GameSettings, Powers
from game.uz.facts.deals import CLOSERS, HAND_SIZE
from game.uz.queries.progress import TURNS, actions_needed
from game.uz.systems.laying import LAYERS


def verdict(match: Match) -> Text:
    """Nothing, unless God won and the deal had left the farmers no action to spare. House rules undo that count."""
    if match.winners != (GOD,) or match.world.the(GameSettings).has_house_rules:
        return ""
    dealt, players = match.rewound(len(LAYERS) + HAND_SIZE).world, match.config.players
    closers = [card for card in CLOSERS if card in dealt.get(GOD, Powers).held]
    if len(closers) == len(CLOSERS) and not dealt.the(GameSettings).balanced:
        return msg("The deal gave God the tornado and the disease, which can shut the farmhouse day after day.")
    needed, left = actions_needed(dealt), TURNS - len(FARMERS) * len(closers)
    if needed < left:
        return ""
    if not players[GOD].is_human and any(player.is_human for player in players):
        return msg(
            "After the deal you needed {needed} actions, and God could leave you {left}.", needed=needed, left=left
        )
    return msg(
        "After the deal the farmers needed {needed} actions, and God could leave them {left}.", needed=needed, left=left
    )
