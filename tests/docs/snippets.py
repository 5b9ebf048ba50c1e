"""Runs a block of code in a folder. docs/testing.md says what each language must do to pass."""

import difflib
import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from pages import ROOT, Block
from references import missing_paths

HERE = Path(__file__).resolve().parent
SAMPLES = ROOT / "examples/samples"
SECONDS = 60


class Fault(Exception):
    pass


def attempt(folder: Path, *command: str | Path) -> tuple[int, str]:
    """Gives a command's status and all that it printed."""
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, errors="replace",
                          start_new_session=True) as process:
        try:
            printed, _ = process.communicate(timeout=SECONDS)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise Fault(f"it has not ended after {SECONDS} s") from None
    return process.returncode, printed


def run(folder: Path, *command: str | Path) -> str:
    status, printed = attempt(folder, *command)
    if status != 0:
        raise Fault(f"{Path(command[0]).name} ends with status {status}\n{printed[-3000:]}")
    return printed


def run_c(text: str, folder: Path) -> None:
    # A fragment cannot use all that it declares. Its `wfc_error` must start as a clean one.
    lenience = ["-Wno-unused", "-Wno-unused-parameter", "-ftrivial-auto-var-init=zero"]
    if "int main(" in text:
        lenience = []
    else:
        functions, statements = re.findall(r"(?s)\A((?:.*^static [^=;]*\) \{$.*?^\}$)?)(.*)", text,
                                           re.MULTILINE)[0]
        text = (f'#include "{HERE}/context.h"\n{functions}\n'
                f"int main(void) {{\nset_up();\n{statements}\nreturn report(&error);\n}}\n")
    (folder / "snippet.c").write_text(text, encoding="utf-8")
    flags = run(folder, "pkg-config", "--cflags", "--libs", "wfc-formats").split()
    run(folder, "cc", "-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror", *lenience,
        "snippet.c", *flags, "-o", "snippet")
    run(folder, "./snippet")


def run_console(text: str, folder: Path) -> None:
    before, *exchanges = re.split(r"(?m)^\$ ((?:.*\\\n)*.*)\n", text)
    if before:
        raise Fault("it does not begin with `$ `")
    for command, shown in zip(exchanges[::2], exchanges[1::2]):
        _, printed = attempt(folder, "sh", "-c", command)
        if printed != shown:
            lines = difflib.ndiff(shown.splitlines(), printed.splitlines())
            raise Fault("\n".join([f"`{command}` prints something else", *lines]))


def run_xml(text: str, _: Path) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        for link in "samples", "tilesets":
            (folder / link).symlink_to(SAMPLES)
        (folder / "roads").symlink_to(SAMPLES / "roads")
        (folder / "roads.xml").write_text(text, encoding="utf-8")
        command, output = ("batch", "out") if "<samples" in text else ("tiled", "out.png")
        run(folder, "wfc", command, "roads.xml", "--seed", "1", "-o", output)


def run_csharp(text: str, folder: Path) -> None:
    (folder / "Snippet.cs").write_text(
        f"using System;\nusing Wfc;\nclass Snippet {{ static void Main() {{\n{text}}} }}\n",
        encoding="utf-8")
    run(folder, ROOT / "examples/csharp/run.sh", "Snippet.cs")


def interpreter(*command: str) -> Callable[[str, Path], object]:
    return lambda text, folder: run(folder, *command, text)


RUNNERS: dict[str, Callable[[str, Path], object]] = {
    "c": run_c,
    "console": run_console,
    "csharp": run_csharp,
    "js": interpreter("node", "--input-type=module", "--eval"),
    "lua": interpreter("luajit", "-e"),
    "python": interpreter(sys.executable, "-W", "error", "-c"),
    "sh": interpreter("sh", "-ec"),
    "text": lambda text, folder: None,  # A diagram or a message: no code.
    "xml": run_xml,
}


def check(block: Block, folder: Path) -> None:
    if file := re.search(r"file: (\S+)", block.comment):
        (folder / file[1]).write_text(block.text, encoding="utf-8")
    if runner := re.search(r"(\S+) runs this", block.comment):
        if not (ROOT / runner[1]).is_file():
            raise Fault(f"there is no file {runner[1]}")
        for path in missing_paths(block.text):
            raise Fault(f"there is no file {path}")
    elif block.language in RUNNERS:
        RUNNERS[block.language](block.text, folder)
    else:
        raise Fault(f"there is no check for the language '{block.language}'. "
                    f"These have one: {', '.join(RUNNERS)}")


def furnish(scratch: Path, page: Path) -> Path:
    """Copies what snippets may read, and gives the folder in which those of a page run."""
    shutil.copytree(ROOT / "examples", scratch / "examples",
                    ignore=shutil.ignore_patterns("node_modules"))
    shutil.copytree(SAMPLES, scratch, dirs_exist_ok=True)
    is_example = page.is_relative_to(ROOT / "examples")
    return scratch / page.parent.relative_to(ROOT) if is_example else scratch
