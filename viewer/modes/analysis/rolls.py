"""Rolls and deals on the analysis board: as the tree has them, at random, or by choice."""

from collections.abc import Iterator, Mapping

from rules.core import CHANCE, Action
from viewer.modes.analysis.session import AnalysisSession


class Rolls:
    def __init__(self, session: AnalysisSession) -> None:
        self.always_asks = False
        self._session = session
        self._match = session.match

    def flip_asking(self) -> None:
        self.always_asks = not self.always_asks

    @property
    def verb(self) -> str:
        """'roll' or 'deal', while one is due."""
        return str(self._match.actions()[0]).partition(" ")[0]

    @property
    def choices(self) -> Mapping[Action, int]:
        """Each outcome's weight. There are none for a deal from a deck that may not be seen."""
        session = self._session
        return session.game.odds(session.view.state) if self._match.to_act is CHANCE else {}

    def next(self) -> Iterator[Action]:
        """The outcome that is due, and the `automatic` ones after it."""
        yield self._session.tree.usual_chance()
        yield from self.automatic()

    def automatic(self) -> Iterator[Action]:
        """Each must be played before the next is asked for."""
        while self._match.to_act is CHANCE and not (self.always_asks and self.choices):
            yield self._session.tree.usual_chance()
