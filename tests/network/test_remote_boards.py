"""A board on a pseudo-terminal, behind a real ser2net."""

import socket
import threading

import pytest

from tests.firmware.cable import pseudo_terminal
from tests.link.bench import POWER_PIN, Simulated
from tests.network.servers import free_port, ser2net
from tests.running import Running, wait_for


@pytest.mark.parametrize(
    ("scheme", "accepter"), [("socket", "tcp"), ("rfc2217", "telnet(rfc2217),tcp")]
)
def test_a_board_rests_while_ser2net_is_down_and_then_rejoins(tmp_path, scheme, accepter):
    board = Simulated()

    def is_at_full_power():
        return (board.pulse_us(POWER_PIN) or 0) > 1500

    with pseudo_terminal(board) as device, ser2net(tmp_path, device, accepter) as server:
        options = "--demo", "--panel", "starter", "--port", f"{scheme}://127.0.0.1:{server.port}"
        with Running(tmp_path / "flight.csv", *options) as flight:
            wait_for(is_at_full_power)
            server.kill()
            wait_for(lambda: board.pulse_us(POWER_PIN) == 1000)
            server.start()
            wait_for(is_at_full_power)
            summary = flight.stop()
    assert summary["boards"]["main"]["state"] == "connected"
    assert "Its server has hung up" in flight.notices


@pytest.mark.parametrize("scheme", ["socket", "rfc2217"])
def test_a_server_that_is_not_there_at_the_start_is_a_mistake(run, scheme):
    url = f"{scheme}://127.0.0.1:{free_port()}"
    status, said = run("--demo", "--headless", "--panel", "starter", "--port", url)
    assert (status, said.endswith("that ser2net is running there.\n")) == (2, True)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")  # pyserial's own
def test_noise_in_place_of_rfc2217_is_a_mistake_and_no_crash(run):
    with socket.create_server(("127.0.0.1", 0)) as server:

        def babble():
            with server.accept()[0] as client:
                client.send(b"\xff\xf0")  # the end of something that has not begun
                while client.recv(100):
                    pass

        (thread := threading.Thread(target=babble)).start()
        url = f"rfc2217://127.0.0.1:{server.getsockname()[1]}?timeout=0.1"
        status, said = run("--demo", "--headless", "--panel", "starter", "--port", url)
        thread.join()
    assert (status, "does not speak RFC 2217" in said) == (2, True)
