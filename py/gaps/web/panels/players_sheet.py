"""Players: switch, add, rename, join and delete."""

from gaps.app import actions
from gaps.app.panels.contents import PlayersPanel
from gaps.text import deal_words
from gaps.web.markup import Pen, fragments_beside, joined
from gaps.web.panels.sheet import Sheet

HTML = fragments_beside(__name__)


def players(pen: Pen, panel: PlayersPanel) -> Sheet:
    rows = joined(
        pen.fill(
            HTML["current" if player == panel.current else "other"],
            name=pen.rich(deal_words.player_name(name)),
            id=player,
            switch=actions.SwitchPlayer(player),
            join=actions.JoinPlayer(player),
            delete=actions.DeletePlayer(player),
        )
        for player, name in panel.names.items()
    )
    frame = pen.fill(HTML["panel"], rename=actions.RenamePlayer(), add=actions.AddPlayer())
    values = {"name": panel.names.get(panel.current, "")}
    return Sheet(pen.fill(HTML["title"]), frame, {"players": rows}, values)
