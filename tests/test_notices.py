import logging

from cockpit.clock import SimulatedClock
from cockpit.notices import Notice, collecting_notices


def test_a_notice_reaches_the_console_and_is_shown_for_a_while(capsys):
    clock, log = SimulatedClock(), logging.getLogger("cockpit.anything")
    with collecting_notices(clock) as notices:
        log.info("first")
        clock.sleep(4)
        log.warning("second")
        assert notices.current() == [Notice("first", False), Notice("second", True)]
        clock.sleep(4)
        assert notices.current() == [Notice("second", True)]
    assert capsys.readouterr().err == "first\nsecond\n"
