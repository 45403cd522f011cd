"""Routes about matches."""

from typing import Annotated, Any

from flask import Blueprint, Response
from msgspec import Meta

from companion.server.exchange import Body, body, caller, reply
from companion.table.table import Table


class Start(Body):
    game: str
    seats: list[str]
    options: dict[str, Any] = {}


class SentMove(Body):
    offer: str
    ticket: str
    values: dict[str, Any] = {}
    key: Annotated[str, Meta(max_length=128)] | None = None


def play_routes(table: Table) -> Blueprint:
    routes = Blueprint("play", __name__, url_prefix="/api/v1")

    @routes.get("/frame")
    def frame() -> Response:
        return reply(table.frame(caller().viewer(table.people)))

    @routes.post("/matches")
    def start() -> Response:
        caller().player(table.people)
        wanted = body(Start)
        return reply({"id": table.matches.start(wanted.game, wanted.seats, wanted.options)}, 201)

    @routes.post("/matches/<match>/resume")
    def resume(match: str) -> Response:
        player = caller().player(table.people)
        table.matches.resume(match)
        return reply(table.frame(player))

    @routes.post("/matches/<match>/moves")
    def move(match: str) -> Response:
        player, sent = caller().player(table.people), body(SentMove)
        table.matches.move(match, player, sent.offer, sent.ticket, sent.values, sent.key or None)
        return reply(table.frame(player))

    return routes
