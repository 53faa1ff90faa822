"""Headless Chromium with no network, driven through its debugging pipe."""

import json
import os
import shutil
import subprocess
from itertools import count

CHROMIUM = shutil.which("chromium") if os.name == "posix" else None
_FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND"),
    *("--remote-debugging-pipe", "--window-size=1400,900"),
)


class Browser:
    def __init__(self, profile):
        flags = [*_FLAGS, f"--user-data-dir={profile}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        # Chromium reads commands from descriptor 3, and answers on 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", CHROMIUM, *flags]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._ids, self._unread, self._session, self.events = count(1), b"", {}, []
        target = self.send("Target.createTarget", url="about:blank")["targetId"]
        self._session = {"sessionId": self.send("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]}
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.send(f"{domain}.enable")
        self.send("Network.emulateNetworkConditions", offline=True, latency=0, downloadThroughput=0, uploadThroughput=0)

    def close(self):
        self._process.stdin.close()
        self._process.wait(60)
        self._process.stdout.close()

    def _read(self):
        while b"\0" not in self._unread:
            more = self._process.stdout.read1()
            assert more, "Chromium has ended"
            self._unread += more
        message, _, self._unread = self._unread.partition(b"\0")
        self.events.append(json.loads(message))
        return self.events[-1]

    def send(self, method, **params):
        number = next(self._ids)
        self._process.stdin.write(
            json.dumps({"id": number, "method": method, "params": params, **self._session}).encode() + b"\0"
        )
        self._process.stdin.flush()
        while (answer := self._read()).get("id") != number:
            pass
        return answer["result"]

    def seen(self, *methods):
        return [event["params"] for event in self.events if event.get("method") in methods]

    def open(self, path):
        self.events.clear()
        self.send("Page.navigate", url=path.as_uri())
        while not self.seen("Page.loadEventFired"):
            self._read()

    def value(self, expression):
        answer = self.send("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def texts(self, selector):
        """Of those that are shown."""
        shown = f"[...document.querySelectorAll({json.dumps(selector)})].filter(e => !e.closest('[hidden], .off'))"
        return self.value(f"{shown}.map(e => e.textContent)")

    def middle(self, selector):
        found = f"[...document.querySelectorAll({json.dumps(selector)})].find(e => !e.closest('[hidden], .off'))"
        box = self.value(
            f"(e => (e.scrollIntoView({{block: 'nearest'}}), e.getBoundingClientRect().toJSON()))({found})"
        )
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def mouse(self, kind, at, **more):
        self.send("Input.dispatchMouseEvent", type=f"mouse{kind}", x=at[0], y=at[1], **more)
        self.value("new Promise(requestAnimationFrame)")

    def drag(self, start, end):
        self.mouse("Pressed", start, button="left", clickCount=1)
        self.mouse("Moved", end, button="left")
        self.mouse("Released", end, button="left", clickCount=1)

    def click(self, selector):
        self.drag(*[self.middle(selector)] * 2)

    def press(self, key, code):
        for kind in ("rawKeyDown", "keyUp"):
            self.send("Input.dispatchKeyEvent", type=kind, key=key, windowsVirtualKeyCode=code)
