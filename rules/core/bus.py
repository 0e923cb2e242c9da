"""The event bus, which is all that the rules know of whoever is listening."""

import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from rules.core.events import Event
from rules.core.seats import PUBLIC, Eyes

E = TypeVar("E", bound=Event)
Unsubscribe: TypeAlias = Callable[[], None]


@dataclass(frozen=True, eq=False)
class _Subscription:
    kind: type[Event]
    handler: Callable[[Any], object]
    eyes: Eyes


def _log_failure(error: Exception) -> None:
    logging.getLogger("oddboard").error("a subscriber failed", exc_info=error)


class EventBus:
    """Delivers events in the order published, each to its subscribers in the order subscribed.

    What a subscriber publishes waits behind everything published before it. A subscriber that
    raises is reported to `on_error`, and the others hear the event all the same.
    """

    def __init__(self) -> None:
        self.on_error: Callable[[Exception], None] = _log_failure
        self._subscriptions: list[_Subscription] = []
        self._waiting: deque[Event] = deque()
        self._delivering = False

    def subscribe(
        self, kind: type[E], handler: Callable[[E], object], eyes: Eyes = PUBLIC
    ) -> Unsubscribe:
        """Call the subscriber for events of `kind` and its subclasses, filtered for `eyes`."""
        subscription = _Subscription(kind, handler, eyes)
        self._subscriptions.append(subscription)

        def unsubscribe() -> None:
            if subscription in self._subscriptions:
                self._subscriptions.remove(subscription)

        return unsubscribe

    def report_errors_to(self, handler: Callable[[Exception], None]) -> None:
        """Send the subscribers' exceptions to `handler`, and no longer to the log."""
        self.on_error = handler

    def publish(self, *events: Event) -> None:
        self._waiting.extend(events)
        if self._delivering:
            return
        self._delivering = True
        try:
            while self._waiting:
                self._deliver(self._waiting.popleft())
        finally:
            self._delivering = False

    def _deliver(self, event: Event) -> None:
        for subscription in tuple(self._subscriptions):
            if isinstance(event, subscription.kind) and subscription in self._subscriptions:
                try:
                    subscription.handler(event.seen_by(subscription.eyes))
                except Exception as error:
                    self.on_error(error)
