"""Running the command line inside the test's own process."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest import mock

from hortus import cli

QUICK = ("--effort", "30", "--workers", "1")


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        (line,) = self.lines
        return line


def run(*arguments, stdin=""):
    out, err = io.StringIO(), io.StringIO()
    typed = io.TextIOWrapper(io.BytesIO(stdin.encode()))
    with (
        redirect_stdout(out),
        redirect_stderr(err),
        mock.patch.object(sys, "stdin", typed),
        mock.patch.dict("os.environ", HORTUS_DEBUG="1", COLUMNS="80"),
    ):
        status = cli.run([str(argument) for argument in arguments])
    return Run(status, out.getvalue(), err.getvalue())
