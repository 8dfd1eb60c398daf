"""The site's pure modules, run in Node from their source: no browser and no build."""

import json
import shutil
import subprocess

import pytest

from helpers import ROOT

#: Each line that it reads is a function and its argument, and it answers with a line.
SERVER = """
import { createInterface } from "node:readline";
globalThis.from = (path) => import(new URL(`${path}.js`, process.argv[1]));
for await (const line of createInterface({ input: process.stdin })) {
  const [script, given] = JSON.parse(line);
  const answer = await (0, eval)(script)(given).then(
    (value) => ({ value }),
    (error) => ({ error: error.stack }),
  );
  const marked = JSON.stringify(answer, (_, value) => (value === Infinity ? "<Infinity>" : value));
  console.log(marked.replaceAll('"<Infinity>"', "Infinity"));
}
"""


@pytest.fixture(scope="session")
def node():
    """Calls an async function, in which `from("dice/scripts/views")` imports from `site/`."""
    assert shutil.which("node"), "These tests need Node.js: 'make programs' installs it."
    command = ["node", "--input-type=module", "--eval", SERVER, f"{(ROOT / 'site').as_uri()}/"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:

        def call(script, given):
            print(json.dumps([script, given]), file=process.stdin, flush=True)
            answer = json.loads(process.stdout.readline())
            assert "error" not in answer, answer["error"]
            return answer["value"]

        yield call
