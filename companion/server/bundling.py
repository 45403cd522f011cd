"""The page's files as phones get them: few, and without what only readers need. It stands in for a build step.

One file compresses better than many, and costs the box one request.
"""

import re
from collections.abc import Iterable
from graphlib import TopologicalSorter
from pathlib import Path

MAIN = "main.js"
"""It is sent with all the modules beside it, and exports all that they do. So their names must not clash."""

_FOR_READERS = re.compile(r"^[ ]*(?://[^\n]*|/\*(?:(?!\*/).)*\*/)?\n|^[ ]+", re.MULTILINE | re.DOTALL)
"""Indents, blank lines, and comments on lines of their own."""
_SHEET = re.compile(r'@import "([\w.]+)";')
_SHEET_SPACING = re.compile(r"(?<=[:;{}])\s+|\s+(?=\{)|;\s+(?=\})")
_SIBLING = re.compile(r'^import [^";]*"\./([\w.]+)";\n', re.MULTILINE)
_LIBRARY = re.compile(r'^import [^";]*"\.\./vendor/lit-html/lit-html\.js";\n', re.MULTILINE)
_WHOLE_LIBRARY = 'import { html, nothing, render, svg } from "../vendor/lit-html/lit-html.js";'
_EXPORT = re.compile(r"^export ((?:const|function|async function) (\w+))", re.MULTILINE)
_FROM_THE_PAGE = re.compile(r'(?<="\.\./page/)[\w.]+(?=";)')


def sources_of(path: Path) -> list[Path]:
    """The files that can go into this one."""
    return sorted(path.parent.glob(f"*{path.suffix}")) if path.suffix == ".css" or path.name == MAIN else [path]


def as_sent(path: Path) -> str:
    text = _read(path)
    if "vendor" in path.parts[-3:]:  # whose licence comments must stay
        return text
    if path.suffix == ".css":
        whole = _SHEET.sub(lambda found: _read(path.with_name(found[1])), text)
        return _SHEET_SPACING.sub("", _FOR_READERS.sub("", whole))
    return _FOR_READERS.sub("", _linked(path) if path.name == MAIN else _FROM_THE_PAGE.sub(MAIN, text))


def sprite(icons: Iterable[Path]) -> str:
    """Each can be used as `#icon-NAME`."""
    drawings = (_read(icon).replace('id="icon"', f'id="icon-{icon.stem}"') for icon in icons)
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(drawings)}</svg>'


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _linked(main: Path) -> str:
    modules = {path.name: _read(path) for path in sources_of(main)}
    order = TopologicalSorter({name: _SIBLING.findall(text) for name, text in modules.items()}).static_order()
    return "\n".join([_WHOLE_LIBRARY, *(_enclosed(modules[name]) for name in order)])


def _enclosed(module: str) -> str:
    """What it does not export stays its own."""
    body = _EXPORT.sub(r"\1", _LIBRARY.sub("", _SIBLING.sub("", module)))
    names = ",".join(name for _, name in _EXPORT.findall(module))
    return f"export const {{{names}}} = (() => {{\n{body}return {{{names}}};\n}})();"
