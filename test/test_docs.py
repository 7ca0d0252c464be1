"""The IR and the Python in the docs are what the product gives and takes today."""

import re
import shlex

import pytest
from support import ROOT

from attnc.cli import opt
from attnc.passes.pipeline import all_passes

MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES = [*MANUAL, ROOT / "CHANGELOG.md"]
EXCERPTS = re.findall(
    r"```sh\nattnc-opt ([^`]*)\n```\n\n```\w+\n([^`]*)```",
    (ROOT / "docs/walkthrough.md").read_text(),
)


def test_the_walkthrough_shows_every_level():
    levels = {level for command, _ in EXCERPTS for level in re.findall(r"--until (\w+)", command)}
    assert levels == {"graph", "tile", "schedule", "gpu", "llvm", "asm"}


@pytest.mark.parametrize(("command", "excerpt"), EXCERPTS, ids=[c for c, _ in EXCERPTS])
def test_excerpt_is_in_the_output(command, excerpt, capsys, monkeypatch):
    """Its lines come in order. An ellipsis stands for any text, and comments are the page's own."""
    monkeypatch.chdir(ROOT)
    assert opt.main(shlex.split(command.replace("\\\n", ""))) == 0
    output = (" ".join(line.split()) for line in capsys.readouterr().out.splitlines())
    for line in excerpt.splitlines():
        wanted = " ".join(line.partition("//")[0].split())
        if wanted not in ("", "..."):
            pattern = ".*".join(re.escape(part.strip()) for part in wanted.split("..."))
            assert any(re.fullmatch(pattern, found) for found in output), line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_python_runs(page, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": __name__}
    text = page.read_text(encoding="utf-8")
    for code in re.findall(r"```python\n(.*?)```", text, re.DOTALL) * ("```picture" not in text):
        exec(code, names)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", x.lower()).replace(" ", "-") for x in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{path}#{anchor}"


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_the_files_that_a_page_names_exist(page):
    """A path starts at the root or in `attnc/`. The pass that is only an example has no files."""
    pattern = r"(?<=[` ])\w+/(?:[\w-]+/)*(?:[\w.-]+\.(?:py|mlir|svg))?(?=[`\s])"
    paths = {
        x for x in re.findall(pattern, page.read_text(encoding="utf-8")) if "negation" not in x
    }
    assert {
        x for x in paths if not (ROOT / x).exists() and not (ROOT / "attnc" / x).exists()
    } == set()


def test_the_names_that_lead_to_an_argument_are_in_their_files():
    text = (ROOT / "docs/adding-an-argument.md").read_text()
    rows = re.findall(r"^\| `(\S+\.py)` \| (.*?) \|", text, re.MULTILINE)
    assert rows
    for path, names in rows:
        source = (ROOT / "attnc" / path).read_text(encoding="utf-8")
        assert [x for x in re.findall("`(.*?)`", names) if x not in source] == [], path


def test_the_readme_lists_every_page():
    text = (ROOT / "README.md").read_text()
    assert [page.name for page in PAGES[1:] if f"{page.name})" not in text] == []


@pytest.mark.parametrize("page", ["variants.md", "sparse.md"])
def test_the_pictures_are_what_the_code_prints(page, capsys):
    text, names = (ROOT / "docs" / page).read_text(encoding="utf-8"), {"__name__": __name__}
    for code, picture in re.findall(r"```python\n([^`]*)```\n(?:\n```picture\n([^`]*)```)?", text):
        exec(code, names)
        assert capsys.readouterr().out == picture


def test_the_architecture_names_every_pass():
    text = (ROOT / "docs/architecture.md").read_text()
    assert [flag for flag in all_passes() if f"`{flag}`" not in text] == []
