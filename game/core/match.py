"""One game being played: a world, the moves that led to it, and the loop that advances it."""

from collections.abc import Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, Optional

from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import mix, weighted_index
from game.core.contest import Contest
from game.core.errors import BadValue, IllegalMove, quoted
from game.core.events import CHANCE, ONLOOKER, Event
from game.core.files import write_whole
from game.core.moves import Move, notation, parse
from game.core.options import Options, resolve
from game.core.pending import Chance, Decision
from game.core.players import HUMAN, Player
from game.core.rules import Notes, Rules, ViewData, WordingContext
from game.core.savefile import FORMAT, SaveFile
from game.core.text import Text, msg
from game.core.world import World


class MoveRecord(NamedTuple):
    """One entry of the history, with all that it caused, automatic steps included."""

    seat: int
    move: Move
    events: tuple[Event, ...]


class MatchConfig(Struct, frozen=True):
    """What a match has besides its position and history. Clones share it, so it is replaced and never changed."""

    rules: Rules
    revision: int
    seats: int
    options: Options
    seed: int
    setup: Any
    players: tuple[Player, ...]
    notes: Notes
    scenery_seed: int
    """Seeds default annotations. Unlike the seed, an imagined match keeps it: it says nothing of the dice."""
    contest: Contest = Contest()


# Newest first, and shared by clones. Plain tuples, because one is made for every move.
_Chain = Optional[tuple["_Chain", int, Move, tuple[Event, ...]]]  # noqa: UP045


