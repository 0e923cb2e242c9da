"""An import-linter contract that finds the games by their folders, so a new one needs no entry."""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output


class OneFolderAGame(Contract):
    """A game's modules are imported only by that game's own. The registries load them by name."""

    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:
        breaches = [
            f"{importer} imports {module}"
            for module in sorted(graph.modules)
            if (game := _game_of(module))
            for importer in sorted(graph.find_modules_that_directly_import(module))
            if _game_of(importer) != game
        ]
        return ContractCheck(kept=not breaches, metadata={"breaches": breaches})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for breach in check.metadata["breaches"]:
            output.print_error(breach)


def _game_of(module: str) -> str | None:
    _, folder, game, *_ = [*module.split("."), "", ""]
    return game if folder == "games" else None
