"""Runs the `sh` and `python` examples of each manual page in order, in an empty folder of the page's own.

A block that follows a line `<!-- file: NAME -->` is saved under that name instead.
"""

import re
import subprocess
import sys
from pathlib import Path

BLOCK = re.compile(r"(?:<!-- file: (\S+) -->\n)?```(\w+)\n(.*?)```", re.DOTALL)
RUNNERS = {"sh": ["bash", "-eo", "pipefail", "-c"], "python": [sys.executable, "-c"]}


def run_page(page: Path, folder: Path) -> int:
    folder.mkdir()
    count = 0
    for name, language, body in BLOCK.findall(page.read_text("utf-8")):
        if name:
            (folder / name).write_text(body, "utf-8")
        elif language in RUNNERS:
            count += 1
            if subprocess.run([*RUNNERS[language], body], cwd=folder, stdout=subprocess.DEVNULL).returncode:
                sys.exit(f"{page}: this example failed:\n{body}")
    return count


if __name__ == "__main__":
    for each in map(Path, sys.argv[2:]):
        print(f"{each}: {run_page(each, Path(sys.argv[1], each.stem))} examples ran")