class Match:
    """docs/python.md lists the members that are published. The others serve the app and may change."""

    __slots__ = ("_chain", "_legal", "_luck", "_rolls", "config", "ply", "to_move", "world")

    def __init__(self, config: MatchConfig) -> None:
        self.config = config
        self.world = World()
        self.to_move: int | None = None
        """A seat, CHANCE, or None when the game is over."""
        self.ply = 0
        """How many moves have been given."""
        self._chain: _Chain = None
        self._legal: Sequence[Move] | None = ()
        """None while the moves of a Wide decision have not been asked for."""
        self._luck = mix(config.seed, 0)
        self._rolls = 0
        config.rules.start(self.world, config.seats, config.options, config.setup, config.revision)
        self._settle()

    @classmethod
    def new(cls, rules: Rules, seats: int, seed: int, options: Mapping[str, object]) -> "Match":
        """Raises ValueError for a bad number of seats, seed or option."""
        check_table(rules, seats, seed)
        resolved = resolve(rules.options, options)
        players = tuple(Player(name, HUMAN) for name in rules.default_names(seats))
        setup = rules.make_setup(seats, resolved, seed)
        notes, scenery_seed = rules.first_notes, scenery_seed_of(seed)
        return cls(MatchConfig(rules, rules.revision, seats, resolved, seed, setup, players, notes, scenery_seed))

    def legal(self) -> Sequence[Move]:
        """The moves open to whoever is to move, in a stable order. Empty when the game is over."""
        if self._legal is None:
            self._legal = tuple(self.world.pending[0].moves(self.world))  # type: ignore[attr-defined]
        return self._legal

    def apply(self, move: Move | str) -> None:
        """Plays a move or its notation. Otherwise raises IllegalMove with the reason, and nothing changes."""
        if isinstance(move, str):
            move = parse(move, self.config.rules.moves)
        try:
            legal = self._legal
            if legal is None:
                legal = self.world.pending[0].moves_like(self.world, move)  # type: ignore[attr-defined]
            listed = legal[legal.index(move)]
        except ValueError:
            shown = str(move) if isinstance(move, Move) else move
            raise IllegalMove(
                msg("{move} is not legal: {reason}", move=quoted(shown), reason=self.why_not(move))
            ) from None
        self.play(listed)

    def play(self, move: Move) -> None:
        """`apply` without its check, for a search that took the move from `legal`."""
        world, seat = self.world, self.to_move
        decision: Decision = world.pending[0]  # type: ignore[assignment]
        world.pending = world.pending[1:]
        world.events = ()
        decision.play(world, move)
        if seat == CHANCE:
            self._rolls += 1
        self.ply += 1
        self._settle()
        self._chain = (self._chain, seat, move, world.events)  # type: ignore[assignment]

    def _settle(self) -> None:
        """Runs steps and automatic moves until somebody has to decide, or nothing is pending."""
        world = self.world
        while world.pending:
            top: Any = world.pending[0]
            if top.is_step:
                world.pending = world.pending[1:]
                top.run(world)
                continue
            if top.is_lazy and top.waits(world):
                self._legal, self.to_move = None, top.mover(world)
                return
            moves = top.moves(world)
            if len(moves) != 1 or not top.is_automatic(world, moves[0]):
                self._legal = tuple(moves) if type(moves) is list else moves
                self.to_move = top.mover(world)
                return
            world.pending = world.pending[1:]
            top.play(world, moves[0])
        self._legal, self.to_move = (), None

    @property
    def decision(self) -> Decision | None:
        return self.world.pending[0] if self.world.pending else None  # type: ignore[return-value]

    def why_not(self, move: Move) -> Text:
        """The reason why a move is not among `legal`."""
        if self.decision is None:
            return msg("the game is over")
        if not isinstance(move, self.config.rules.moves):
            return msg("it is not a move of this game")
        return self.decision.why_not(self.world, move)

    def odds(self) -> dict[str, float]:
        """At a chance step, the probability of each move by its notation. Otherwise empty."""
        decision = self.decision
        if not isinstance(decision, Chance):
            return {}
        weights = decision.weights(self.world) or [1] * len(self.legal())
        total = sum(weights)
        return {str(move): weight / total for move, weight in zip(self.legal(), weights, strict=True)}

    def roll(self) -> Move:
        """Plays the seed's next chance move and returns it."""
        if self.to_move != CHANCE:
            reason = (
                msg("the game is over") if self.to_move is None else msg("seat {seat} is to move", seat=self.to_move)
            )
            raise IllegalMove(msg("no die or draw is due: {reason}", reason=reason))
        move = self.chance_move(mix(self._luck, self._rolls))
        self.play(move)
        return move

    def chance_move(self, bits: int) -> Move:
        """At a chance step, the move that those random bits pick."""
        decision: Chance = self.world.pending[0]  # type: ignore[assignment]
        weights, legal = decision.weights(self.world), self.legal()
        return legal[weighted_index(bits, weights) if weights else bits % len(legal)]

    def view(self, seat: int | None) -> ViewData:
        """Plain JSON data that the seat may know. For None, everything."""
        if seat is not None and seat != ONLOOKER and seat not in range(self.config.seats):
            raise ValueError(f"there is no seat {quoted(seat)}; the seats are 0 to {self.config.seats - 1}")
        return self.config.rules.view(self.world, seat)

    @property
    def winners(self) -> tuple[int, ...] | None:
        return self.world.winners

    @property
    def credited_winners(self) -> tuple[int, ...] | None:
        """`winners` without those who resigned. A conceded game goes to the other side, if there is only one."""
        rules, contest = self.config.rules, self.config.contest
        resigned = {each.seat for each in contest.resigned}
        if contest.is_conceded:
            lost = rules.side(contest.resigned[-1].seat)
            others = [seat for seat in range(self.config.seats) if rules.side(seat) != lost and seat not in resigned]
            return tuple(others) if len(set(map(rules.side, others))) == 1 else ()
        return self.winners and tuple(seat for seat in self.winners if seat not in resigned)

    @property
    def history(self) -> list[str]:
        """The notation of every move given so far, chance included."""
        moves, link = [], self._chain
        while link is not None:
            moves.append(notation(link[2]))
            link = link[0]
        return moves[::-1]

    def records(self, since: int = 0) -> list[MoveRecord]:
        """The history from that index on, with movers and events. It holds secrets."""
        records: list[MoveRecord] = []
        link = self._chain
        while link is not None and len(records) < self.ply - since:
            records.append(MoveRecord(*link[1:]))
            link = link[0]
        return records[::-1]

    def records_backwards(self) -> Iterator[tuple[int, MoveRecord]]:
        """With their indexes, the latest first."""
        index, link = self.ply, self._chain
        while link is not None:
            index -= 1
            yield index, MoveRecord(*link[1:])
            link = link[0]

    def latest_own_moves(self) -> tuple[Move, ...]:
        """Those that the seat to move has just made in a row, back to the last that revealed anything."""
        moves, link = [], self._chain
        while link is not None and link[1] == self.to_move and not any(event.reveals for event in link[3]):
            moves.append(link[2])
            link = link[0]
        return tuple(reversed(moves))

    def descends_from(self, earlier: "Match") -> bool:
        """Whether it was played on from that very match, or from a clone of it."""
        link = self._chain
        for _ in range(self.ply - earlier.ply):
            link = link and link[0]
        return link is earlier._chain and (link is not None or self.config is earlier.config)

    def clone(self) -> "Match":
        twin = Match.__new__(Match)
        twin.config, twin.world, twin.to_move, twin.ply = self.config, self.world.fork(), self.to_move, self.ply
        twin._chain, twin._legal, twin._luck, twin._rolls = self._chain, self._legal, self._luck, self._rolls
        return twin

    def imagine(self, seat: int, rng: Random) -> "Match":
        """A game that the seat cannot tell from this one: new dice, no history, and every secret drawn afresh."""
        twin = self.clone()
        seed = rng.getrandbits(63)
        twin.config = replace(self.config, seed=seed)
        twin._chain, twin._luck, twin._rolls = None, mix(seed, 0), 0
        self.config.rules.redraw_secrets(twin.world, seat, rng)
        if self.to_move not in (seat, None):
            twin._settle()  # another mover's choices may hang on the secrets
        return twin

    def restarted(self) -> "Match":
        """This match before its first move."""
        return Match(self.config)

    def rewound(self, ply: int) -> "Match":
        """This match as it was after so many moves."""
        earlier = self.restarted()
        for record in self.records()[:ply]:
            earlier.play(record.move)
        return earlier

    def wording_context(self) -> WordingContext:
        config = self.config
        people = [(p.team if config.rules.team_size else p.names) if p.is_human else () for p in config.players]
        names = [player.name for player in config.players]
        return WordingContext(names, self.world, config.notes, config.scenery_seed, people)

    def annotate(self, changes: Notes) -> None:
        """Sets annotations, and removes those given as None."""
        notes = {key: value for key, value in {**self.config.notes, **changes}.items() if value is not None}
        self.config = replace(self.config, notes=notes)

    def seat(self, players: Sequence[Player]) -> None:
        self.config = replace(self.config, players=tuple(players))

    def amend(self, **changes: Any) -> None:
        """Changes fields of its `Contest`."""
        self.config = replace(self.config, contest=replace(self.config.contest, **changes))

    def save(self, path: str | PathLike[str]) -> None:
        """Raises OSError if the file cannot be written, and leaves an older one as it was."""
        write_whole(Path(path), self.save_file(self.history).encoded())

    def save_file(self, history: list[str]) -> SaveFile:
        config, stage = self.config, self.config.rules.stage(self.world)
        return SaveFile(
            format=FORMAT,
            game=config.rules.name,
            revision=config.revision,
            seats=config.seats,
            options=dict(config.options),
            seed=config.seed,
            players=config.players,
            stage=str(config.rules.describe_stage(stage)),
            progress=stage,
            over=self.to_move is None or config.contest.is_conceded,
            winners=self.credited_winners if config.contest.is_conceded else self.winners,
            contest=None if config.contest == Contest() else config.contest,
            moves=history,
            annotations=dict(config.rules.notes_to_save(self.wording_context())),
            setup=config.setup,
        )

    def __copy__(self) -> "Match":
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Match":
        return self.clone()

    def __getstate__(self) -> tuple[Any, ...]:
        # The chain goes flat: pickle would recurse once for every move.
        return self.config, self.world.fork(), self.ply, self._luck, self._rolls, self.records()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.config, world, self.ply, self._luck, self._rolls, records = state
        self.world = world.fork()
        self._chain = None
        for seat, move, events in records:
            self._chain = (self._chain, seat, move, events)
        self._settle()

    def __repr__(self) -> str:
        return f"<Match of {self.config.rules.name} after {self.ply} moves>"


def scenery_seed_of(seed: int) -> int:
    return mix(seed, 2) & 0xFFFFFF


def check_table(rules: Rules, seats: object, seed: object) -> None:
    if type(seats) is not int or seats not in rules.seats:
        raise BadValue(
            msg(
                "{game} takes {fewest} to {most} seats, not {seats}",
                game=rules.title,
                fewest=rules.seats[0],
                most=rules.seats[-1],
                seats=quoted(seats),
            )
        )
    if type(seed) is not int or not -(1 << 63) <= seed < 1 << 64:
        raise BadValue(msg("the seed must be a whole number that fits in 64 bits"))
