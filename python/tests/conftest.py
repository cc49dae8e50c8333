"""Keeps the tests on this machine, and starts the built `cordon serve` for them."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from cordon import Gate

# CrewAI reads these as it is imported, and keeps files under the home folder.
HOME = tempfile.TemporaryDirectory(prefix="cordon-test-")
NODE = subprocess.check_output(["node", "-p", "process.execPath"], text=True).strip()
os.environ.update(
    HOME=HOME.name,
    XDG_DATA_HOME=HOME.name,
    CREWAI_STORAGE_DIR=HOME.name,
    CREWAI_DISABLE_TELEMETRY="true",
    CREWAI_DISABLE_VERSION_CHECK="true",
    CREWAI_TRACING_ENABLED="false",
    CREWAI_TESTING="true",
    OTEL_SDK_DISABLED="true",
    ANONYMIZED_TELEMETRY="false",
    LITELLM_LOCAL_MODEL_COST_MAP="true",
)
# A proxy on loopback would carry a call past the guard below.
for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
    del os.environ[name]

MAIN = Path(__file__).parents[2] / "dist/cli/main.js"
strays = []


def stay_on_loopback(event, args):
    if event in ("socket.connect", "socket.sendto") and isinstance(args[1], tuple):
        host = args[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = args[0]
    else:
        return
    if host not in ("127.0.0.1", b"127.0.0.1", "::1", "localhost", None):
        strays.append(host)
        raise OSError(f"Tests stay on loopback, and {host} is not.")


sys.addaudithook(stay_on_loopback)


@pytest.fixture(autouse=True)
def no_strays():
    """A library may swallow the guard's error, so each attempt is also kept."""
    yield
    assert strays == []


def pytest_unconfigure():
    HOME.cleanup()


class Service:
    def __init__(self, folder, socket=None):
        self.ledger = folder / "audit.jsonl"
        policy = Path(__file__).with_name("policy.yaml")
        place = ["--socket", socket] if socket else ["--port", "0"]
        command = [NODE, MAIN, "serve", "--policy", policy, "--ledger", self.ledger, "--raw", *place]
        self.process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
        line = self.process.stdout.readline()
        assert line.startswith("Listening on "), "cordon serve did not start. Has `npm run build` been run?"
        self.url = line.removeprefix("Listening on ").strip()
        self.token = self.credential("--agent", "clerk")
        self.gate = Gate(self.url, self.token)
        self.skip = 0

    def credential(self, *flags):
        return subprocess.check_output([NODE, MAIN, "credential", self.ledger, *flags], text=True).strip()

    def records(self, kind):
        lines = self.ledger.read_text().split("\n")[self.skip : -1] if self.ledger.exists() else []
        # An earlier test's question can be settled after that test has ended.
        own = [record for record in map(json.loads, lines) if record.get("cause", self.skip) >= self.skip]
        return [record for record in own if record["type"] == kind]

    def decisions(self):
        return [(record["name"], record["decision"]) for record in self.records("decision")]

    def judged(self):
        return [record["request"]["args"] for record in self.records("decision")]

    def outcomes(self):
        return [record.get("error", record["ok"]) for record in self.records("outcome")]

    def kill(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    service = Service(tmp_path_factory.mktemp("gate"))
    yield service
    service.kill()


@pytest.fixture
def service(shared):
    """The shared service, showing only this test's records."""
    shared.skip = shared.ledger.read_text().count("\n") if shared.ledger.exists() else 0
    return shared


@pytest.fixture
def mortal(tmp_path):
    """A service of the test's own, on a unix socket, which it may kill."""
    service = Service(tmp_path, socket=str(Path(tempfile.mkdtemp(dir=HOME.name)) / "gate.sock"))
    yield service
    if service.process.returncode is None:
        service.kill()


@pytest.fixture(scope="session")
def operator(shared):
    return Gate(shared.url, shared.credential("--operator", "ada"))


@pytest.fixture
def question(operator):
    """Waits until a request of that tool is waiting for approval, and gives its id."""

    def wait(tool):
        for _ in range(1200):
            for one in operator.pending():
                if one["request"]["tool"] == tool:
                    return one["id"]
            time.sleep(0.05)
        pytest.fail("Nothing asked for approval.")

    return wait
