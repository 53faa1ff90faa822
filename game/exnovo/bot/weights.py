"""The numbers behind the AI's choices. A move's appeal is a sum of these, and luck adds up to `randomness` to it."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    randomness: float

    # Pace
    enough_events: int = 16
    """Where it ends an open-ended game."""
    growth_haste: float = 1.15
    """Above 1, so that little growth is left for topping out."""
    districts_per_citizen: float = 0.55

    # What the event's lore speaks of
    told_addition: float = 1.5
    told_transformation: float = 3
    told_loss: float = 0.5
    told_fall: float = 3.5
    told_role: float = 1
    """For a faction that gains or loses."""
    told_victim: float = 2.5
    motif: float = 1

    # Adding and skipping
    skip: float = 1
    skip_a_loss: float = 2
    landmark: float = 0.3
    works: float = 0.6
    works_with_motif: float = 1.1
    faction_too_many: float = 2.5
    wanted_district: float = 1
    unwanted_district: float = -0.5

    # Removing
    remove_landmark: float = 1.0
    remove_resource: float = 0.8
    remove_district: float = 0.5
    remove_terrain: float = -1.5
    remove_faction: float = -1.5
    named_by_hand: float = -6
    lie_of_the_land: float = 5
    remnant: float = 4
    line_landmark: float = 1.5
    faction_landmark: float = 1
    whole_district: float = 1
    whole_first_district: float = 4
    faction_token: float = 0.4
    last_factions: float = 2
    last_resource: float = 1.5
    spent_token: float = 0.4
    enough_remnants: int = 3
    tidy_removal: float = 1
    needless_clean_removal: float = -9
    void_per_km: float = 3

    # Growing
    spillover: float = 6
    just_thinned: float = 3

    # Power
    new_faction_gains: float = 4
    gain_per_feud: float = 0.2
    gain_per_token_held: float = 0.2
    outsider_gains: float = 1
    ending_a_faction: float = -2
    loss_per_token_held: float = 0.5
    enough_tokens: float = 0.8
    take_from_map: float = 1.8
    each_token_from_map: float = 0.35
    give_to_map: float = 0.7
    old_rival: float = 0.7
    last_token: float = 0.7
    each_token_between_factions: float = 0.6


LEVELS = {"easy": Weights(2.0), "normal": Weights(1.0), "hard": Weights(0.7)}
