"""The session of a record that is being told. Nobody plays, and any of its lines may be shown."""

from rules.core import Event, Match
from rules.core.explorer import Explorer
from rules.core.secrecy import onlookers_eyes
from viewer.table.session import Session


class StorySession(Session):
    names_levels = False  # a showcase's computers only wait to take over: they did not play it

    def __init__(self, match: Match) -> None:
        super().__init__(match, onlookers_eyes(match), is_replay=True)
        self.latest = match.length

    @property
    def shows_variation(self) -> bool:
        return Explorer(self.match).is_in_variation

    def _on_event(self, event: Event) -> None:
        self.latest = self.match.length
