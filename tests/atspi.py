"""Plays the real program through AT-SPI alone, as a screen reader sees it. It needs Linux and at-spi2-core.

python -m tests.atspi GAME [OPTION=VALUE ...]    a whole game at random, with all that is announced
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple

from jeepney import DBusAddress, DBusErrorResponse, HeaderFields, MatchRule, Properties, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

ROOT = Path(__file__).resolve().parent.parent
LAUNCHER = Path("/usr/libexec/at-spi-bus-launcher")
_ACCESSIBLE, _REGISTRY = "org.a11y.atspi.Accessible", ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
_ENABLED, _FOCUSED = 1 << 8, 1 << 12
_ASIDES = (
    "undo",
    "redo",
    "hint",
    "rules",
    "menu",
    "log",
    "digest",
    "zoom",
    "camera",
    "key",
    "read",
    "card",
    "no",
    "text",
)


class Node(NamedTuple):
    address: tuple[str, str]
    id: str
    name: str
    role: str
    can_press: bool
    is_focused: bool


def patiently(attempt, seconds=60):
    """Until it gives something."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except DBusErrorResponse:  # the service is not up yet, or the node has just gone
            pass
        time.sleep(0.05)
    raise TimeoutError(attempt)


def _ask(bus, message):
    return unwrap_msg(bus.send_and_get_reply(message, timeout=20))


@contextmanager
def _running(command, **settings):
    process = subprocess.Popen(command, start_new_session=True, **settings)
    try:
        yield process
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.communicate()


@contextmanager
def desktop():
    """Buses of its own, with accessibility on. Yields the environment for programs, and the accessibility bus."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        address = f"unix:path={folder}/bus"
        env = {**os.environ, "DBUS_SESSION_BUS_ADDRESS": address, "GSETTINGS_BACKEND": "memory"}
        env |= {"XDG_RUNTIME_DIR": folder, "PAPERWORLDS_HOME": folder}
        Path(folder, "settings.json").write_text(
            json.dumps({"format": 1, "language": "en", "sound": "off", "ai_speed": "instant", "reduced_motion": True})
        )
        quiet = {"env": env, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        daemon = ["dbus-daemon", "--session", "--nofork", "--print-address", f"--address={address}"]
        stack.enter_context(_running(daemon, **quiet)).stdout.readline()
        session, launcher = stack.enter_context(open_dbus_connection(address)), ("/org/a11y/bus", "org.a11y.Bus")
        for switch in ("IsEnabled", "ScreenReaderEnabled"):
            _ask(session, Properties(DBusAddress(*launcher, "org.a11y.Status")).set(switch, "b", True))
        (bus,) = _ask(session, new_method_call(DBusAddress(*launcher, "org.a11y.Bus"), "GetAddress"))
        yield env, stack.enter_context(open_dbus_connection(bus))


@contextmanager
def reading(*arguments):
    """`paperworlds ARGUMENTS`, with a reader on it."""
    with desktop() as (env, bus):
        env = {"SDL_VIDEODRIVER": "dummy", **env}
        reader = Reader(bus)
        with _running([sys.executable, "main.py", *arguments], cwd=ROOT, env=env, stdout=subprocess.DEVNULL):
            yield reader.attach()


class Reader:
    def __init__(self, bus):
        self._bus, self._window, self.heard = bus, None, []
        rule = MatchRule(type="signal", interface="org.a11y.atspi.Event.Object", member="PropertyChange")
        _ask(bus, message_bus.AddMatch(rule))
        self._signals = bus.filter(rule, bufsize=100_000).__enter__()

    def attach(self):
        self._window = patiently(lambda: [w for app in self._children(_REGISTRY) for w in self._children(app)])[0]
        return self

    def _call(self, address, method, interface=_ACCESSIBLE, signature=None, body=()):
        target = DBusAddress(address[1], address[0], interface)
        return _ask(self._bus, new_method_call(target, method, signature, body))[0]

    def property(self, address, name):
        return _ask(self._bus, Properties(DBusAddress(address[1], address[0], _ACCESSIBLE)).get(name))[0][1]

    def _children(self, address):
        return self._call(address, "GetChildren")

    def _node(self, address):
        state, role = self._call(address, "GetState")[0], self._call(address, "GetLocalizedRoleName")
        can_press = bool(state & _ENABLED) and "org.a11y.atspi.Action" in self._call(address, "GetInterfaces")
        name, number = self.property(address, "Name"), self.property(address, "AccessibleId")
        return Node(address, number, name, role, can_press, bool(state & _FOCUSED))

    def nodes(self):
        """By id. It also takes down what has been announced."""
        nodes = patiently(lambda: [self._node(child) for child in self._children(self._window)])
        status = nodes[-1].address[1]
        while self._signals:
            change = self._signals.popleft()
            if change.header.fields[HeaderFields.path] == status and change.body[0] == "accessible-name":
                self.heard.append(change.body[3][1].strip())
        return {node.id: node for node in nodes}

    def wait_for(self, name):
        return patiently(lambda: self.nodes().get(name))

    def wait_to_hear(self, words):
        return patiently(lambda: self.nodes() and next((said for said in self.heard if words in said), None))

    def press(self, node):
        self._call(node.address, "DoAction", "org.a11y.atspi.Action", "i", (0,))

    def focus(self, node):
        self._call(node.address, "GrabFocus", "org.a11y.atspi.Component")


def play(reader, rng, most=5000):
    """At random among what is offered, until the end screen. Returns the number of presses."""
    for presses in range(most):
        nodes = reader.nodes()
        if "review" in nodes:
            return presses
        offered = [node for node in nodes.values() if node.can_press and node.id.split(":")[0] not in _ASIDES]
        lit = [node for node in offered if "can be chosen" in node.name]
        buttons = [node for node in offered if node.role != "place"]
        closing = [node for node in offered if node.id in ("end", "yes", "done")]
        if pools := [pool for pool in (lit, lit, buttons, closing) if pool] or ([offered] if offered else []):
            try:
                reader.press(rng.choice(rng.choice(pools)))
            except DBusErrorResponse:
                continue
        time.sleep(0.1)
    raise AssertionError("the game did not end")


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the buses and the program end too
    options = [word for option in sys.argv[2:] for word in ("--option", option)]
    with reading("play", sys.argv[1], "--seats", "human,normal", "--seed", "1", *options) as player:
        try:
            print(f"{play(player, Random(1))} presses")
            time.sleep(1)
            player.nodes()
        finally:
            print(*player.heard, sep="\n")
