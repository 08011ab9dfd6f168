"""Does what the tutorial says, in an empty folder."""

import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, build_opener

TUTORIAL = (Path(__file__).parents[1] / "site_docs/tutorial.md").read_text(encoding="utf-8")
BLOCK = re.compile(r"^([^\n]*)\n\n(?=```(\w+)\n(.*?)^```)", re.DOTALL | re.MULTILINE)
ENVIRONMENT = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", "OPSHEET_CACHE": ""}


def served(folder, path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    with subprocess.Popen(["mkdocs", "serve", "-q", "-a", address], cwd=folder, env=os.environ | ENVIRONMENT) as server:
        try:
            while server.poll() is None:
                try:
                    return build_opener(ProxyHandler({})).open(f"http://{address}{path}").read().decode()
                except HTTPError:
                    raise
                except URLError:
                    time.sleep(0.2)
        finally:
            server.terminate()
    raise AssertionError("the server ended")


def run(command, shown, folder):
    """The tutorial shows only some of the output."""
    result = subprocess.run(
        command, shell=True, cwd=folder, env=os.environ | ENVIRONMENT, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert [line for line in shown.splitlines() if line not in result.stdout] == [], result.stdout


def test_the_tutorial_leads_from_a_custom_op_to_a_served_page(tmp_path):
    page = ""
    for lead, language, text in BLOCK.findall(TUTORIAL):
        if language != "console":
            with (tmp_path / re.search("`(.+?)`", lead)[1]).open("a", encoding="utf-8") as file:
                file.write(text)
        for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", text, re.MULTILINE):
            if command == "mkdocs serve":
                page = served(tmp_path, re.search(":8000(/.*?)>", TUTORIAL)[1])
            else:
                run(command, shown, tmp_path)
    assert "Find the largest magnitude" in page and "tensor([5., 3.])" in re.sub("<.*?>", "", page)
    run("make verify-examples docs", "no findings", tmp_path)
    assert (tmp_path / "site/operators/ops/halves/index.html").is_file()
