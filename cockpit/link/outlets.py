"""The ports that may be opened: those named, and those adopted. Any other may be a 3D printer."""

from collections.abc import Sequence

from cockpit.clock import Clock
from cockpit.link import ports
from cockpit.link.adoptions import Adoption, Adoptions
from cockpit.link.ports import SIMULATED, PortError, is_simulated
from cockpit.link.prompt_port import Port, prompt_if_possible
from cockpit.link.protocol import BAUD
from cockpit.link.simulated.protocol_sim import SimulatedPort
from cockpit.link.status import State
from panels import Mistake, Panel
from panels.mistake import unknown


class Outlet:
    """A port that the user has named."""

    must_exist = True  # at the start
    is_chosen = True  # if not, it only stands in for a board that has no port

    def __init__(self, url: str, is_vouched_for: bool = True) -> None:
        self.url = url
        self.is_vouched_for = is_vouched_for  # the user has said which board is on it

    def open(self) -> Port:
        return prompt_if_possible(ports.open_port(self.url))


class AdoptedOutlet(Outlet):
    """Wherever an adopted board is now."""

    must_exist = False

    def __init__(self, name: str, adoption: Adoption) -> None:
        super().__init__(adoption.port, is_vouched_for=False)
        self.name = name
        self.adoption = adoption

    def open(self) -> Port:
        if (url := self.adoption.find()) is None:
            remedy = f"Plug it in or, if it has moved, run `cockpit adopt {self.name}`."
            raise PortError(State.UNPLUGGED, f"It is not where it was adopted. {remedy}")
        self.url = url
        return super().open()


class SimulatedOutlet(Outlet):
    """It is the same board each time that it is opened."""

    def __init__(
        self, url: str, clock: Clock, is_chosen: bool = True, port: SimulatedPort | None = None
    ) -> None:
        super().__init__(url)
        self.is_chosen = is_chosen
        self.port = port or SimulatedPort()
        self.port.baudrate, self.port.timeout = BAUD, 0
        self.port.port, self.port.clock = url, clock

    def open(self) -> Port:
        with ports.explaining_failure(self.url):
            self.port.open()
        return self.port


def assign_outlets(panel: Panel, options: Sequence[str], clock: Clock) -> dict[str, Outlet]:
    """By board: the port named in an option, else the one adopted, else a simulated one."""
    urls, unlabelled = named_ports(panel, options)
    vouched_for = set(urls)
    others = [name for name in panel.boards if name not in urls]
    if unlabelled and len(unlabelled) != len(others):
        raise which_board(panel, unlabelled[0])
    urls.update(zip(others, unlabelled, strict=False))  # the boards' own names will sort them out

    adoptions = Adoptions() if len(urls) < len(panel.boards) else None
    outlets: dict[str, Outlet] = {}
    for name, board in panel.boards.items():
        url = urls.get(name, SIMULATED)
        if name not in urls and adoptions and (adoption := adoptions.of(name, board.hardware)):
            outlets[name] = AdoptedOutlet(name, adoption)
        elif is_simulated(url):
            board_type, mark, query = url[len(SIMULATED) :].partition("?")
            url = f"{SIMULATED}{board_type or board.type}{mark}{query}"
            outlets[name] = SimulatedOutlet(url, clock, is_chosen=name in urls)
        else:
            outlets[name] = Outlet(url, is_vouched_for=name in vouched_for)
    return outlets


def named_ports(panel: Panel, options: Sequence[str]) -> tuple[dict[str, str], list[str]]:
    """From options of the form `[BOARD=]URL`: the URLs by board, and those that name none."""
    if options and not panel.boards:
        raise Mistake(
            f"the panel '{panel.name}' is on the screen only, so it has no use for a port. "
            "Choose one with a board, such as --panel starter."
        )
    urls: dict[str, str] = {}
    unlabelled: list[str] = []
    for option in options:
        label, url = label_and_url(option)
        board = panel.find_board(label)
        if label is not None and board is None:
            raise Mistake(f"--port {option}: {unknown('board', label, panel.boards)}")
        if board in urls:
            raise Mistake(f"the board '{board}' is given two ports. Keep one --port for it.")
        if url in (*urls.values(), *unlabelled) and not is_simulated(url):
            raise Mistake(f"{url} is given to two boards. Each needs a port of its own.")
        if board:
            urls[board] = url
        else:
            unlabelled.append(url)
    return urls, unlabelled


def label_and_url(option: str) -> tuple[str | None, str]:
    label, equals, url = option.partition("=")
    is_labelled = equals and "://" not in label  # a URL's own options have equals signs too
    return (label, url) if is_labelled else (None, option)


def which_board(panel: Panel, url: str) -> Mistake:
    choices = " or ".join(f"--port {board}={url}" for board in panel.boards)
    return Mistake(f"this panel has several boards. Say which one is meant: {choices}.")
