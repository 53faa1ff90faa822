"""The player's preferences."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from game.session.stored import StoredFile

Pixels = Annotated[int, Meta(ge=1, le=32_768)]


class Settings(StoredFile, frozen=True, kw_only=True):
    file_name: ClassVar[str] = "settings.json"

    sound: Literal["off", "quiet", "normal"] = "normal"
    ai_speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    text_size: Literal["normal", "large", "larger", "largest"] = "normal"
    high_contrast: bool = False
    plain_lettering: bool = False
    reduced_motion: bool = False
    real_dice: bool = False
    window: tuple[Pixels, Pixels] = (1600, 900)
    full_screen: bool = False
    language: Annotated[str, Meta(max_length=20)] = ""
    """A code such as `de`. Without one, the system's language is followed."""
