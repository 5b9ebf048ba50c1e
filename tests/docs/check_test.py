#!/usr/bin/python3
"""Plants each kind of fault in a page, and expects check.py to find it."""

import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

from check import faults
from pages import Page

SOUND = """# A `title`, here

[Up](#a-title-here), `wfc_solver_run()` and `tests/run.sh`.

<!-- file: stripes.txt -->
```text
ab
```

```console
$ cat stripes.txt
ab
```

<!-- .ci/run runs this. -->

    false
"""

FAULTS = {
    "[a](gone.md)": "no file",
    "[a](#gone)": "no heading #gone",
    "![a](gone.png)": "no file",
    "![](page.md)": "no description",
    "| a |\n| - |\n| `wfc_solver_gone()` |": "no wfc_solver_gone",
    "`lib/gone.c`": "no file lib/gone.c",
    "```\ntrue\n```": "no check",
    "```cobol\nSTOP RUN.\n```": "no check",
    "    wfc overlap island.png --gone -o a.png\n    true": "status 2",
    "```console\n$ echo a\nb\n```": "prints something else",
    "```console\necho a\n```": "does not begin",
    "```c\nwfc_solver_gone(solver);\n```": "cc ends",
    "```c\nwfc_solver_pin(solver, 999999, &WATER, 1, &error);\n```": "snippet ends",
    "```c\nwfc_error error;\nwfc_grid_create(0, 0, 0, 0, 0, &sample, &error);\n```": "snippet ends",
    "```c\nint main(void) { return 3; }\n```": "status 3",
    '```xml\n<set><tiles><tile name="a" wieght="1"/></tiles></set>\n```': "wieght",
    "```python\nraise SystemExit(5)\n```": "status 5",
    "<!-- tests/gone.sh runs this. -->\n```sh\ntrue\n```": "no file tests/gone.sh",
    "<!-- .ci/run runs this. -->\n```sh\ntests/gone.sh\n```": "no file tests/gone.sh",
}


def messages(text):
    with TemporaryDirectory() as folder:
        path = Path(folder, "page.md")
        path.write_text(text + "\n", encoding="utf-8")
        return [message for _, message in faults(Page(path))]


class CheckTest(unittest.TestCase):
    def test_a_sound_page_passes(self):
        self.assertEqual(messages(SOUND), [])

    def test_each_fault_is_found(self):
        for text, expected in FAULTS.items():
            with self.subTest(text):
                found = messages(text)
                self.assertEqual(len(found), 1, found)
                self.assertIn(expected, found[0])


if __name__ == "__main__":
    unittest.main()
