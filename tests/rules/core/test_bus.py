from dataclasses import dataclass, replace

import rules
from rules import Acted, Event, EventBus, Jumped


@dataclass(frozen=True)
class Whispered(Event):
    to: int
    word: str | None

    def seen_by(self, eyes):
        return self if self.to in eyes else replace(self, word=None)


def test_a_subscriber_hears_its_kind_and_subclasses_until_it_unsubscribes():
    bus, jumps, everything = EventBus(), [], []
    stop = bus.subscribe(Jumped, jumps.append)
    bus.subscribe(Event, everything.append)
    bus.publish(Jumped(1), Acted(2, 1))
    stop()
    stop()
    bus.publish(Jumped(3))
    assert jumps == [Jumped(1)]
    assert everything == [Jumped(1), Acted(2, 1), Jumped(3)]


def test_what_a_subscriber_publishes_waits_its_turn():
    bus, heard = EventBus(), []
    bus.subscribe(Jumped, lambda event: event.step == 1 and bus.publish(Jumped(3)))
    for name in "ab":
        bus.subscribe(Jumped, lambda event, name=name: heard.append(f"{name}{event.step}"))
    bus.publish(Jumped(1), Jumped(2))
    assert heard == ["a1", "b1", "a2", "b2", "a3", "b3"]


def test_unsubscribing_takes_effect_within_a_delivery():
    bus, heard = EventBus(), []
    bus.subscribe(Event, lambda _: stop())
    stop = bus.subscribe(Event, heard.append)
    bus.publish(Jumped(1))
    assert heard == []


def test_secrets_are_hidden_unless_they_are_asked_for():
    bus, public, own = EventBus(), [], []
    bus.subscribe(Whispered, public.append)
    bus.subscribe(Whispered, own.append, eyes=frozenset({2}))
    bus.publish(Whispered(2, "eagle"))
    assert (public, own) == ([Whispered(2, None)], [Whispered(2, "eagle")])


def test_a_users_program_may_still_assign_on_error():
    bus, failures = EventBus(), []
    bus.on_error = failures.append
    bus.subscribe(Acted, lambda _: 1 / 0)
    bus.publish(Acted(1, 1))
    assert [type(failure) for failure in failures] == [ZeroDivisionError]


def test_a_failing_subscriber_harms_neither_the_match_nor_the_others():
    match, failures, heard = rules.new_match("phasic"), [], []
    match.bus.report_errors_to(failures.append)
    match.bus.subscribe(Acted, lambda _: 1 / 0)
    match.bus.subscribe(Acted, heard.append)
    match.play("enter king Aa1 red")
    match.play("enter king Dd4 red")
    assert heard == [Acted(1, 1), Acted(2, 2)]
    assert [type(failure) for failure in failures] == [ZeroDivisionError] * 2
    assert (match.step, match.to_act) == (2, 1)


def test_a_subscriber_may_play():
    match, heard = rules.new_match("phasic"), []
    match.bus.subscribe(Acted, lambda event: event.step == 1 and match.play("enter king Dd4 red"))
    match.bus.subscribe(Event, lambda event: heard.append(type(event).__name__))
    match.play("enter king Aa1 red")
    assert heard == ["Entered", "Acted", "Entered", "Acted"]
