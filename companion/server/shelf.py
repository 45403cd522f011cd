"""Routes about the table's own games."""

from collections.abc import Iterable
from typing import Any, Protocol

from flask import Blueprint, Response, request

from companion.kit import Rulebook
from companion.server.exchange import caller, reply
from companion.table.people import People


class Shelf(Protocol):
    def rulebooks(self) -> Iterable[Rulebook[Any]]: ...

    def add(self, content: bytes) -> Rulebook[Any]: ...

    def remove(self, game: str) -> None: ...


def shelf_routes(shelf: Shelf, people: People) -> Blueprint:
    routes = Blueprint("shelf", __name__, url_prefix="/api/v1/shelf")

    @routes.get("")
    def shelved() -> Response:
        return reply({"games": [{"id": book.id, "title": book.title} for book in shelf.rulebooks()]})

    @routes.post("")
    def add() -> Response:
        caller().player(people)
        rulebook = shelf.add(request.get_data())
        return reply({"id": rulebook.id, "title": rulebook.title}, 201)

    @routes.delete("/<game>")
    def remove(game: str) -> Response:
        caller().player(people)
        shelf.remove(game)
        return shelved()

    return routes
