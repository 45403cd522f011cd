"""Serves web/, compressed."""

import gzip
import hashlib
import re
from functools import lru_cache
from pathlib import Path

from flask import Blueprint, Response, abort, request
from werkzeug.security import safe_join

from companion import bundled

TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
FOR_READERS = re.compile(rb"^[ ]*(?://[^\n]*|/\*(?:(?!\*/).)*\*/)?\n|^[ ]+", re.MULTILINE | re.DOTALL)
"""Indents, blank lines, and comments on lines of their own. Phones need none, and no build step drops them."""
IMPORT = re.compile(rb'@import "([\w.]+)";')
"""Style sheets compress better together than apart."""


@lru_cache(maxsize=512)
def _packed(path: Path, modified: int) -> tuple[bytes, str]:
    content = IMPORT.sub(lambda found: path.with_name(found[1].decode()).read_bytes(), path.read_bytes())
    if "vendor" not in path.parts[-3:]:  # whose licence comments must stay
        content = FOR_READERS.sub(b"", content)
    return gzip.compress(content, mtime=0), hashlib.sha256(content).hexdigest()[:16]


def _modified(path: Path) -> int:
    sources = [path, *path.parent.glob("*.css")] if path.suffix == ".css" else [path]
    return max(source.stat().st_mtime_ns for source in sources)


def web_file(name: str) -> Response:
    path = Path(safe_join(str(bundled.folder("web")), name) or "")
    try:
        packed, version = _packed(path, _modified(path)) if path.suffix in TYPES else abort(404)
    except (OSError, ValueError):
        abort(404)
    zipped = request.accept_encodings.quality("gzip") > 0
    response = Response(packed if zipped else gzip.decompress(packed), mimetype=TYPES[path.suffix])
    if zipped:
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    # Icons never change. The rest is checked each time, so that an upgrade never mixes old modules with new.
    response.headers["Cache-Control"] = "max-age=604800" if path.parent.name == "icons" else "no-cache"
    response.set_etag(version, weak=True)
    response.make_conditional(request)
    return response


def page_routes() -> Blueprint:
    routes = Blueprint("pages", __name__)

    @routes.get("/")
    @routes.get("/j/<code>")
    def page(code: str = "") -> Response:
        return web_file("index.html")

    routes.add_url_rule("/static/<path:name>", view_func=web_file)
    return routes
