from companion.games.prince.bot import careful
from companion.games.prince.rules import Prince, set_up
from companion.games.prince.views import facts, glance, view
from companion.kit import Rulebook

RULEBOOK = Rulebook(
    id="prince",
    title="Find Me a New Prince Charming!",
    blurb="The groom is in the moat and the wedding is in a week. Find a suitor, and make him sound good.",
    icon="frog-prince",
    players=(2, 6),
    minutes=20,
    state=Prince,
    set_up=set_up,
    view=view,
    glance=glance,
    facts=facts,
    careful=careful,
)
