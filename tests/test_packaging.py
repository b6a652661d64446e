"""The wheel, `lucky7` alone, `lucky7 export`, and what `make` says when a tool is missing."""

import os
import re
import shutil
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from lucky7.cli import main, site
from lucky7.errors import Lucky7Error
from tests.helpers import ROOT


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


def script(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


def test_an_installed_wheel_serves_and_exports_anywhere_with_no_node(tmp_path):
    pip = (sys.executable, "-m", "pip", "--quiet")
    built = run(*pip, "wheel", "--no-build-isolation", "--no-deps", "-w", tmp_path, ROOT)
    assert built.returncode == 0, built.stderr
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env", check=True)
    python, lucky7 = (tmp_path / "env" / "bin" / name for name in ("python", "lucky7"))
    run(*pip, "--python", python, "install", "--no-index", *tmp_path.glob("*.whl"), check=True)
    browser = script(tmp_path / "browser", 'echo "opened $1"')
    elsewhere = {"cwd": tmp_path, "env": {"PATH": "", "BROWSER": str(browser)}}

    assert run(lucky7, "score", "5 7", **elsewhere).stdout == "5 + 7 = 12\n"
    assert run(lucky7, "export", "public", **elsewhere).returncode == 0
    assert {".nojekyll", "lucky7.html", "sw.js"} <= set(os.listdir(tmp_path / "public"))

    with subprocess.Popen(
        [lucky7, "--port", "0"], stdout=subprocess.PIPE, text=True, **elsewhere
    ) as server:
        try:
            port = int(re.search(r"http://127.0.0.1:(\d+)/", server.stdout.readline())[1])
            assert server.stdout.readline() == f"opened http://127.0.0.1:{port}/\n"
            wasm = next((tmp_path / "public").glob("assets/*/*.wasm"))
            connection = HTTPConnection("127.0.0.1", port)
            connection.request("GET", f"/{wasm.relative_to(tmp_path / 'public')}")
            answer = connection.getresponse()
            assert answer.headers["Content-Type"] == "application/wasm"
            assert answer.read() == wasm.read_bytes()
        finally:
            server.terminate()


@pytest.fixture
def built(tmp_path, monkeypatch):
    folder = tmp_path / "checkout" / "dist"
    (folder / "assets" / "one").mkdir(parents=True)
    (folder / "index.html").write_text("one")
    (folder / "assets" / "one" / "core.zip").write_text("one")
    monkeypatch.setattr(site, "PACKAGE", tmp_path / "checkout" / "lucky7")
    return folder


def test_a_busy_port_and_an_unbuilt_checkout_get_a_sentence(built, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["--no-browser", f"--port={port}"]) == 2
    assert f"Port {port} is busy" in capsys.readouterr().err
    shutil.rmtree(built)
    assert main([]) == 2
    assert "run: make play" in capsys.readouterr().err


def test_a_second_export_replaces_the_first_and_keeps_other_files(built, tmp_path):
    out = tmp_path / "public"
    out.mkdir()
    (out / "CNAME").write_text("mine")
    assert main(["export", str(out)]) == 0
    (built / "index.html").write_text("two")
    (built / "assets" / "one").rename(built / "assets" / "two")
    assert main(["export", str(out)]) == 0
    assert [(out / name).read_text() for name in ("CNAME", "index.html")] == ["mine", "two"]
    assert os.listdir(out / "assets") == ["two"]


@pytest.mark.parametrize("name", ["index.html", "assets", site.RECEIPT])
def test_export_writes_nothing_where_someones_file_is_in_the_way(built, tmp_path, capsys, name):
    out = tmp_path / "public"
    out.mkdir()
    (out / name).write_text("mine")
    assert main(["export", str(out)]) == 2
    assert f"{name} is in the way" in capsys.readouterr().err
    assert (os.listdir(out), (out / name).read_text()) == ([name], "mine")


def test_export_leaves_alone_an_edited_file_and_whatever_a_link_points_at(built, tmp_path):
    out, page = tmp_path / "public", tmp_path / "public" / "index.html"
    site.copy(built, str(out))
    page.write_text("edited")
    with pytest.raises(Lucky7Error, match="in the way"):
        site.copy(built, str(out))
    page.unlink()
    page.symlink_to(tmp_path / "elsewhere")
    with pytest.raises(Lucky7Error, match="in the way"):
        site.copy(built, str(out))
    assert not (tmp_path / "elsewhere").exists()


def test_the_other_commands_do_not_import_the_server():
    code = "import sys, lucky7.cli; print({'http', 'pathlib', 'hashlib'} & set(sys.modules))"
    assert run(sys.executable, "-S", "-c", code, cwd=ROOT).stdout == "set()\n"


@pytest.mark.parametrize(
    ("tools", "words"),
    [
        ({}, "python3 was not found"),
        ({"python3": "{python} -c '{old}'"}, "needs Python 3.11 or newer, and this is Python 3.9"),
        ({"python3": '{python} "$@"'}, "needs Node 20 or newer, with npm"),
        ({"python3": '{python} "$@"', "node": "echo v18.1.0", "npm": ""}, "found v18.1.0"),
    ],
)
def test_make_play_says_which_tool_is_missing_or_too_old(tmp_path, tools, words):
    for name in ("Makefile", "package.json", "requirements-site.txt", "tools/preflight.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    old = 'import runpy, sys; sys.version_info, sys.version = (3, 9), "3.9"; '
    old += 'runpy.run_path("tools/preflight.py", run_name="__main__")'
    (tmp_path / "bin").mkdir()
    for name, text in tools.items():
        script(tmp_path / "bin" / name, text.format(python=sys.executable, old=old))
    done = run(shutil.which("make"), "play", cwd=tmp_path, env={"PATH": str(tmp_path / "bin")})
    assert done.returncode != 0
    assert words in done.stdout + done.stderr
    assert not (tmp_path / ".venv").exists()
