"""Every Python example of the manual runs."""

import re
from pathlib import Path

import daedal
import pytest

ROOT = Path(__file__).parents[3]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def run_examples(page):
    names = {}
    exec("\n".join(examples(page)), names)
    return names


def test_the_researchers_example_shows_the_cactus_plot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ours, theirs = run_examples(ROOT / "docs/researchers.md")["rows"].summary
    assert (ours["solved"], theirs["wrong"], theirs["failed"]) == (8, 0, 0)
    assert theirs["solved"] > 0
    assert ">backtrack<" in (tmp_path / "compared/cactus.svg").read_text()
    assert "Cactus plot" in (tmp_path / "compared/report.html").read_text()


def test_the_datasets_examples_read_what_the_page_makes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = ROOT / "docs/datasets.md"
    study = page.read_text(encoding="utf-8").split("<<'END'\n")[1].split("END\n")[0]
    Path("graded.toml").write_text(study)
    daedal.study("graded.toml", output="graded")
    assert run_examples(page)["walls"].shape == (900, 17, 17)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if examples(page) and page.stem not in ("researchers", "datasets")],
    ids=lambda page: page.name,
)
def test_the_other_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(page)
