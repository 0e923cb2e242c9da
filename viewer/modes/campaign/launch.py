"""Opening the campaign or a scenario, and knowing a scenario's game when it comes back."""

from functools import partial
from weakref import WeakKeyDictionary

from rules.core import Match
from rules.lessons.campaign import campaign
from rules.lessons.scenario import Scenario
from viewer.modes.campaign.page import CampaignPage
from viewer.modes.campaign.screen import ScenarioRun
from viewer.modes.lesson.progress import load_progress, update_progress
from viewer.table.host import Host
from viewer.ui import Command

# A game of the campaign is known by its set-up. One from a player's file is known only here.
_started: WeakKeyDictionary[Match, Scenario] = WeakKeyDictionary()


def open_campaign(host: Host, game: str) -> None:
    """Lay a game's campaign page over whatever is on screen."""
    progress, scenarios = load_progress(host.shell), campaign(game)
    won = [it for it in scenarios if progress.has_done(game, _progress_key(it))]
    host.shell.push(CampaignPage(host.shell, scenarios, won, partial(open_scenario, host)))


def open_scenario(host: Host, scenario: Scenario) -> None:
    """A try is an ordinary game, so the library keeps it and Continue returns to it."""
    match = scenario.new_match()
    _started[match] = scenario
    host.play(match)


def find_run(host: Host, match: Match) -> ScenarioRun | None:
    """What the table needs if the match is a try at a scenario."""
    game, scenarios = match.game, campaign(match.game)
    scenario = _started.get(match) or next((it for it in scenarios if it.is_played_in(match)), None)
    if scenario is None:
        return None
    retry = partial(open_scenario, host, scenario)
    if scenario not in scenarios:
        return ScenarioRun(
            scenario, "Scenario", retry, lambda: None, ("Menu", host.show_menu), None
        )
    number, show_campaign = scenarios.index(scenario) + 1, partial(open_campaign, host, game)
    sequel: tuple[str, Command] = "The campaign", show_campaign
    if number < len(scenarios):
        sequel = "Next scenario", partial(open_scenario, host, scenarios[number])
    key = _progress_key(scenario)
    on_win = partial(update_progress, host.shell, lambda stored: stored.with_done(game, key))
    label = f"Scenario {number} of {len(scenarios)}"
    return ScenarioRun(scenario, label, retry, on_win, sequel, show_campaign)


def _progress_key(scenario: Scenario) -> str:
    """It is stored among the game's lessons, whose keys are names of files."""
    return f"campaign/{scenario.key}"
