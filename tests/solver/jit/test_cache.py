"""The cache and the compiler's process, with a kernel small enough to compile in a moment."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from hortus.solver.jit.cache import Entry

CALLEE = """
from hortus.solver.jit.decorators import helper
@helper
def step(number):
    return number + 1
"""
KERNEL = """
from hortus.solver.jit.decorators import kernel
from toy.callee import step
@kernel
def twice(number):
    return step(step(number))
"""
PRELUDE = """
import sys, threading
from hortus.solver.jit import compiler
from hortus.solver.limits import on_workers
from hortus.solver.running import Run
from numba.core import event
from toy.kernel import twice
started, start = [], compiler._started
compiler._started = lambda: started.append(start()) or started[-1]
"""
CALL = """
with event.install_recorder("numba:compile") as here:
    values = on_workers(4, lambda _: Run({}, 1).wait_for(lambda: twice(40)))
print(*set(values), "here" if here.buffer else f"{len(started)} compiled")
"""


def call(install, cache=None, script=CALL):
    settings = {"PYTHONPATH": str(install), "NUMBA_CACHE_DIR": str(cache or "")}
    return subprocess.run(
        [sys.executable, "-c", PRELUDE + script],
        env=os.environ | settings,
        capture_output=True,
        text=True,
        timeout=300,
    )


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    (toy := tmp_path_factory.mktemp("install") / "toy").mkdir()
    for name, source in {"__init__": "", "callee": CALLEE, "kernel": KERNEL}.items():
        (toy / f"{name}.py").write_text(source)
    assert call(toy.parent).stdout == "42 1 compiled\n"
    return toy.parent


@pytest.fixture
def install(compiled, tmp_path):
    return shutil.copytree(compiled, tmp_path / "install")


def test_threads_find_the_cache_of_an_install_that_was_moved_and_linked(install, tmp_path):
    (link := tmp_path / "link").symlink_to(install)
    assert call(link).stdout == "42 0 compiled\n"


def test_an_edit_to_a_callee_is_never_missed(install):
    (install / "toy" / "callee.py").write_text(CALLEE.replace("+ 1", "+ 100"))
    assert call(install).stdout == "240 1 compiled\n"


def test_with_nowhere_to_write_there_is_an_answer_and_one_line(install):
    result = call(install, cache=install / "toy" / "kernel.py")
    assert result.stdout == "42 1 compiled\n"
    (line,) = result.stderr.splitlines()
    assert "no cache folder" in line


def test_with_no_second_process_the_caller_compiles(install, tmp_path):
    assert call(install, tmp_path, f"sys.executable = 'missing'{CALL}").stdout == "42 here\n"


def test_cancel_kills_the_compiler(install, tmp_path):
    script = """
stop = threading.Event()
compiler._started = lambda: started.append(start()) or stop.set() or started[-1]
try:
    Run({"cancel": stop}, 1).wait_for(lambda: twice(40))
except Exception as error:
    print(type(error).__name__, started[0].returncode not in (None, 0))
"""
    assert call(install, tmp_path, script).stdout == "Interrupted True\n"


@pytest.fixture
def entry(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", "")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "home")
    (sources := tmp_path / "kernel").mkdir()
    (sources / "search.py").write_text("first release")
    return Entry(sources, "toy", "twice")


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:40], lambda b: b[:-1] + b"?"])
def test_a_damaged_file_counts_as_none(entry, damage):
    entry.write(b"machine code" * 4)
    (file,) = entry.sources.rglob("*.nbc")
    file.write_bytes(damage(file.read_bytes()))
    assert entry.read() is None
    entry.write(b"again")
    assert entry.read() == b"again"


def test_a_read_only_install_uses_the_home_and_an_upgrade_does_not_see_the_old_code(entry):
    (entry.sources / "__pycache__").write_text("in the way")
    entry.write(b"old")
    assert entry.read() == b"old"
    upgraded = Entry(shutil.copytree(entry.sources, entry.sources.with_name("new")), "toy", "twice")
    (upgraded.sources / "search.py").write_text("second release")
    assert upgraded.read() is None

    (folder,) = (entry.sources.parent / "home").iterdir()
    upgraded.write(b"new")
    assert entry.read() == b"old"
    os.utime(folder, (0, time.time() - 365 * 24 * 3600))
    upgraded.write(b"new")
    assert (entry.read(), upgraded.read()) == (None, b"new")
