"""`foecraft table`"""

import contextlib
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from .common import Settings, read_settings, say


def table(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[ENCOUNTER | SAVED_GAME]",
            help="An encounter to set up, or a .foecraft file to go on with.",
        ),
    ] = None,
    settings: Settings = None,
    folder: Annotated[
        Path | None, typer.Option(help="Where campaigns and fights are kept.")
    ] = None,
    agents: Annotated[
        list[str] | None,
        typer.Option("--agent", metavar="AGENT", help="Offer this agent too. May be repeated."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="8765 unless given, or taken.")
    ] = None,
    share: Annotated[
        bool, typer.Option("--share", help="Let other devices on your network connect.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The https:// address of your proxy or tunnel."),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Run campaigns and live fights from a page in your browser."""
    import platformdirs

    from ..rules.files.disk import check_writable
    from ..table import launch
    from ..table.agent_catalog import AgentCatalog
    from ..table.app_state import AppState
    from ..table.campaign.folder import DataFolder
    from ..table.campaign.lock import only_table

    data = DataFolder((folder or platformdirs.user_data_path("foecraft")).resolve())
    check_writable(data.path / "games" / "NAME.foecraft")
    state = AppState(
        data, AgentCatalog(agents or ()), addresses=launch.network_addresses() if share else ()
    )
    if public_url is not None:
        state.public_url = launch.public_url(public_url)
        port = launch.USUAL_PORT if port is None else port  # the proxy would find no other
    page = launch.first_page(state, source, read_settings(settings))
    with (
        launch.listen(launch.interface(share), port) as listener,
        only_table(data.path, f"http://{launch.LOOPBACK}:{listener.getsockname()[1]}/"),
    ):
        path = f"/#token={state.token}&{page}".rstrip("&")
        link = f"http://{{}}:{listener.getsockname()[1]}{path}"
        say(f"The GM's link (keep it to yourself): {link.format(launch.LOOPBACK)}")
        for address in state.addresses:
            say(f"From another device: {link.format(address)}")
        if state.public_url:
            say(f"From afar: {state.public_url}{path}")
        if share:
            say("Traffic is not encrypted, so share only on a network that you trust.", stderr=True)
        say(f"Every move is saved in {data.path}. Press Ctrl-C to stop.", stderr=True)
        if browser:  # a text browser would not return until it is closed
            opening = [link.format(launch.LOOPBACK)]
            threading.Thread(target=webbrowser.open, args=opening, daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            launch.warm_up(state)
            launch.serve(state, listener)
